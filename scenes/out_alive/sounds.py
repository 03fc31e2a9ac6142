"""What Out Alive sounds like."""

from game.core.messages import Event
from game.rules.out_alive import events as e
from game.table.sound.names import Ambience, Bed, Effect, Foley, Sting, Stray
from scenes.match.soundtrack import Soundscape

_MOUNTAIN: Ambience = {Bed.HEIGHTS: 0.9, Bed.LEAVES: 0.3, Stray.BIRD: 0.6}
_EFFECTS: dict[type[Event], Effect] = {
    e.Cured: Sting.HEAL,
    e.Injured: Sting.HURT,
    e.Laid: Sting.CRAFT,
    e.Reshuffled: Foley.SHUFFLE,
    e.SearchCalledOff: Sting.OMEN,
    e.SetLost: Sting.WRONG,
    e.Signalled: Sting.HELICOPTER,
}

SOUNDSCAPE = Soundscape(lambda view: _MOUNTAIN, lambda event, view: _EFFECTS.get(type(event)))

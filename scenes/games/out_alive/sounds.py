"""What Out Alive sounds like."""

from game.core.messages import Event
from game.rules.out_alive import events as e
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, Effect, Jingle, PieceSound
from scenes.match.flow.soundtrack import Soundscape

_MOUNTAIN: Ambience = {AmbientLoop.HEIGHTS: 0.9, AmbientLoop.LEAVES: 0.3, AmbientCall.BIRD: 0.6}
_EFFECTS: dict[type[Event], Effect] = {
    e.Cured: Jingle.HEAL,
    e.Injured: Jingle.HURT,
    e.Laid: Jingle.CRAFT,
    e.Reshuffled: PieceSound.SHUFFLE,
    e.SearchCalledOff: Jingle.OMEN,
    e.SetLost: Jingle.WRONG,
    e.Signalled: Jingle.HELICOPTER,
}

SOUNDSCAPE = Soundscape(lambda view: _MOUNTAIN, lambda event, view: _EFFECTS.get(type(event)))

"""What Outlive sounds like."""

from game.core.messages import Event
from game.rules.outlive import events as e
from game.rules.outlive.view import View
from game.table.sound.names import Ambience, Bed, Effect, Foley, Sting, Stray
from scenes.match.soundtrack import Soundscape

_EFFECTS: dict[type[Event], Effect] = {
    e.Drafted: Foley.SLIDE,
    e.EquipmentFixed: Sting.CRAFT,
    e.EventRevealed: Sting.OMEN,
    e.EventSolved: Sting.RIGHT,
    e.HordeCardDrawn: Foley.FLIP,
    e.Pressured: Sting.HURT,
    e.Reshuffled: Foley.SHUFFLE,
    e.RoomBuilt: Sting.CRAFT,
    e.TribeRevealed: Foley.FLIP,
    e.WaveStruck: Sting.GEIGER,
}


def _ambience(view: View) -> Ambience:
    """The Day is spent out in the valley, and the rest underground."""
    if view.phase in ("dawn", "day", "over"):
        return {Bed.WIND: 0.7, Bed.HUM: 0.15}
    return {Bed.WIND: 0.2, Bed.HUM: 0.6, Stray.DRIP: 1}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.PhaseBegan("dawn"):
            return Sting.DAWN
        case e.PhaseBegan("night"):
            return Sting.GONG
        case e.GaugeMoved(_, change) if change > 0:
            return Sting.GEIGER
        case e.SurvivorsMoved(target=None):
            return Sting.KNELL
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

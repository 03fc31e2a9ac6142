"""What Outlive sounds like."""

from game.core.messages import Event
from game.rules.outlive import events as e
from game.rules.outlive.view import View
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, Effect, Jingle, PieceSound
from scenes.match.flow.soundtrack import Soundscape

_EFFECTS: dict[type[Event], Effect] = {
    e.Drafted: PieceSound.SLIDE,
    e.EquipmentFixed: Jingle.CRAFT,
    e.EventRevealed: Jingle.OMEN,
    e.EventSolved: Jingle.RIGHT,
    e.HordeCardDrawn: PieceSound.FLIP,
    e.Pressured: Jingle.HURT,
    e.Reshuffled: PieceSound.SHUFFLE,
    e.RoomBuilt: Jingle.CRAFT,
    e.TribeRevealed: PieceSound.FLIP,
    e.WaveStruck: Jingle.GEIGER,
}


def _ambience(view: View) -> Ambience:
    """The Day is spent out in the valley, and the rest underground."""
    if view.phase in ("dawn", "day", "over"):
        return {AmbientLoop.WIND: 0.7, AmbientLoop.HUM: 0.15}
    return {AmbientLoop.WIND: 0.2, AmbientLoop.HUM: 0.6, AmbientCall.DRIP: 1}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.PhaseBegan("dawn"):
            return Jingle.DAWN
        case e.PhaseBegan("night"):
            return Jingle.GONG
        case e.GaugeMoved(_, change) if change > 0:
            return Jingle.GEIGER
        case e.SurvivorsMoved(target=None):
            return Jingle.KNELL
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

"""What Ravine sounds like."""

from game.core.messages import Event
from game.rules.ravine import events as e
from game.rules.ravine.view import View
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, Effect, Jingle, PieceSound
from scenes.match.flow.soundtrack import Soundscape

_EFFECTS: dict[type[Event], Effect] = {
    e.CaveFound: Jingle.RIGHT,
    e.Crafted: Jingle.CRAFT,
    e.Died: Jingle.KNELL,
    e.MadnessDrawn: Jingle.OMEN,
    e.Protected: Jingle.RIGHT,
    e.Reshuffled: PieceSound.SHUFFLE,
    e.Revived: Jingle.DAWN,
    e.SheltersWrecked: Jingle.HURT,
    e.Spared: Jingle.RIGHT,
    e.UhOhStruck: Jingle.WRONG,
}
_PHASES: dict[e.Phase, Effect] = {"day": Jingle.DAWN, "rescued": Jingle.HELICOPTER}


def _ambience(view: View) -> Ambience:
    if view.phase in ("day", "prepare", "rescued"):
        return {AmbientLoop.LEAVES: 1, AmbientCall.BIRD: 1}
    if view.phase == "lost":
        return {AmbientLoop.WIND: 0.6}
    return {AmbientLoop.LEAVES: 0.5}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.PhaseBegan(phase):
            return _PHASES.get(phase)
        case e.NightRevealed(card) if view.content.night[card].sky == "storm":
            return Jingle.THUNDERCLAP
        case e.HeartsChanged(_, change) if change:
            return Jingle.HEAL if change > 0 else Jingle.HURT
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

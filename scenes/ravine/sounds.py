"""What Ravine sounds like."""

from game.core.messages import Event
from game.rules.ravine import events as e
from game.rules.ravine.view import View
from game.table.sound.names import Ambience, Bed, Effect, Foley, Sting, Stray
from scenes.match.soundtrack import Soundscape

_EFFECTS: dict[type[Event], Effect] = {
    e.CaveFound: Sting.RIGHT,
    e.Crafted: Sting.CRAFT,
    e.Died: Sting.KNELL,
    e.MadnessDrawn: Sting.OMEN,
    e.Reshuffled: Foley.SHUFFLE,
    e.Revived: Sting.DAWN,
    e.SheltersWrecked: Sting.HURT,
    e.UhOhStruck: Sting.WRONG,
}
_PHASES: dict[e.Phase, Effect] = {"day": Sting.DAWN, "rescued": Sting.HELICOPTER}


def _ambience(view: View) -> Ambience:
    if view.phase in ("day", "prepare", "rescued"):
        return {Bed.LEAVES: 1, Stray.BIRD: 1}
    if view.phase == "lost":
        return {Bed.WIND: 0.6}
    return {Bed.LEAVES: 0.5}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.PhaseBegan(phase):
            return _PHASES.get(phase)
        case e.NightRevealed(card) if view.content.night[card].sky == "storm":
            return Sting.THUNDERCLAP
        case e.HeartsChanged(_, change) if change:
            return Sting.HEAL if change > 0 else Sting.HURT
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

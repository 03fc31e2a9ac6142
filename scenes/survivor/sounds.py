"""What Survivor sounds like."""

from game.core.messages import Event
from game.rules.survivor import events as e
from game.rules.survivor.view import View
from game.table.sound.names import Ambience, Bed, Effect, Foley, Sting, Stray
from scenes.match.soundtrack import Soundscape
from scenes.survivor.layout import in_council

_EFFECTS: dict[type[Event], Effect] = {
    e.BallotRead: Sting.VOTE,
    e.CardDrawn: Foley.DEAL,
    e.CardPutAway: Foley.SLIDE,
    e.ClueRead: Sting.TURN,
    e.CouncilOpened: Sting.GONG,
    e.Crowned: Sting.GONG,
    e.ImmunityWon: Sting.DAWN,
    e.NearMissAllowed: Sting.RIGHT,
    e.Reshuffled: Foley.SHUFFLE,
    e.Sealed: Foley.PAT,
    e.SketchingBegan: Sting.TURN,
    e.TeamPlayWon: Sting.DAWN,
    e.TieBroken: Sting.VOTE,
    e.TimeRanOut: Sting.WRONG,
    e.TorchSnuffed: Sting.SNUFF,
    e.VotingBegan: Sting.OMEN,
}


def _ambience(view: View) -> Ambience:
    if in_council(view):
        return {Bed.SURF: 0.3, Bed.CRICKETS: 0.8}
    return {Bed.SURF: 1, Stray.BIRD: 0.5}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.Guessed(right=right):
            return Sting.RIGHT if right else Sting.WRONG
        case e.ChallengeDecided(winners) if winners:
            return Sting.HEAL
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

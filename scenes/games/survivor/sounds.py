"""What Survivor sounds like."""

from game.core.messages import Event
from game.rules.survivor import events as e
from game.rules.survivor.view import View
from game.table.sound.names import Ambience, AmbientCall, AmbientLoop, Effect, Jingle, PieceSound
from scenes.match.flow.soundtrack import Soundscape

_EFFECTS: dict[type[Event], Effect] = {
    e.BallotRead: Jingle.VOTE,
    e.CardDrawn: PieceSound.DEAL,
    e.CardPutAway: PieceSound.SLIDE,
    e.ClueRead: Jingle.TURN,
    e.CouncilOpened: Jingle.GONG,
    e.Crowned: Jingle.GONG,
    e.ImmunityWon: Jingle.DAWN,
    e.NearMissAllowed: Jingle.RIGHT,
    e.Reshuffled: PieceSound.SHUFFLE,
    e.Sealed: PieceSound.PAT,
    e.SketchingBegan: Jingle.TURN,
    e.TeamPlayWon: Jingle.DAWN,
    e.TieBroken: Jingle.VOTE,
    e.TimeRanOut: Jingle.WRONG,
    e.TorchSnuffed: Jingle.SNUFF,
    e.VotingBegan: Jingle.OMEN,
}


def _ambience(view: View) -> Ambience:
    if view.in_council:
        return {AmbientLoop.SURF: 0.3, AmbientLoop.CRICKETS: 0.8}
    return {AmbientLoop.SURF: 1, AmbientCall.BIRD: 0.5}


def _effect(event: Event, view: View) -> Effect | None:
    match event:
        case e.Guessed(right=right):
            return Jingle.RIGHT if right else Jingle.WRONG
        case e.ChallengeDecided(winners) if winners:
            return Jingle.HEAL
    return _EFFECTS.get(type(event))


SOUNDSCAPE = Soundscape(_ambience, _effect)

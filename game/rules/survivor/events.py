"""What can happen. Hidden items, words and slips are in no event: their owners' views have them."""

from typing import Literal

from game.core.messages import Event, Secret
from game.rules.survivor.actions import Party, Speech, Tribe
from game.rules.survivor.content import Kind
from game.rules.survivor.island.components import Category
from game.rules.survivor.records import Purpose

Phase = Literal["team", "merge", "individual", "council", "jury", "over"]
RollFor = Literal["first", "move", "word", "gamble", "verdict"]
Passage = Literal["picked", "stolen", "given", "lost", "dealt", "returned"]
Grounds = Literal["votes", "tie-break", "agreement", "immunities", "items", "roll"]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class TurnBegan(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    bars_undo = "the die was rolled"
    seat: int
    face: int
    purpose: RollFor


class Tied(Event, frozen=True):
    """These seats are level on a roll or a vote."""

    seats: tuple[int, ...]


class Moved(Event, frozen=True):
    party: Party
    start: int
    to: int


class ItemMoved(Event, frozen=True):
    """One item changed hands face down. `None` is the tray."""

    bars_undo = "an item was picked blind"
    source: Party | None
    to: Party | None
    how: Passage


class ItemSpent(Event, frozen=True):
    party: Party
    item: str


class Reshuffled(Event, frozen=True):
    bars_undo = "a deck was reshuffled"
    deck: Category


class CardDrawn(Event, frozen=True):
    bars_undo = "a card was drawn"
    seat: int
    deck: Category
    kind: Kind


class CardPutAway(Event, frozen=True):
    pass


class ClueRead(Event, frozen=True):
    """A riddle or a hint, numbered from 1. Its clock starts."""

    bars_undo = "a clue was read"
    number: int
    text: str


class Ticked(Event, frozen=True):
    """The clock ran on: by several ticks at once if every runner was waiting that long."""

    bars_undo = "the clock has moved on"
    start: int
    to: int


class TimeRanOut(Event, frozen=True):
    pass


class Passed(Event, frozen=True):
    seat: int


class Suggested(Event, frozen=True):
    seat: int
    text: str


class Guessed(Event, frozen=True):
    bars_undo = "a guess was judged"
    seat: int
    text: str
    right: bool


class AnswerRevealed(Event, frozen=True):
    bars_undo = "the answer was revealed"
    answer: str


class NearMissAllowed(Event, frozen=True):
    seat: int
    text: str


class ChallengeDecided(Event, frozen=True):
    """Who earned something from the card, before they collect it. Nobody may have."""

    winners: tuple[Party, ...]


class ArtistsChosen(Event, frozen=True):
    seats: tuple[int, ...]


class ArtistReady(Event, frozen=True):
    seat: int
    live: bool


class SketchingBegan(Event, frozen=True):
    bars_undo = "the drawing has begun"


class CanvasChanged(Event, frozen=True):
    bars_undo = "the others have seen the drawing"
    seat: int


class Sealed(Event, frozen=True):
    """A seat wrote down a secret answer or ballot."""

    seat: int


class PickSaid(Event, frozen=True):
    """A teammate's idea of the reader's answer. The `final` one is the tribe's."""

    bars_undo = "a prediction has been heard"
    seat: int
    option: int
    final: bool


class PickShown(Event, frozen=True):
    bars_undo = "the answers were shown"
    seat: int
    option: int


class Acted(Event, frozen=True):
    seat: int
    choice: int
    text: str


class TeamPlayWon(Event, frozen=True):
    tribe: Tribe


class ImmunityWon(Event, frozen=True):
    seat: int


class CouncilOpened(Event, frozen=True):
    purpose: Purpose


class Spoke(Event, frozen=True):
    seat: int
    speech: Speech


class Whispered(Event, frozen=True):
    """All that the others notice of a whisper."""

    seat: int
    to: int


class Confided(Secret, frozen=True):
    """A whisper, once for its speaker and once for its listener."""

    bars_undo = "a whisper has been heard"
    speaker: int
    speech: Speech


class ReadyToVote(Event, frozen=True):
    seat: int


class VotingBegan(Event, frozen=True):
    pass


class BallotRead(Event, frozen=True):
    bars_undo = "the ballots were read"
    target: int


class TieBroken(Event, frozen=True):
    seat: int
    target: int


class TorchSnuffed(Event, frozen=True):
    seat: int


class Crowned(Event, frozen=True):
    seat: int
    grounds: Grounds


AnyEvent = (
    (PhaseBegan | TurnBegan | Rolled | Tied | Moved | ItemMoved | ItemSpent)
    | (Reshuffled | CardDrawn | CardPutAway | ChallengeDecided | Acted)
    | (ClueRead | Ticked | TimeRanOut | Passed | Suggested | Guessed | AnswerRevealed | NearMissAllowed)
    | (ArtistsChosen | ArtistReady | SketchingBegan | CanvasChanged)
    | (Sealed | PickSaid | PickShown)
    | (TeamPlayWon | ImmunityWon | CouncilOpened | Spoke | Whispered | Confided | ReadyToVote)
    | (VotingBegan | BallotRead | TieBroken | TorchSnuffed | Crowned)
)

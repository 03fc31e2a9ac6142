"""The small frozen values that a state is made of. Their names are part of the save format."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from game.core.strokes import Drawing, Nib, Strokes, points_and_nibs, with_nibs
from game.rules.survivor.actions import Plead, Speech
from game.rules.survivor.challenges.incidents import Incident
from game.rules.survivor.content import Kind, Poll, Trait

Purpose = Literal["expel", "crown", "jury"]
"""A vote sends someone off the island, or picks the winner of a short game or of a long one."""


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class Attempt(Record, frozen=True):
    """A guess or a suggestion, spoken aloud."""

    seat: int
    text: str
    clue: int
    """How many clues had been read: 0 for a drawing."""
    tick: int
    right: bool = False


class Slip(Record, frozen=True):
    """What a seat wrote down: one of a poll's options, or a seat to vote for."""

    seat: int
    mark: int


class Challenge(Record, frozen=True):
    """As much of the card in play as everyone can see, and what has been said about it."""

    kind: Kind
    clues: tuple[str, ...] = ()
    """The riddle, or the hints read so far."""
    poll: Poll | None = None
    incident: Incident | None = None
    number: int | None = None
    """Which S.O.S. word the die picked, counted from 1."""
    attempts: tuple[Attempt, ...] = ()
    suggestions: tuple[Attempt, ...] = ()
    picks: tuple[Slip, ...] = ()
    """The poll answers that have been said or shown."""
    answer: str | None = None
    """Set at the reveal."""
    flavour: str = ""

    @property
    def solution(self) -> Attempt | None:
        """The guess that wins the card: the first right one."""
        for attempt in self.attempts:
            if attempt.right:
                return attempt
        return None


class Race(Record, frozen=True):
    """The clock for one riddle, hint or drawing. It counts from 0, and has stopped once nobody is running."""

    runners: tuple[int, ...]
    """The seats that may still guess, and any artist who is still drawing live."""
    due: tuple[int, ...]
    """The runners who owe a decision for this tick."""
    deadline: int | None
    tick: int = 0
    captain: int | None = None
    """Set when the runners are a tribe with one answer between them."""

    @property
    def takes_suggestions(self) -> bool:
        return self.captain is not None


class Intent(Record, frozen=True):
    """What a runner has secretly committed to: perhaps a guess on this tick, and then nothing `until` one."""

    seat: int
    until: int
    guess: str | None = None


class Canvas(Record, frozen=True):
    artist: int
    mode: Literal["blank", "live", "timed", "scrap"] = "blank"
    drawing: Drawing = ()
    nibs: tuple[Nib, ...] = ()

    @property
    def strokes(self) -> Strokes:
        return with_nibs(self.drawing, self.nibs)

    def with_strokes(self, strokes: Strokes) -> "Canvas":
        return Canvas(self.artist, self.mode, *points_and_nibs(strokes))


class Disclosure(Record, frozen=True):
    """How a reader once answered Know Thy Neighbor."""

    seat: int
    chosen: Trait
    offered: tuple[Trait, ...]


FeatKind = Literal["solved", "stumped", "drew", "mistook", "predicted", "robbed", "waylaid", "gave"]


class Feat(Record, frozen=True):
    """Something that a seat did in front of everyone, which castaways remember and talk about."""

    seat: int
    kind: FeatKind
    card: int
    """How many cards had been played before."""
    what: str = ""
    """The answer, the word or the wrong guess."""
    other: int | None = None
    """To whom it was done."""


class Council(Record, frozen=True):
    purpose: Purpose
    chief: int | None
    voters: tuple[int, ...]
    nominees: tuple[int, ...]
    read: tuple[int, ...] = ()
    """The names on the ballots read so far. Their order tells nothing of who wrote them."""
    tie_break: int | None = None
    """The Chief's open, deciding vote."""
    chosen: int | None = None

    @property
    def leaders(self) -> tuple[int, ...]:
        """The nominees with the most ballots."""
        votes = Counter(self.read)
        return tuple(seat for seat in self.nominees if votes[seat] == max(votes.values(), default=0))


class Ballot(Record, frozen=True):
    council: int
    """An index into `councils`."""
    voter: int
    target: int


class Statement(Record, frozen=True):
    council: int
    """An index into `councils`."""
    speaker: int
    speech: Speech

    @property
    def listener(self) -> int | None:
        """To whom it was whispered, or `None` if it was said aloud."""
        return None if isinstance(self.speech, Plead) else self.speech.to

"""The public state, and the full state that adds the secrets."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Event
from game.core.seats import clockwise, mention
from game.core.task_stack import Task
from game.rules.survivor.actions import Party, Tribe
from game.rules.survivor.content import Content, Side
from game.rules.survivor.events import Phase, PhaseBegan
from game.rules.survivor.island.components import Island, Ring, Seconds
from game.rules.survivor.records import (
    Ballot,
    Canvas,
    Challenge,
    Council,
    Disclosure,
    Feat,
    FeatKind,
    Intent,
    Race,
    Slip,
    Statement,
)

T = TypeVar("T")

TRIBES: tuple[Tribe, Tribe] = ("pagong", "tagi")
_FEATS_REMEMBERED = 24


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    short: bool = True
    riddle_seconds: Seconds | None = None
    """For each time limit, 0 is none at all, and `None` is the island's own."""
    hint_seconds: Seconds | None = None
    sketch_seconds: Seconds | None = None
    talk_seconds: Seconds | None = None
    answers: Literal["typed", "spoken"] = "typed"
    """Spoken answers are called out, and the people say who was right."""
    items: Literal["hidden", "open"] | None = None
    """`None` is open with spoken answers, and otherwise hidden."""
    people: tuple[int, ...] = ()
    """The seats that humans play. Their word counts first in a tribe, and they rule on near misses."""
    castaways: tuple[str, ...] = ()
    """A persona for each seat. They are dealt if this is empty."""
    recent: tuple[str, ...] = ()
    """Faces seen in recent games, the oldest first. They come up last."""
    first_cards: tuple[str, ...] = ()
    """Cards to put on top of their decks, in this order."""
    tribes: tuple[Tribe, ...] = ()
    """A tribe for each seat. If this is empty, they sit in turn round the table."""
    authors: tuple[str, ...] = ()
    """For each seat, the author whose cards it must not be asked, or nothing."""

    @property
    def spoken(self) -> bool:
        return self.answers == "spoken"

    @property
    def open_items(self) -> bool:
        return self.spoken if self.items is None else self.items == "open"

    def seating(self, seats: int) -> tuple[Tribe, ...]:
        return self.tribes or (TRIBES * seats)[:seats]


@cache
def _tribe_from(first: int, tribes: tuple[Tribe, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(first, len(tribes)) if tribes[seat] == tribes[first])


def other_tribe(tribe: Tribe) -> Tribe:
    return TRIBES[1 - TRIBES.index(tribe)]


def mention_party(party: Party) -> str:
    return mention(party) if isinstance(party, int) else party.capitalize()


def replaced_at(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    edited = [*values]
    edited[index] = value
    return tuple(edited)


def required(value: T | None) -> T:
    """Asserts that an optional part of the state is set."""
    assert value is not None
    return value


class PublicState(Struct, kw_only=True):
    """Everything that is in the open. Every field is immutable, which keeps copies cheap."""

    island: Island
    options: Options
    castaways: tuple[str, ...]
    spaces: tuple[int, ...]
    """Where each mover stands, in the order of `parties`."""
    pending: tuple[Task[Any], ...] = ()
    phase: Phase = "team"
    reader: int = 0
    """Whose turn it is."""
    captains: tuple[int, ...] = (0, 1)
    """Each tribe's captain, who is also its next reader."""
    die: int | None = None
    challenge: Challenge | None = None
    race: Race | None = None
    discards: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """The face or the word of each card played so far, named as the `recent` option takes them."""
    disclosures: tuple[Disclosure, ...] = ()
    feats: tuple[Feat, ...] = ()
    """The latest few, the oldest first."""
    victors: Tribe | None = None
    """The tribe that won team play."""
    chief: int | None = None
    """Who holds the Immunity Idol."""
    councils: tuple[Council, ...] = ()
    out: tuple[int, ...] = ()
    """The seats voted out, the first first."""
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def in_council(self) -> bool:
        """Whether Tribal Council or the jury is sitting, or has ended the game."""
        return self.phase in ("council", "jury", "over")

    @property
    def seats(self) -> int:
        return len(self.castaways)

    @property
    def side(self) -> Side:
        return "team" if self.phase == "team" else "individual"

    @property
    def parties(self) -> tuple[Party, ...]:
        return *range(self.seats), *TRIBES

    @property
    def council(self) -> Council:
        """The council that is sitting, or sat last."""
        return self.councils[-1]

    def slot(self, party: Party) -> int:
        return party if isinstance(party, int) else len(self.castaways) + TRIBES.index(party)

    def tribe_of(self, seat: int) -> Tribe:
        return self.options.tribes[seat] if self.options.tribes else TRIBES[seat % len(TRIBES)]

    def party(self, seat: int) -> Party:
        """Whose mover and items `seat` plays with."""
        return self.tribe_of(seat) if self.phase == "team" else seat

    def space(self, party: Party) -> int:
        return self.spaces[self.slot(party)]

    def ring(self, party: Party) -> Ring:
        return self.island.inner if isinstance(party, int) else self.island.outer

    def to_go(self, party: Party) -> int:
        """The spaces between a mover and its goal."""
        return self.ring(party).length - self.space(party)

    def living(self, first: int = 0) -> list[int]:
        """The seats still on the island, clockwise from `first`."""
        seats = clockwise(first, len(self.castaways))
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    def others(self, seat: int) -> list[int]:
        """The other seats still on the island, clockwise from the one after `seat`."""
        return [other for other in self.living(seat) if other != seat]

    def rivals(self, seat: int) -> list[Party]:
        return [other_tribe(self.tribe_of(seat))] if self.phase == "team" else [*self.others(seat)]

    def captain(self, tribe: Tribe) -> int:
        return self.captains[TRIBES.index(tribe)]

    def members(self, tribe: Tribe) -> list[int]:
        """A tribe's seats, clockwise from its captain."""
        return [*_tribe_from(self.captain(tribe), self.options.seating(self.seats))]

    def spokesman(self, teammates: Iterable[int]) -> int:
        """Whose word counts among some of a tribe: a person's, and after that the captain's or the next."""
        seats = list(teammates)
        in_order = [seat for seat in self.members(self.tribe_of(seats[0])) if seat in seats]
        return next((seat for seat in in_order if seat in self.options.people), in_order[0])

    def immunities(self, seat: int) -> int:
        return sum(council.chief == seat for council in self.councils)


class State(PublicState, kw_only=True):
    """The public state and the secrets. The top of a deck, and the front of the tray, come first."""

    content: Content
    chance: Chance
    decks: tuple[tuple[str, ...], ...]
    """In the order of `DECKS`."""
    tray: tuple[str, ...]
    stashes: tuple[tuple[str, ...], ...]
    """In the order of `parties`. Each is sorted, so that its order tells nothing."""
    box: tuple[str, ...] = ()
    """The cards that were not dealt into a deck."""
    card: str | None = None
    intents: tuple[Intent, ...] = ()
    canvases: tuple[Canvas, ...] = ()
    slips: tuple[Slip, ...] = ()
    """The secret answers or ballots handed in so far."""
    ballots: tuple[Ballot, ...] = ()
    talk: tuple[Statement, ...] = ()
    events: list[Event] = []

    def copy(self) -> Self:
        return replace(self, chance=replace(self.chance))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def begin(self, phase: Phase) -> None:
        self.phase = phase
        self.emit(PhaseBegan(phase))

    def items(self, party: Party) -> tuple[str, ...]:
        return self.stashes[self.slot(party)]

    def remember(self, seat: int, kind: FeatKind, what: str = "", other: Party | None = None) -> None:
        feat = Feat(seat, kind, len(self.seen), what, other if isinstance(other, int) else None)
        self.feats = (*self.feats, feat)[-_FEATS_REMEMBERED:]

    def update_challenge(self, **parts: Any) -> None:
        """Change what can be seen of the card in play."""
        self.challenge = replace(required(self.challenge), **parts)

    def update_council(self, **parts: Any) -> None:
        """Change the record of the sitting council."""
        self.councils = (*self.councils[:-1], replace(self.council, **parts))

"""The public state, and the full state that adds the face-down cards."""

from functools import cache
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Event
from game.core.seats import clockwise
from game.core.task_stack import Task
from game.rules.ravine.actions import Say
from game.rules.ravine.content import FEWEST_NIGHTS, MOST_NIGHTS, Condition, Content, NightCard, Scenario
from game.rules.ravine.events import Phase, PhaseBegan

LENGTHS = {"Beginner": 8, "Normal": 12, "Difficult": 16}


@cache
def turn_order(first: int, seats: int) -> tuple[int, ...]:
    return tuple(clockwise(first, seats))


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    nights: Annotated[int, Meta(ge=FEWEST_NIGHTS, le=MOST_NIGHTS)] = LENGTHS["Normal"]
    """The size of the Night pile, The Rescue included."""
    five_hearts: bool = False
    no_lucky_nights: bool = False
    scenario: str = ""
    """Its key. A scenario sets the other options itself."""

    @property
    def heart_tokens(self) -> int:
        return 5 if self.five_hearts else 6


class Affliction(Struct, frozen=True):
    """A Madness card or a mushroom lying before a player."""

    card: str
    since: int
    """The number of the night on which, or after which, it was drawn."""


class Rebuff(Struct, frozen=True):
    """A request that was turned down today. No rule depends on it."""

    asker: int
    holder: int
    card: str


class Call(Struct, frozen=True):
    """What a seat has said to its teammates, and their answers. No rule depends on it."""

    seat: int
    say: Say
    day: int
    agreed: tuple[int, ...] = ()
    declined: tuple[int, ...] = ()


class Player(Struct):
    hearts: int
    hand: tuple[str, ...] = ()
    afflictions: tuple[Affliction, ...] = ()
    alive: bool = True
    """Not the same as having hearts: a forager may pay the last one."""
    thrown: bool = False
    foraging: int | None = None
    """The hearts paid today, or `None` until that is decided."""
    ready: bool = False
    offers: int = 0
    sheltered: bool = False
    protected: bool = False
    """Safe from tonight's card, by a weapon, a cover or a bribe."""
    foresight: int = 0
    """The number of the last night that this player has seen in a vision."""
    said: tuple[Say, ...] = ()
    """In this Day or this Prepare."""
    deferring: bool = False
    """Letting the others go first."""


class PublicState(Struct, kw_only=True):
    """Everything that is face up. Every field but `players` is immutable, which keeps copies cheap."""

    content: Content
    options: Options
    players: list[Player]
    pending: tuple[Task[Any], ...] = ()
    phase: Phase = "crash"
    lead: int = 0
    nights: tuple[str, ...] = ()
    """The Night cards turned over so far."""
    pile: tuple[str, ...] = ()
    """The camp pile: what the dead left by the fire."""
    stock: tuple[str, ...] = ()
    shelters: tuple[str, ...] = ()
    forage_discards: tuple[str, ...] = ()
    madness_discards: tuple[str, ...] = ()
    spent_wreckage: tuple[str, ...] = ()
    fire: bool = False
    fire_banned: bool = False
    embers: bool = False
    """The next night will have a fire, whatever happens."""
    cave: bool = False
    driven_off: bool = False
    rebuffs: tuple[Rebuff, ...] = ()
    calls: tuple[Call, ...] = ()
    foretold: int = 0
    """The number of the last night that anyone has told of from a vision."""
    # Running totals, for a scenario's goals.
    crafted: tuple[str, ...] = ()
    cards_found: int = 0
    weapons_used: int = 0
    madness_drawn: int = 0

    @property
    def scenario(self) -> Scenario | None:
        return self.content.scenario.get(self.options.scenario)

    @property
    def over(self) -> bool:
        return self.phase in ("rescued", "lost")

    @property
    def night(self) -> int:
        """The number of the latest night. The day after it has the same number."""
        return len(self.nights)

    @property
    def tonight(self) -> NightCard:
        return self.content.night[self.nights[-1]]

    def living(self, first: int | None = None) -> list[int]:
        """The living seats, clockwise from `first` or from the lead."""
        players = self.players
        return [
            s for s in turn_order(self.lead if first is None else first, len(players)) if players[s].alive
        ]

    def others(self, seat: int) -> list[int]:
        """The other living seats, clockwise from the one after `seat`."""
        players = self.players
        return [other for other in turn_order(seat, len(players))[1:] if players[other].alive]

    def cards_of(self, holder: int | None) -> tuple[str, ...]:
        """A seat's hand, or the camp pile for `None`."""
        return self.pile if holder is None else self.players[holder].hand

    def forage_cards_of(self, holder: int | None) -> tuple[str, ...]:
        return tuple(filter(self.content.forage.__contains__, self.cards_of(holder)))

    def suffers(self, seat: int, condition: Condition) -> str | None:
        """The name of the card that puts `seat` under `condition`, if one does."""
        for affliction in self.players[seat].afflictions:
            if condition in self.content.conditions(affliction.card):
                return self.content.name(affliction.card)
        return None

    def full_health(self, seat: int) -> int:
        return self.options.heart_tokens - bool(self.suffers(seat, "frail"))

    def missing_hearts(self, seat: int) -> int:
        """How many hearts `seat` has room for."""
        return self.full_health(seat) - self.players[seat].hearts


class State(PublicState, kw_only=True):
    """The public state and the hidden cards. The top of a deck is its first card."""

    chance: Chance
    forage_deck: tuple[str, ...]
    madness_deck: tuple[str, ...]
    night_deck: tuple[str, ...]
    box: tuple[str, ...]
    """The Night and Wreckage cards that were not dealt."""
    events: list[Event] = []

    def copy(self) -> Self:
        return replace(self, players=[replace(each) for each in self.players], chance=replace(self.chance))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def begin(self, phase: Phase) -> None:
        self.phase = phase
        self.emit(PhaseBegan(phase, self.night))

"""`PublicState` is all that is face up, and `State` adds what is face down."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Event
from game.core.seats import clockwise
from game.core.task_stack import Task
from game.rules.outlive.components.tribe import Room, Tribe
from game.rules.outlive.content import ByPlayers, Content
from game.rules.outlive.events import Phase, PhaseBegan, Step, StepBegan
from game.rules.outlive.horde.facts import Motive, Obstacle
from game.rules.outlive.options import Options

FEWEST_TRIBES = 2


class Site(Struct):
    """What lies on a location."""

    stock: int = 0
    seaweed: bool = False
    berths: tuple[int | None, ...] = ()
    """The tribe that took each Cargo slot today."""
    tiles: int = 0
    """The height of the prey pile or the search pile."""
    prey: str | None = None
    """The top of the prey pile."""
    drawn: tuple[str, ...] = ()
    """The search tiles drawn here since Dawn."""
    display: tuple[str, ...] = ()


class Outing(Struct):
    """The activation under way."""

    tribe: int
    hero: int
    location: str
    actions: int
    """Those not yet spent."""
    gathered: bool = False
    hunted: bool = False
    searched: bool = False
    found_cupboard: bool = False
    tracked: str | None = None
    """The hunting ground whose whole pile may be hunted."""


class Hand(Struct, frozen=True):
    """What a seat holds during the draft."""

    leaders: tuple[str, ...]
    rooms: tuple[str, ...]


class PublicState(Struct, kw_only=True):
    """Everything that is face up."""

    content: Content
    options: Options
    tribes: list[Tribe]
    sites: dict[str, Site]
    horde: int | None = None
    """The Horde's index in `tribes`, in a solo game."""
    pending: tuple[Task[Any], ...] = ()
    phase: Phase = "draft"
    round: int = 0
    step: Step | None = None
    turn: int | None = None
    """The tribe whose turn, or whose Night, it is."""
    first: int = 0
    first_aboard: int | None = None
    """The tribe that reached the Cargo Ship first today."""
    outing: Outing | None = None
    revealed: tuple[str, ...] = ()
    """The events turned over so far, one a round."""
    crises: tuple[str, ...] = ()
    """Those of them that nobody has solved."""
    discards: tuple[str, ...] = ()
    """Equipment."""
    horde_cards: tuple[str, ...] = ()
    """Those drawn since the last shuffle. The last one is on show."""
    obstacles: tuple[tuple[Obstacle, ...], ...] = ()
    """Why each of that card's first entries was skipped."""
    entry: str | None = None
    """The entry that the Horde followed."""
    motive: Motive | None = None
    """Why it sent the hero that it did, once it has."""

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def seats(self) -> int:
        return len(self.tribes) - (self.horde is not None)

    @property
    def rounds(self) -> int:
        return len(self.content.hardship.waves)

    @property
    def active(self) -> Outing:
        """The activation under way, for rules that apply only during one."""
        assert self.outing is not None
        return self.outing

    @property
    def next_first(self) -> int:
        """The first player from nightfall on."""
        return self.first if self.first_aboard is None else self.first_aboard

    def order(self) -> list[int]:
        """The tribes, from the first player on."""
        return clockwise(self.first, len(self.tribes))

    def seat_order(self) -> list[int]:
        return [tribe for tribe in self.order() if tribe != self.horde]

    def scaled(self, numbers: ByPlayers) -> int:
        return numbers[len(self.tribes) - FEWEST_TRIBES]

    def is_full(self, room: Room) -> bool:
        return room.survivors >= self.content.room[room.card].slots

    def mutable_parts(self) -> dict[str, Any]:
        """Copies of the fields that change in place."""
        return {
            "tribes": [tribe.copy() for tribe in self.tribes],
            "sites": {key: replace(site) for key, site in self.sites.items()},
            "outing": self.outing and replace(self.outing),
        }


class State(PublicState, kw_only=True):
    """The whole game, secrets included. The top of a pile is its first tile."""

    chance: Chance
    piles: dict[str, tuple[str, ...]]
    """Prey and search tiles by location. Change one with `piles.set_pile`, which keeps its `Site` in step."""
    hands: tuple[Hand, ...] = ()
    future: tuple[str, ...] = ()
    """The events to come."""
    equipment_deck: tuple[str, ...] = ()
    horde_deck: tuple[str, ...] = ()
    box: tuple[str, ...] = ()
    """Whatever was not dealt, or was put back unseen."""
    events: list[Event] = []

    def copy(self) -> Self:
        return replace(self, **self.mutable_parts(), piles=self.piles.copy(), chance=replace(self.chance))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def begin(self, phase: Phase) -> None:
        self.phase, self.step, self.turn = phase, None, None
        self.emit(PhaseBegan(phase, self.round))

    def begin_step(self, tribe: int | None, step: Step) -> None:
        self.turn, self.step = tribe, step
        self.emit(StepBegan(tribe, step))

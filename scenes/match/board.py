"""What a game's board must provide: where things go, what can be done, and how events look and read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

from pygame import FRect

from game.core.match import Step
from game.core.messages import Action, Event
from game.core.outcome import Outcome, Score
from game.core.rules import V
from game.core.seats import Seat
from game.host.decision import Offer
from game.host.timed_input import Tick, TimedInput
from game.table.nodes import Node
from game.table.paint.tokens import Portrait, person
from game.table.theme import Colour, seat_colour
from scenes.match.controls.picker import Picker

UNTIL_CLICKED = float("inf")


@dataclass(frozen=True)
class BoardContext(Generic[V]):
    """All that a board is shown."""

    view: V
    seats: Sequence[Seat]
    near: int
    """The seat at the near edge of the table: the human who is playing, or played last."""
    acting: int | None
    """The seat whose decision the table is waiting for."""
    bounds: FRect
    picker: Picker
    live: TimedInput = field(default_factory=TimedInput)
    events: Callable[[], Sequence[Event]] = field(default=tuple)
    """Those that the viewer has been shown so far."""
    replaying: bool = False
    """The game is over and is being watched again, so nobody is asked for anything."""


class ChromeLayout(NamedTuple):
    """Where a board leaves room for the shared parts of the screen."""

    prompt: FRect
    log: FRect
    results: tuple[float, float]
    answer_bar: FRect | None = None
    """Where a human may be typing. Speech keeps below it."""


class Line(NamedTuple):
    """A line of the log. Seats are named with `mention`."""

    text: str
    heading: bool = False
    spoiler: bool = False
    """Held back while its event is on show, as the result of a throw is."""


class PlayerLook(NamedTuple):
    """How a player is pictured."""

    name: str
    colour: Colour
    art: str

    def portrait(self, side: float, *, faded: bool = False) -> Portrait:
        return Portrait((side, side), self.art, self.colour, faded)


class SeatEnding(NamedTuple):
    """How it ended for one seat."""

    text: str
    happy: bool


class Epilogue(NamedTuple):
    headline: str
    summary: str
    fates: Sequence[SeatEnding]
    scores: Sequence[Score] = ()
    """For an itemised score sheet."""


class Board(ABC, Generic[V]):
    transient: ClassVar[tuple[type, ...]] = ()
    """Actions and events, such as ticks and strokes, that are not worth a save or a place in the log."""
    hands_over_each_secret: ClassVar[bool] = False
    """Every private decision has a hand-over of its own, and secret events wait for their owner's next."""
    routine: ClassVar[tuple[type[Event], ...]] = ()
    """Public events that are not worth calling the other humans back to the screen for."""
    skip_label: ClassVar[str] = "Skip to the end"
    """For humans who are out."""

    @abstractmethod
    def compose(self, context: BoardContext[V]) -> Iterable[Node]:
        """The table as `context.view` has it. Pieces travel by themselves when that changes."""

    def is_transient(self, step: Step) -> bool:
        return all(isinstance(each, self.transient) for each in (step.action, *step.events))

    def cast(self, context: BoardContext[V]) -> Sequence[PlayerLook]:
        """The seats, followed by any automata."""
        return [
            PlayerLook(seat.name, seat_colour(seat.colour), person("portrait", number))
            for number, seat in enumerate(context.seats)
        ]

    @abstractmethod
    def chrome_layout(self, context: BoardContext[V]) -> ChromeLayout: ...

    @abstractmethod
    def speech_anchor(self, context: BoardContext[V], seat: int) -> FRect:
        """A seat's speech rises from near the bottom left of this box, and is no wider."""

    @abstractmethod
    def offer(self, view: V, seat: int) -> Offer:
        """The prompt for a human's decision, and every move that they might try, legal or not."""

    def open_offer(self, view: V, seat: int) -> Offer | None:
        """What can be done while other humans watch, if the rest of `offer` needs a hand-over."""
        return None

    def automatic_move(self, view: V, seat: int) -> Action | None:
        """A move that is made for a human, since no other could gain anything. Undo comes back to it."""
        return None

    def is_private(self, view: V, seat: int) -> bool:
        """Whether a decision needs the seat's own view. If not, sharing the screen needs no hand-over."""
        return True

    @abstractmethod
    def animate(self, event: Event, context: BoardContext[V]) -> float:
        """Start any flourish for an event that `context` already includes. Returns the seconds to give it."""

    def seat(self, seats: Sequence[Seat]) -> None:
        """Take note of who is playing: before the first offer, and whenever that changes."""

    def update(self, seconds: float) -> bool:
        """Let real time pass. Returns whether the board should be composed again."""
        return False

    def beat(self, view: V) -> Tick | None:
        """Set while the decision at hand is live."""
        return None

    @property
    def clock_running(self) -> bool:
        """Whether the board is timing an open offer, such as a drawing that is made in private."""
        return False

    def cue(self, context: BoardContext[V]) -> str | None:
        """The prompt while humans are taking part in a live decision."""
        return None

    def fill_in(self, action: Action) -> Action:
        """An offered action with its free payload, such as a drawing."""
        return action

    def voice(self, event: Event, view: V) -> tuple[int, str] | None:
        """Who says what, if the event is something said. An AI's own remark takes its place."""
        return None

    def compacted(self, history: Sequence[Step]) -> tuple[int, Sequence[Step]] | None:
        """From which step the history can now be told in fewer steps, and those steps."""
        return None

    def names(self, view: V, seats: Sequence[Seat]) -> Sequence[str]:
        """What the seats are called, if the game has names of its own for its AI seats."""
        return [seat.name for seat in seats]

    def rest(self) -> None:
        """End the flourish: its time is up, or it was skipped."""

    @abstractmethod
    def narrate(self, event: Event) -> Line | None: ...

    @abstractmethod
    def is_out(self, view: V, seat: int) -> bool:
        """Whether a seat is only watching, and so may skip ahead."""

    @abstractmethod
    def epilogue(self, view: V, outcome: Outcome, events: Sequence[Event]) -> Epilogue: ...

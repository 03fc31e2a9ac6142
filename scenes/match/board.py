"""What a game's board must provide: where things go, and how events look."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from pygame import FRect

from game.core.messages import Action, Event
from game.core.rules import V
from game.core.seats import Seat
from game.table.nodes import Node
from game.table.paint.tokens import Portrait, person
from game.table.theme import Colour, seat_colour
from scenes.match.controls.picker import Picker
from scenes.match.controls.timed_controls import TimedControls

UNTIL_CLICKED = float("inf")
# The keys of the nodes through which humans take part in a timed decision. A buzzer's is `(BUZZER, seat)`.
BUZZER, ANSWER, PAPER, GIVE_UP = "buzzer", "answer", "paper", "give-up"


@dataclass(frozen=True)
class BoardContext(Generic[V]):
    """Everything that a board may read in order to draw itself."""

    view: V
    seats: Sequence[Seat]
    near: int
    """The seat at the near edge of the table: the human who is playing, or played last."""
    acting: int | None
    """The seat whose decision the table is waiting for."""
    bounds: FRect
    picker: Picker
    timed: TimedControls = field(default_factory=TimedControls)
    events: Callable[[], Sequence[Event]] = field(default=tuple)
    """Those that the viewer has been shown so far."""
    replaying: bool = False
    """The game is over and is being watched again, so nobody is asked for anything."""
    on_phones: frozenset[int] = frozenset()
    """The humans who play on phones, and are never asked anything here."""


class ChromeLayout(NamedTuple):
    """Where a board leaves room for the shared parts of the screen."""

    prompt: FRect
    log: FRect
    results: tuple[float, float]
    answer_bar: FRect | None = None
    """Where a human may be typing. Speech keeps below it."""
    goals: FRect | None = None
    """The room for a scenario's goals. They are folded to a strip if it is too low for them.

    With none, they go under the corner buttons.
    """


class PlayerLook(NamedTuple):
    """How a player is pictured."""

    name: str
    colour: Colour
    art: str

    def portrait(self, side: float, *, faded: bool = False) -> Portrait:
        return Portrait((side, side), self.art, self.colour, faded)


class Board(ABC, Generic[V]):
    @abstractmethod
    def compose(self, context: BoardContext[V]) -> Iterable[Node]:
        """The table as `context.view` has it. Pieces travel by themselves when that changes."""

    def player_looks(self, context: BoardContext[V]) -> Sequence[PlayerLook]:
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
    def animate(self, event: Event, context: BoardContext[V]) -> float:
        """Start any animation of an event that `context` already includes. Returns the seconds to give it."""

    def decision_opened(self) -> None:
        """A human at this screen is being asked something."""

    def update(self, seconds: float) -> bool:
        """Let real time pass. Returns whether the board should be composed again."""
        return False

    @property
    def clock_running(self) -> bool:
        """Whether the board is timing an open offer, such as a drawing that is made in private."""
        return False

    def cue(self, context: BoardContext[V]) -> str | None:
        """The prompt while humans are taking part in a timed decision."""
        return None

    def fill_in(self, action: Action) -> Action:
        """An offered action with its free payload, such as a drawing."""
        return action

    def rest(self) -> None:
        """End the animation: its time is up, or it was skipped."""

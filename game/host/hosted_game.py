"""What a game must provide to be hosted: what it offers its players, and what it tells them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from game.core.card_text import CardText
from game.core.match import Match, Step
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.core.rules import V
from game.core.seats import Seat
from game.host.decision import Offer, Spot
from game.host.narration import Epilogue, Line, Section
from game.host.timed_input import Tick


class HostedGame(ABC, Generic[V]):
    """Until the game is over it is given only views and events, so its words can hold no other secret."""

    transient: ClassVar[tuple[type, ...]] = ()
    """Actions and events, such as ticks and strokes, that are not worth a save or a place in the log."""
    hands_over_each_secret: ClassVar[bool] = False
    """Every private decision has a hand-over of its own, and secret events wait for their owner's next."""
    routine: ClassVar[tuple[type[Event], ...]] = ()
    """Public events that are not worth calling the other humans back to a shared screen for."""
    table_talk: ClassVar[tuple[type[Action], ...]] = ()
    """Actions that only speak to other seats, and so are not judged in a review."""
    skip_label: ClassVar[str] = "Skip to the end"
    """For humans who are out."""

    def __init__(self, content: Any, seats: Sequence[Seat]) -> None:
        self.content = content
        self.seats = seats
        self.on_phones = frozenset[int]()
        """The humans who have screens of their own. The host keeps this, and `seats`, up to date."""

    @property
    def humans(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_human]

    @property
    def at_screen(self) -> list[int]:
        """The humans who share the window."""
        return [seat for seat in self.humans if seat not in self.on_phones]

    @abstractmethod
    def cards(self) -> Mapping[str, CardText]:
        """Every card of the content, as it is printed."""

    @abstractmethod
    def offer(self, view: V, seat: int) -> Offer:
        """The prompt for a human's decision, and every move that they might try, legal or not."""

    def open_offer(self, view: V, seat: int) -> Offer | None:
        """What can be done while other humans watch, if the rest of `offer` needs a hand-over."""
        return None

    def automatic_move(self, view: V, seat: int) -> Action | None:
        """The move to play without asking, when every other legal move is strictly worse."""
        return None

    def is_private(self, view: V, seat: int) -> bool:
        """Whether a decision needs the seat's own view. If not, sharing the screen needs no hand-over."""
        return True

    def tick(self, view: V) -> Tick | None:
        """The clock, if one runs on the decision at hand. `timed_offer` then stands in for `offer`."""
        return None

    def timed_offer(self, view: V, seat: int) -> Offer | None:
        """What `seat` may send in while the clock runs, if it is taking part."""
        return None

    def timed_refusal(self, view: V, seat: int, action: Action) -> str | None:
        """What is wrong with the text or the ink of an action that `timed_offer` offers."""
        return None

    def starts_clock(self, event: Event, view: V) -> bool:
        """Whether the clock starts afresh as this event is shown. `view` is an onlooker's, just after it."""
        return False

    @abstractmethod
    def table(self, view: V, seat: int | None) -> Sequence[Section]:
        """All that `view` shows, in words that are enough to play by."""

    @abstractmethod
    def spot_name(self, view: V, spot: Spot) -> str:
        """A short name for any source or target of an offered move."""

    @abstractmethod
    def narrate(self, event: Event, view: V) -> Line | None:
        """The event's line in the log, if it has one. `view` may be from later in the game."""

    def voice(self, event: Event, view: V) -> tuple[int, str] | None:
        """Who says what, if the event is something said. An AI's own remark takes its place."""
        return None

    @abstractmethod
    def epilogue(self, view: V, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        """How the game ended, for the results."""

    def afterword(self, match: Match[Any, V], seat: int | None) -> Sequence[Section]:
        """More about a game that is over, such as awards, with the names filled in."""
        return ()

    def names(self, view: V) -> Sequence[str]:
        """What the seats are called, if the game has names of its own for its AI seats."""
        return [seat.name for seat in self.seats]

    def is_out(self, view: V, seat: int) -> bool:
        """Whether a seat is only watching, and so may skip ahead."""
        return False

    def is_transient(self, step: Step) -> bool:
        return all(isinstance(each, self.transient) for each in (step.action, *step.events))

    def compacted(self, history: Sequence[Step]) -> tuple[int, Sequence[Step]] | None:
        """From which step the history can now be told in fewer steps, and those steps."""
        return None

"""The inputs of a decision that take text or a drawing. A client needs no knowledge of the game for them."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.messages import Action
from game.core.strokes import Drawing, Nib, Strokes

NOTHING_TYPED = "Type something first."

Points = tuple[tuple[int, int], ...]


class TextButton(NamedTuple):
    label: str
    action: Callable[[str], Action]
    """The action's class, which takes the text with no spaces around it."""
    tip: str = ""
    refusal: str = ""
    ends_tick: bool = False
    """It is judged as soon as nobody else is typing, without waiting for the rest of the tick."""

    def refusal_for(self, text: str) -> str:
        return self.refusal or ("" if text.strip() else NOTHING_TYPED)


class TypingLimit(NamedTuple):
    """How long one answer may hold the clock."""

    seconds: float
    seconds_a_letter: float
    most_letters: int
    """Letters past this many earn no more time."""


class Buzzer(NamedTuple):
    """Pressed before typing, which holds the clock. When the time to type is up, the text is submitted."""

    label: str
    give_up: Action
    """Submitted instead if nothing has been typed."""


class TextInput(NamedTuple):
    """One line of text. The first button is the one that Enter presses."""

    label: str
    longest: int
    buttons: tuple[TextButton, ...]
    limit: TypingLimit | None = None
    buzzer: Buzzer | None = None
    holds_clock: bool = True
    """If not, the clock runs on while it is typed, as when everyone has a keyboard of their own."""


class Paper(NamedTuple):
    """A square whose points are whole numbers from 0 to `edge`, with y down."""

    edge: int
    most_strokes: int
    most_points: int


class LiveDrawing(NamedTuple):
    """A drawing that is submitted as it is made. All of its actions quote the same decision id."""

    paper: Paper
    strokes: Strokes
    """What the rules have received so far."""
    ink: Callable[[Points, bool, Nib], Action]
    """The action's class, which takes new points, whether they continue the last stroke, and a nib."""
    undo: Action
    clear: Action


class HandedInDrawing(NamedTuple):
    """A drawing that is submitted whole. The client counts ticks from the first stroke."""

    paper: Paper
    action: Callable[[Drawing, tuple[Nib, ...]], Action]
    """The action's class. The decision lists it as a move, with a blank drawing."""
    tick_seconds: float
    deadline: int | None
    """The tick from which no more may be drawn."""


class ShownDrawing(NamedTuple):
    """A drawing that a seat must see in order to decide."""

    caption: str
    paper: Paper
    strokes: Strokes

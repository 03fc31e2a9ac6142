"""What a seat can decide. An action with a free payload is listed once, with the payload at its default."""

from typing import Literal

from game.core.messages import Action
from game.core.strokes import PLAIN, Drawing, Nib

Tribe = Literal["pagong", "tagi"]
Party = int | Tribe
"""Whoever has a mover and items: a tribe until the merge, and a seat after it."""


class Roll(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    """Give up on this riddle, hint or drawing, put the pen down, let an answer stand, or stop talking."""


class Wait(Action, frozen=True):
    """Let the clock run. A new hint, or word from a teammate, cuts it short. At council it is one beat."""

    ticks: int = 1


class Guess(Action, frozen=True):
    """Answer now. For a tribe's riddle or hint, this is the tribe's one answer."""

    text: str = ""


class Suggest(Action, frozen=True):
    """Put an answer to your tribe without giving it."""

    text: str = ""


class Allow(Action, frozen=True):
    """Count a near miss as right. `attempt` is its index among the card's attempts."""

    attempt: int


class Award(Action, frozen=True):
    """Say that `seat` called out the answer, when `clue` clues had been read: 0 for a drawing."""

    seat: int
    clue: int = 0


class Abstain(Action, frozen=True):
    """Leave the ruling on a near miss to the other people."""


class Sketch(Action, frozen=True):
    """Hand in a whole drawing, which appears as the clock runs."""

    drawing: Drawing = ()
    nibs: tuple[Nib, ...] = ()


class DrawLive(Action, frozen=True):
    """Take up the pen, to draw while the others guess."""


class DrawOnScrap(Action, frozen=True):
    """Draw on real paper, for guessers who are in the room."""


class Ink(Action, frozen=True):
    """Add a stroke to a live drawing, or with `joined` carry on the last one with its own nib.

    It takes no time.
    """

    points: tuple[tuple[int, int], ...] = ()
    joined: bool = False
    nib: Nib = PLAIN


class UndoStroke(Action, frozen=True):
    pass


class Clear(Action, frozen=True):
    pass


class Pick(Action, frozen=True):
    """Answer a, b or c, counted from 0."""

    option: int


class Act(Action, frozen=True):
    """Take one of an incident's choices, counted from 0, paying with `item` if it has a price."""

    choice: int
    item: str | None = None


class PressOn(Action, frozen=True):
    """Use up this many items to move ahead."""

    items: int


class Choose(Action, frozen=True):
    """Name the rival that a question asks for."""

    rival: Party


class Propose(Action, frozen=True):
    """Urge a vote for `target`: aloud, or in a whisper `to` one seat, who may be asked to vote for you."""

    target: int
    to: int | None = None


class Promise(Action, frozen=True):
    """Say whose name you will write. Nothing holds you to it."""

    target: int
    to: int | None = None


class OfferAlliance(Action, frozen=True):
    to: int


class AcceptAlliance(Action, frozen=True):
    to: int


class BreakAlliance(Action, frozen=True):
    to: int


class Plead(Action, frozen=True):
    """Make your own case aloud."""


class Vote(Action, frozen=True):
    target: int


Pact = OfferAlliance | AcceptAlliance | BreakAlliance
Speech = Propose | Promise | Pact | Plead
AnyAction = (
    (Roll | Pass | Act | PressOn | Choose | Pick)
    | (Wait | Guess | Suggest | Allow | Award | Abstain)
    | (Sketch | DrawLive | DrawOnScrap | Ink | UndoStroke | Clear)
    | (Speech | Vote)
)

TRANSIENT = (Wait, Ink, UndoStroke, Clear)
"""Mere ticks and strokes, which are not worth a save or a line in the log."""
WITH_PAYLOAD = (Wait, Guess, Suggest, Sketch, Ink)


def as_listed(action: Action) -> Action:
    """`action` without its free payload."""
    return type(action)() if isinstance(action, WITH_PAYLOAD) else action

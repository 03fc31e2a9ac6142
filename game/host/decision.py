"""What a seat is asked, and the moves and typed inputs that answer it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.messages import Action
from game.host.typed_inputs import HandedInDrawing, LiveDrawing, ShownDrawing, TextButton, TextInput

Spot = Hashable
"""A game's own name for something that can be picked up or pointed at."""


@dataclass(frozen=True, slots=True)
class Move:
    """One way to take an action.

    With a `source` and a `target`, the one is dragged to the other, or they are clicked in turn. With only a
    `target`, that is clicked. With `button`, it is also in the prompt bar (while its source is in hand).
    """

    action: Action
    label: str
    source: Spot = None
    target: Spot = None
    button: bool = False
    primary: bool = False
    """The button that Enter presses."""
    hotkeys: str = ""
    """The characters of the keys that press its button."""
    quiet: bool = False
    """Nearly always possible, so not worth a glow until something is in hand."""
    warning: str = ""
    """Shown, and confirmed, before a fatal or wasteful move."""
    secret: bool = False
    """Other humans must not learn it, so it is confirmed at one fixed place, away from its target."""
    then: tuple[Action, ...] = ()
    """A short cut takes these straight afterwards. Each is its own decision, but they undo as one."""
    refusal: str = ""
    """Why the rules do not allow it. A game leaves this empty, and the connection fills it in."""


class Offer(NamedTuple):
    """A game's wording of a decision, with every move that a player might try. Seats are `mention`s."""

    prompt: str
    moves: Sequence[Move]
    placing: str = "Choose where it goes."
    """The prompt while something is in hand."""
    text: TextInput | None = None
    drawing: LiveDrawing | HandedInDrawing | None = None
    pictures: Sequence[ShownDrawing] = ()
    seconds_left: float | None = None
    """As of the current tick, if the clock has a limit."""
    for_all: bool = False
    """Every human at a shared screen has these moves, and one answers for them all."""


@dataclass(frozen=True)
class Decision:
    """An offer as one seat is given it, with names and refusals filled in."""

    id: int
    """A submission must quote it. It changes when the seat acts, or is asked something else."""
    prompt: str
    moves: Sequence[Move]
    placing: str
    timed: bool = False
    """A clock is running, and a submission waits for the seat's next turn on it."""
    private: bool = False
    """At a shared screen, the others must look away."""
    withheld: bool = False
    """It was asked for with others watching, and has more moves in private."""
    text: TextInput | None = None
    drawing: LiveDrawing | HandedInDrawing | None = None
    pictures: Sequence[ShownDrawing] = ()
    seconds_left: float | None = None
    """In real seconds, as of the current tick."""
    for_all: bool = False

    @property
    def legal_moves(self) -> list[Move]:
        return [move for move in self.moves if not move.refusal]

    def plainest_move(self, action: Action) -> Move | None:
        """The way to take `action` that has the fewest sequels."""
        ways = (move for move in self.moves if move.action == action)
        return min(ways, key=lambda move: len(move.then), default=None)

    def offers(self, action: Action) -> bool:
        """Whether `action` is one of the moves, or could have come from the text or from a live drawing."""
        if self.text_button(action) or any(move.action == action for move in self.moves):
            return True
        live = self.drawing
        return isinstance(live, LiveDrawing) and (
            type(action) is live.ink or action in (live.undo, live.clear)
        )

    def text_button(self, action: Action) -> TextButton | None:
        """The button that makes actions of this kind."""
        buttons = self.text.buttons if self.text else ()
        return next((button for button in buttons if type(action) is button.action), None)

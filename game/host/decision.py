"""How a board ties actions to things on the table."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.core.messages import Action
from game.core.seats import Seat, with_names

Spot = Hashable
"""A board's own name for something that can be picked up or pointed at."""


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
    hotkeys: tuple[int, ...] = ()
    quiet: bool = False
    """Nearly always possible, so not worth a glow until something is in hand."""
    warning: str = ""
    """Shown, and confirmed, before a fatal or wasteful move."""
    secret: bool = False
    """Other humans must not learn it, so it is confirmed at one fixed place, away from its target."""
    then: tuple[Action, ...] = ()
    """A short cut takes these straight afterwards. Each is its own decision, but they undo as one."""


class Offer(NamedTuple):
    prompt: str
    moves: Sequence[Move]
    placing: str = "Choose where it goes."
    """The prompt while something is in hand."""

    def naming(self, seats: Sequence[Seat]) -> "Offer":
        """With every `mention` filled in."""
        named = partial(with_names, seats=seats)
        moves = [replace(move, label=named(move.label), warning=named(move.warning)) for move in self.moves]
        return Offer(named(self.prompt), moves, named(self.placing))

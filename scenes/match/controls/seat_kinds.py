"""Choosing who plays a seat, as both set-up and the pause menu do."""

from collections.abc import Sequence
from typing import TypeVar

from game.ai import LEVELS
from game.core.seats import HUMAN

T = TypeVar("T")

KINDS = (HUMAN, *LEVELS)
USUAL_AI = "medium"


def kind_name(kind: str) -> str:
    return "Human" if kind == HUMAN else f"{kind.capitalize()} AI"


def cycled(values: Sequence[T], current: T, step: int) -> T:
    """The next or previous value, going round. From one that is not among them, the first."""
    return values[(values.index(current) + step) % len(values)] if current in values else values[0]

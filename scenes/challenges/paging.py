"""A grid of scenario tiles, a page at a time: packs can add any number."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect

from game.table.arrange import Column, columns
from game.table.nodes import Node
from game.table.theme import Layer
from game.table.widgets.buttons import stepper

T = TypeVar("T")

A_PAGE = 12
_GAP = 8


class Pages:
    def __init__(self, first_shown: int = 0) -> None:
        self._page = first_shown // A_PAGE

    def places(self, items: Sequence[T], box: FRect) -> Iterator[tuple[T, FRect]]:
        """The items of the open page, three across, or two if all of them then fit."""
        start = self._page % _page_count(items) * A_PAGE
        across, down = (2, 4) if len(items) <= 2 * 4 else (3, 4)
        rows, height = Column(box, _GAP), (box.h + _GAP) / down - _GAP
        boxes = (place for _ in range(down) for place in columns(rows.take(height), across, _GAP))
        return zip(items[start : start + A_PAGE], boxes, strict=False)

    def control(self, items: Sequence[object], box: FRect) -> Iterator[Node]:
        if (pages := _page_count(items)) > 1:
            yield from stepper("page", f"{self._page % pages + 1} of {pages}", box, Layer.DIALOG, self._turn)

    def _turn(self, step: int) -> None:
        self._page += step


def _page_count(items: Sequence[object]) -> int:
    return max(1, -(-len(items) // A_PAGE))

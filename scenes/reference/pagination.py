"""Splits rows into pages. Only the visible pages are turned into nodes."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.table.nodes import Control, Node, Pose
from game.table.paint.picture import Picture
from game.table.theme import Layer

_EMPTIEST = 0.45
"""A page is left no emptier than this to keep a section whole."""


class Piece(NamedTuple):
    picture: Picture
    left: float = 0
    top: float = 0
    control: Control | None = None
    key: Hashable | None = None
    """Without one it is known by its place on the page."""


class Strip(NamedTuple):
    """Items side by side, which a page break never separates."""

    pieces: Sequence[Piece]
    space: float = 0
    """Above it, except at the top of a page."""
    sticks: bool = False
    """It stays on the page of the next row, if the two can fit on one."""
    heads: bool = False
    """It begins a section."""
    running_head: "Strip | None" = None
    """Goes above it, if it comes at the top of a page."""

    @property
    def height(self) -> float:
        return max(piece.top + piece.picture.size[1] for piece in self.pieces)


Page = list[Strip]


def paginate(strips: Iterable[Strip], height: float, *, whole_sections: bool = False) -> list[Page]:
    pages: list[Page] = [[]]
    for strip in strips:
        page = [*pages[-1], strip]
        if len(page) > 1 and depth(page) > height:
            cuts = [cut for cut in reversed(range(1, len(page))) if depth(page[cut:]) <= height]
            sections = [cut for cut in cuts if whole_sections and page[cut].heads]
            wanted = [cut for cut in sections if depth(page[:cut]) >= height * _EMPTIEST]
            wanted += [cut for cut in cuts if not page[cut - 1].sticks]
            cut = wanted[0] if wanted else len(page) - 1
            head = page[cut].running_head
            pages[-1:] = page[:cut], [head, *page[cut:]] if head else page[cut:]
        else:
            pages[-1] = page
    return pages


def by_section(strips: Sequence[Strip], height: float) -> list[Page]:
    """Pages that break between sections, unless that would take another turn of the page."""
    return min(paginate(strips, height, whole_sections=True), paginate(strips, height), key=spreads)


def spreads(pages: Sequence[Page]) -> int:
    return (len(pages) + 1) // 2


def depth(page: Page) -> float:
    return sum(strip.space + strip.height for strip in page) - page[0].space if page else 0


def printed(key: Hashable, page: Page, box: FRect) -> Iterator[Node]:
    top = box.y - (page[0].space if page else 0)
    for line, strip in enumerate(page):
        top += strip.space
        for index, piece in enumerate(strip.pieces):
            width, height = piece.picture.size
            pose = Pose(box.x + piece.left + width / 2, top + piece.top + height / 2)
            place = key, line, index, piece.picture.side  # Or a card would turn over into what follows it.
            yield Node(piece.key or place, piece.picture, pose, Layer.DIALOG, piece.control)
        top += strip.height

"""Splits rows into pages. Only the visible pages are turned into nodes."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.table.nodes import Control, Node, Pose
from game.table.paint.picture import Picture
from game.table.theme import Layer

_EMPTIEST = 0.45
"""A page is left no emptier than this to keep a section whole."""


class PageItem(NamedTuple):
    picture: Picture
    left: float = 0
    top: float = 0
    control: Control | None = None
    key: Hashable | None = None
    """Without one it is known by its place on the page."""


class PageRow(NamedTuple):
    """Items side by side, which a page break never separates."""

    items: Sequence[PageItem]
    space: float = 0
    """Above it, except at the top of a page."""
    keep_with_next: bool = False
    """It stays on the page of the next row, if the two can fit on one."""
    starts_section: bool = False
    """It begins a section."""
    running_head: "PageRow | None" = None
    """Goes above it, if it comes at the top of a page."""

    @property
    def height(self) -> float:
        return max(item.top + item.picture.size[1] for item in self.items)


Page = list[PageRow]


def paginate(page_rows: Iterable[PageRow], height: float, *, whole_sections: bool = False) -> list[Page]:
    pages: list[Page] = [[]]
    for page_row in page_rows:
        page = [*pages[-1], page_row]
        if len(page) > 1 and height_of(page) > height:
            cuts = [cut for cut in reversed(range(1, len(page))) if height_of(page[cut:]) <= height]
            sections = [cut for cut in cuts if whole_sections and page[cut].starts_section]
            wanted = [cut for cut in sections if height_of(page[:cut]) >= height * _EMPTIEST]
            wanted += [cut for cut in cuts if not page[cut - 1].keep_with_next]
            cut = wanted[0] if wanted else len(page) - 1
            head = page[cut].running_head
            pages[-1:] = page[:cut], [head, *page[cut:]] if head else page[cut:]
        else:
            pages[-1] = page
    return pages


def by_section(page_rows: Sequence[PageRow], height: float) -> list[Page]:
    """Pages that break between sections, unless that would take another turn of the page."""
    return min(paginate(page_rows, height, whole_sections=True), paginate(page_rows, height), key=spreads)


def spreads(pages: Sequence[Page]) -> int:
    return (len(pages) + 1) // 2


def height_of(page: Page) -> float:
    return sum(page_row.space + page_row.height for page_row in page) - page[0].space if page else 0


def printed(key: Hashable, page: Page, box: FRect) -> Iterator[Node]:
    top = box.y - (page[0].space if page else 0)
    for line, page_row in enumerate(page):
        top += page_row.space
        for index, item in enumerate(page_row.items):
            width, height = item.picture.size
            pose = Pose(box.x + item.left + width / 2, top + item.top + height / 2)
            place = key, line, index, item.picture.side  # Or a card would turn over into what follows it.
            yield Node(item.key or place, item.picture, pose, Layer.DIALOG, item.control)
        top += page_row.height

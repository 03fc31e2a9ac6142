"""The log's latest lines in a corner, or all of them in a panel that scrolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby

import pygame
from pygame import FRect

from game.core.seats import Seat
from game.host.log import LogLine
from game.table import theme
from game.table.arrange import columns
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.lettering import chosen, grown
from game.table.paint.picture import Picture, Size
from game.table.paint.text import line_height, wrap
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Panel, scrim

_TEXT = Style("text", 15)
_HEADING = Style("bold", 15, theme.GOLD)
_PADDING, _ICON_GAP = 10, 5
_OPEN_WIDTH = 480
_SCROLL_ROWS = 3
_GLASS = ("#120c10b8", "#120c10b8")


@dataclass(frozen=True)
class _Page(Picture):
    """A panel behind the rows, which are separate pictures so that a new line repaints little."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, _GLASS, self.corner, theme.faded(theme.BRASS, 0.45))


@dataclass(frozen=True)
class _Row(Picture):
    """One row of a wrapped line. A heading has a rule after it."""

    margin = 2
    text: str
    style: Style
    indent: float = 0
    icon: str = ""
    heading: bool = False

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if self.icon:
            stamp(canvas, self.icon, (area.h / 2, area.centery), area.h)
        canvas.text(self.text, self.style, area.move_to(x=self.indent, w=area.w - self.indent), "left")
        if self.heading and (start := canvas.written[-1].box.right + _PADDING) < area.w:
            canvas.wash(FRect(start, area.centery, area.w - start, 1), (theme.RULE, theme.RULE))


def _style(line: LogLine, seats: Sequence[Seat]) -> Style:
    if line.speaker is None:
        return _HEADING if line.heading else _TEXT
    colour = theme.seat_colour(seats[line.speaker].colour)
    return Style("italic", _TEXT.size, theme.mix(colour, theme.CREAM, 0.5))


def _merged(lines: Iterable[LogLine]) -> Iterator[LogLine]:
    for line, run in groupby(lines):
        times = len([*run])
        yield line._replace(text=f"{line.text} ×{times}") if times > 1 else line


def _rows(line: LogLine, seats: Sequence[Seat], size: Size) -> list[_Row]:
    """The last one first."""
    style, indent = chosen(_style(line, seats)), size[1] + _ICON_GAP if line.icon else 0
    texts = wrap(line.text, style, size[0] - indent)
    return [
        _Row(size, text, style, indent, "" if index else line.icon, line.heading and index == len(texts) - 1)
        for index, text in reversed([*enumerate(texts)])
    ]


class LogPanel:
    def __init__(self) -> None:
        self._open = False
        self._scrolled = 0

    def nodes(
        self, box: FRect, bounds: FRect, seats: Sequence[Seat], lines: Iterable[LogLine]
    ) -> Iterator[Node]:
        layer, control = Layer.CONTROLS, Control(self._toggle, tip="The whole log (L)", hotkeys=(pygame.K_l,))
        page: Picture = _Page(box.size)
        if self._open:
            box = FRect(0, box.y, grown(_OPEN_WIDTH), bounds.h - 2 * box.y).move_to(right=box.right)
            layer, control = Layer.DIALOG, Control(self._toggle, adjust=self._scroll, mouse_only=True)
            page = Panel(box.size, theme.SOLID_PANEL)
            yield scrim("log", bounds, self._toggle, colour="")
        inside, step = box.inflate(-2 * _PADDING, -_PADDING), line_height(_TEXT)
        inside.h -= (button_height() + _PADDING) * self._open
        room, size = int(inside.h / step), (inside.w, round(step))
        rows = self._visible_rows((_rows(line, seats, size) for line in _merged(lines)), room)
        if rows or self._open:
            yield Node("log", page, centre_of(box), layer, control)
        for index, row in enumerate(reversed(rows)):
            place = FRect((inside.x, inside.y + (inside.h - room * step) / 2 + index * step), size)
            yield Node(("log", index), row, centre_of(place), layer)
        if self._open:
            yield from self._buttons(
                FRect(inside.x, inside.bottom + _PADDING / 2, inside.w, button_height()), room
            )

    def _visible_rows(self, lines: Iterator[list[_Row]], room: int) -> list[_Row]:
        """The lowest first. The open log keeps the heading of its top line in its top row."""
        rows: list[_Row] = []
        for wrapped in lines:
            if rows and not self._open and len(rows) + len(wrapped) > room:
                break  # The tail of a sentence says nothing.
            rows += wrapped
            if len(rows) >= room + self._scrolled:
                break
        self._scrolled = max(0, min(self._scrolled, len(rows) - room))
        shown = rows[self._scrolled :][:room]
        if self._open and len(shown) == room:
            above = chain(rows[self._scrolled + room - 1 :], chain.from_iterable(lines))
            shown[-1] = next((row for row in above if row.heading), shown[-1])
        return shown

    def _buttons(self, box: FRect, room: int) -> Iterator[Node]:
        leap = partial(self._scroll, rows=room // 2)
        buttons = {
            "Earlier": Control(partial(leap, 1), hotkeys=(pygame.K_UP, pygame.K_PAGEUP)),
            "Later": Control(partial(leap, -1), hotkeys=(pygame.K_DOWN, pygame.K_PAGEDOWN)),
            "Close": Control(self._toggle, hotkeys=(pygame.K_l, *ENTER)),
        }
        for (text, control), place in zip(buttons.items(), columns(box, len(buttons), _PADDING), strict=True):
            yield button(("log", text), text, place, Layer.DIALOG, control)

    def _toggle(self) -> None:
        self._open, self._scrolled = not self._open, 0

    def _scroll(self, direction: int, rows: int = _SCROLL_ROWS) -> None:
        self._scrolled = max(0, self._scrolled + direction * rows)

"""The log's latest lines in a corner, or all of them in a panel that scrolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.seats import Seat
from game.host.log import LogLine
from game.table import theme
from game.table.arrange import columns
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import chosen, grown
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, wrap
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Label, Panel, scrim

_TEXT = Style("text", 15)
_HEADING = Style("bold", 15, theme.GOLD)
_PADDING = 10
_OPEN_WIDTH = 480
_SCROLL_ROWS = 3
_GLASS = ("#120c10b8", "#120c10b8")


@dataclass(frozen=True)
class _Page(Picture):
    """A panel behind the rows, which are separate pictures so that a new line repaints little."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, _GLASS, self.corner, theme.faded(theme.BRASS, 0.45))


def _style(line: LogLine, seats: Sequence[Seat]) -> Style:
    if line.speaker is None:
        return _HEADING if line.heading else _TEXT
    colour = theme.seat_colour(seats[line.speaker].colour)
    return Style("italic", _TEXT.size, theme.mix(colour, theme.CREAM, 0.5))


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
        room, rows = int(inside.h / step), list[tuple[str, Style]]()
        for logged in lines:
            style = _style(logged, seats)
            wrapped = wrap(logged.text, style, inside.w)
            if rows and not self._open and len(rows) + len(wrapped) > room:
                break  # The tail of a sentence says nothing.
            rows += [(row, style) for row in reversed(wrapped)]
            if len(rows) >= room + self._scrolled:
                break
        self._scrolled = max(0, min(self._scrolled, len(rows) - room))
        if rows or self._open:
            yield Node("log", page, centre_of(box), layer, control)
        for index, (row, style) in enumerate(reversed(rows[self._scrolled :][:room])):
            line = FRect(
                inside.x, inside.y + (inside.h - room * step) / 2 + index * step, inside.w, round(step)
            )
            yield Node(("log", index), Label(line.size, row, chosen(style), "left"), centre_of(line), layer)
        if self._open:
            yield from self._buttons(
                FRect(inside.x, inside.bottom + _PADDING / 2, inside.w, button_height()), room
            )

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

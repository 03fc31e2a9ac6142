"""A list of rows that may be too long for its box. It scrolls by whole rows, so none is ever cut."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect, Vector2

from game.table import theme
from game.table.arrange import Column, split
from game.table.input.focus import Focus
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Layer
from scenes.editor.icon_buttons import paint_sign

BAR_ROOM = 22
"""Taken from the width of every row."""
_STRIP, _GROOVE, _SHORTEST_THUMB = 24, 6, 28
_KEYS = {-1: pygame.K_PAGEUP, 1: pygame.K_PAGEDOWN}
_MORE = theme.SMALL.coloured(theme.GOLD)


class Row(NamedTuple):
    height: float
    nodes: Callable[[FRect], Iterable[Node]]


@dataclass(frozen=True)
class _Bar(Picture):
    start: float
    end: float
    """As shares of the list."""

    def paint(self, canvas: Canvas) -> None:
        groove = canvas.area.inflate(_GROOVE - self.size[0], 0)
        height = max(_SHORTEST_THUMB, groove.h * (self.end - self.start))
        thumb = groove.move_to(y=min(groove.h * self.start, groove.h - height), h=height)
        canvas.box(groove, theme.WELL, _GROOVE / 2)
        canvas.box(thumb, (theme.GOLD, theme.BRASS), _GROOVE / 2)


@dataclass(frozen=True)
class _Strip(Picture):
    step: int

    def paint(self, canvas: Canvas) -> None:
        area, text = canvas.area, "More below" if self.step > 0 else "More above"
        left = area.centerx - width_of(text, _MORE) / 2
        canvas.box(area, "#e3bc6b16", 6)
        canvas.text(text, _MORE, area)
        paint_sign(canvas, "down" if self.step > 0 else "up", (left - 16, area.centery), theme.GOLD)


class Scroller:
    """The keyboard focus scrolls it by moving on to the strip at either end."""

    def __init__(self, key: Hashable, focus: Focus, gap: float = 4) -> None:
        self.top = self.end = 0
        """The first row in view, and the one after the last."""
        self._key = key
        self._focus = focus
        self._gap = gap
        self._wanted: int | None = None

    def on_wheel(self, event: Event) -> bool:
        """For the `on_unused_input` of the dialog that holds it."""
        if event.type == pygame.MOUSEWHEEL:
            self.top -= event.y
        return event.type == pygame.MOUSEWHEEL

    def show(self, row: int) -> None:
        self._wanted = row

    def nodes(self, rows: Sequence[Row], box: FRect) -> Iterator[Node]:
        room, bar = split(box, 0, BAR_ROOM)
        last_top = self._first_showing(len(rows) - 1, rows, box.h)
        self.top = max(0, min(self.top, last_top))
        self._follow_focus(rows, room)
        if self._wanted is not None:
            self.top = max(min(self.top, self._wanted), self._first_showing(self._wanted, rows, box.h))
            self._wanted = None
        end, places = self._end(self.top, rows, box.h), Column(room, self._gap)
        self.end = end
        if self.top:
            yield self._strip(-1, places.take(_STRIP), end - self.top)
        for row in rows[self.top : end]:
            yield from row.nodes(places.take(row.height))
        if end < len(rows):
            yield self._strip(1, room.move_to(h=_STRIP, bottom=room.bottom), end - self.top)
        if last_top:
            picture = _Bar(bar.size, self.top / len(rows), end / len(rows))
            control = Control(slide=partial(self._drag, bar, len(rows), end - self.top))
            yield Node((self._key, "bar"), picture, centre_of(bar), Layer.DIALOG, control)

    def _end(self, top: int, rows: Sequence[Row], height: float) -> int:
        """The row after the last that shows. One row shows even if it is too tall."""
        used = _STRIP + self._gap if top else 0
        for index in range(top, len(rows)):
            used += rows[index].height + self._gap
            if index > top and used + (_STRIP if index + 1 < len(rows) else -self._gap) > height:
                return index
        return len(rows)

    def _first_showing(self, row: int, rows: Sequence[Row], height: float) -> int:
        """The least that `top` can be with that row in view."""
        if self._end(0, rows, height) > row:
            return 0
        top = row = min(row, len(rows) - 1)
        while top > 1 and self._end(top - 1, rows, height) > row:
            top -= 1
        return top

    def _follow_focus(self, rows: Sequence[Row], room: FRect) -> None:
        hidden = {-1: range(self.top - 1, -1, -1), 1: range(self._end(self.top, rows, room.h), len(rows))}
        for step, indices in hidden.items():
            if self._focus.visible and self._focus.key == (self._key, step):
                for self._wanted in indices:
                    nodes = rows[self._wanted].nodes(room.move_to(h=rows[self._wanted].height))
                    if stops := [node for node in nodes if node.control and node.control.focusable]:
                        self._land_on(stops[min(step, 0)])
                        return

    def _land_on(self, node: Node) -> None:
        self._focus.key = node.key
        if node.control and node.control.editor:
            node.control.editor.select_all()

    def _strip(self, step: int, box: FRect, showing: int) -> Node:
        def turn() -> None:
            self.top += step * max(1, showing - 1)

        control = Control(turn, hotkeys=(_KEYS[step],))
        return Node((self._key, step), _Strip(box.size, step), centre_of(box), Layer.DIALOG, control)

    def _drag(self, bar: FRect, rows: int, showing: int, point: Vector2) -> None:
        self.top = round((point.y - bar.y) / bar.h * rows - showing / 2)

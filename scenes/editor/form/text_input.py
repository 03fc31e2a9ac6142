"""A text field that wraps, reports each change, and puts its caret where it is clicked."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import Literal

import pygame
from pygame import Event, FRect, Vector2

from game.core.letters import letters
from game.table import theme
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import chosen
from game.table.paint.picture import Picture
from game.table.paint.text import caret_offset, line_height, width_of
from game.table.paint.typesetting.breaking import line_spans
from game.table.paint.typesetting.direction import directed, is_right_to_left
from game.table.theme import Layer, Style

UNDO_KEYS = (pygame.K_z, pygame.K_y)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MOST_LINES, _PADDING = 4, 12
_MOST_LAID_OUT = 2000
"""Characters round the caret. The rest of a longer text would not be in view anyway."""


class ReportingTextBox(TextBox):
    """It leaves the keys for undo and redo to its dialog."""

    def __init__(self, text: str, limit: int, report: Callable[[str], None]) -> None:
        super().__init__(text, limit)
        self.report = report

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in UNDO_KEYS and event.mod & COMMAND:
            return False
        before, used = self.text, super().handle(event)
        if self.text != before:
            self.report(self.text)
        return used


@dataclass(frozen=True)
class _Line:
    start: int
    text: str
    right_to_left: bool

    @property
    def shown(self) -> str:
        return directed(self.text, right_to_left=self.right_to_left)

    def offset(self, index: int) -> float:
        """Of the caret, when it is at that place in the whole text."""
        within = max(0, min(index - self.start, len(self.text)))
        return caret_offset(self.shown, theme.BODY, within + len(self.shown) - len(self.text))


@dataclass(frozen=True)
class _Face(Picture):
    lines: tuple[_Line, ...]
    placeholder: str
    caret: int | None
    composing: int
    """How many characters before the caret an input method is still composing."""
    selected: bool
    faulty: bool
    centred: bool

    @property
    def corner(self) -> float:
        return 8

    def places(self) -> list[FRect]:
        """Of the lines, each as wide as its text."""
        step, (width, height) = line_height(theme.BODY), self.size
        top, places = (height - step * len(self.lines)) / 2, list[FRect]()
        for number, line in enumerate(self.lines):
            used = min(width_of(line.shown, theme.BODY) + 1, width - 2 * _PADDING)
            places.append(
                FRect((width - used) / 2 if self.centred else _PADDING, top + number * step, used, step)
            )
        return places

    def paint(self, canvas: Canvas) -> None:
        editing = self.caret is not None
        edge = theme.BAD if self.faulty else theme.GOLD if editing else theme.RULE
        canvas.box(canvas.area, theme.WELL, self.corner, edge, 1 + (editing or self.faulty))
        for line, place in zip(self.lines, self.places(), strict=True):
            if editing and self.selected:
                canvas.box(place.inflate(4, 0), theme.faded(theme.BRASS, 0.6), 3)
            canvas.text(line.shown, theme.BODY, place, "left")
        if not self.lines[0].text:
            room = canvas.area.inflate(-2 * _PADDING, 0)
            canvas.text(self.placeholder, theme.NOTE, room, "centre" if self.centred else "left")
        if self.caret is not None and not self.selected:
            self._paint_caret(canvas, self.caret)

    def _paint_caret(self, canvas: Canvas, caret: int) -> None:
        number = _line_holding(self.lines, caret)
        line, place = self.lines[number], self.places()[number]
        start, end = (min(place.w, line.offset(index)) for index in (caret - self.composing, caret))
        canvas.box(FRect(place.x + end, place.y, 1.5, place.h), theme.GOLD)
        if self.composing:
            canvas.box(
                FRect(place.x + min(start, end), place.bottom, max(1, abs(end - start)), 1.5), theme.GOLD
            )


def input_height(editor: TextBox, width: float, one_line: float) -> float:
    return one_line + round((min(_MOST_LINES, len(_lines(editor, width))) - 1) * line_height(theme.BODY))


def text_input(
    key: Hashable,
    editor: TextBox,
    box: FRect,
    *,
    editing: bool,
    placeholder: str = "",
    faulty: bool = False,
    kind: Literal["number", "name", "prose"] = "name",
) -> Node:
    """A click places the caret in prose. It selects all of anything else, which is usually replaced."""
    if not editing:  # An input method drops its composition when the focus leaves, and may not say so.
        editor.composing = ""
    lines, caret = _lines(editor, box.w), editor.caret + len(editor.composing)
    number = kind == "number"
    room = 1 if number else _MOST_LINES
    first = max(0, _line_holding(lines, caret) + 1 - room) if editing else 0
    shown, selected = lines[first:][:room], editing and editor.selected
    face = _Face(
        box.size,
        shown,
        placeholder,
        caret if editing else None,
        len(editor.composing),
        selected,
        faulty,
        number,
    )
    slide = partial(_place_caret, editor, face, box) if kind == "prose" else None
    return Node(key, face, centre_of(box), Layer.DIALOG, Control(editor=editor, slide=slide))


def _lines(editor: TextBox, width: float) -> tuple[_Line, ...]:
    text = editor.text[: editor.caret] + editor.composing + editor.text[editor.caret :]
    start = max(0, editor.caret // _MOST_LAID_OUT * _MOST_LAID_OUT - _MOST_LAID_OUT // 2)
    return _wrapped(text[start:][: 2 * _MOST_LAID_OUT], start, width - 2 * _PADDING - 2, chosen(theme.BODY))


@lru_cache(maxsize=128)
def _wrapped(text: str, offset: int, width: float, style: Style) -> tuple[_Line, ...]:
    """Each line keeps the spaces after it, so that the caret can stand among them."""
    spans = line_spans(text, lambda start, end: width_of(text[start:end], style) <= width)
    starts, right_to_left = [0, *(start for start, _ in spans[1:])], is_right_to_left(text)
    ends = [*(start - text[:start].endswith(" ") for start in starts[1:]), len(text)]
    return tuple(
        _Line(offset + start, text[start:end], right_to_left) for start, end in zip(starts, ends, strict=True)
    )


def _line_holding(lines: tuple[_Line, ...], caret: int) -> int:
    return max((number for number, line in enumerate(lines) if line.start <= caret), default=0)


def _place_caret(editor: TextBox, face: _Face, box: FRect, point: Vector2) -> None:
    x, y = point - box.topleft
    line, place = min(zip(face.lines, face.places(), strict=True), key=lambda each: abs(each[1].centery - y))
    stops = accumulate(map(len, letters(line.text)), initial=line.start)
    nearest = min(stops, key=lambda stop: abs(place.x + line.offset(stop) - x))
    editor.caret, editor.selected = min(nearest, len(editor.text)), False

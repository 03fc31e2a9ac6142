"""Buttons, switches and steppers."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown, largest
from game.table.paint.picture import Picture
from game.table.paint.text import holds_line, width_of
from game.table.theme import Layer

BUTTON_HEIGHT = 40
_PADDING = 16
_PRIMARY = ("#f7d283", "#d9963a")
_PLAIN = ("#54392c", "#33211b")
_DISABLED, _DISABLED_INK = ("#30262499", "#261d1c99"), "#a09480"


@dataclass(frozen=True)
class ButtonFace(Picture):
    margin = 4
    text: str
    primary: bool = False
    enabled: bool = True

    @property
    def corner(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        if not self.enabled:
            fill, edge, ink = _DISABLED, "#6b5a48", _DISABLED_INK
        elif self.primary:
            fill, edge, ink = _PRIMARY, "#ffe9b5", theme.INK
        else:
            fill, edge, ink = _PLAIN, theme.BRASS, theme.CREAM
        if self.enabled:
            canvas.box(canvas.area.move(0, 2), "#00000070", self.corner)
        canvas.box(canvas.area, fill, self.corner, edge, 1.2)
        size = max(theme.STRONG.size, round(theme.STRONG.size * self.size[1] / button_height()))
        padded = self.size[0] - 2 * _PADDING + 1, self.size[1] - 6
        style = theme.STRONG._replace(colour=ink, size=size)
        style = largest(style, lambda style: holds_line(self.text, style, padded), shrink=False)
        canvas.text(self.text, style, canvas.area.inflate(-8, 0))


def button_height() -> float:
    """`BUTTON_HEIGHT`, with room for the reader's text size."""
    return grown(BUTTON_HEIGHT, 0.4)


def button_width(text: str) -> float:
    return round(width_of(text, theme.STRONG)) + 2 * _PADDING


def button(
    key: Hashable, text: str, box: FRect, layer: Layer, control: Control, *, primary: bool = False
) -> Node:
    return Node(key, ButtonFace(box.size, text, primary, not control.refusal), centre_of(box), layer, control)


@dataclass(frozen=True)
class _CrossFace(ButtonFace):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = theme.CREAM if self.enabled else _DISABLED_INK
        cross = f'<path d="M2,2 L12,12 M12,2 L2,12" stroke="{ink}" stroke-width="2" stroke-linecap="round"/>'
        canvas.shapes(cross, FRect(0, 0, 14, 14).move_to(center=canvas.area.center))


def remove_button(key: Hashable, box: FRect, layer: Layer, control: Control) -> Node:
    return Node(key, _CrossFace(box.size, "", enabled=not control.refusal), centre_of(box), layer, control)


@dataclass(frozen=True)
class _SwitchFace(Picture):
    text: str
    on: bool

    def paint(self, canvas: Canvas) -> None:
        tick, words = split(canvas.area.inflate(-8, 0), 24, 0, gap=10)
        tick = tick.inflate(0, tick.w - tick.h)
        canvas.box(tick, _PRIMARY if self.on else _DISABLED, 5, theme.BRASS, 1.2)
        if self.on:
            stroke = f'stroke="{theme.INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
            canvas.shapes(f'<path d="M6,13 L10.5,17.5 L18,7" fill="none" {stroke}/>', tick)
        canvas.text(self.text, theme.BODY, words, "left")


def switch(key: Hashable, text: str, box: FRect, layer: Layer, control: Control, *, on: bool) -> Node:
    return Node(key, _SwitchFace(box.size, text, on), centre_of(box), layer, control)


@dataclass(frozen=True)
class _StepperFace(Picture):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.WELL, self.corner, theme.RULE)
        canvas.text(self.text, theme.STRONG, canvas.area.inflate(-2 * self.size[1] + 12, 0))


@dataclass(frozen=True)
class _Arrow(Picture):
    step: int

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.area.center
        path = f"M{x - 3 * self.step},{y - 7} L{x + 4 * self.step},{y} L{x - 3 * self.step},{y + 7}"
        stroke = f'stroke="{theme.GOLD}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
        canvas.shapes(f'<path d="{path}" fill="none" {stroke}/>', canvas.area)


def stepper(
    key: Hashable, text: str, box: FRect, layer: Layer, adjust: Callable[[int], None], tip: str = ""
) -> Iterator[Node]:
    """A value between two arrows. It is one stop for the keyboard, whose arrow keys change it."""
    control = Control(partial(adjust, 1), tip=tip, adjust=adjust)
    yield Node(key, _StepperFace(box.size, text), centre_of(box), layer, control)
    less, _, more = split(box, box.h, 0, box.h)
    for step, side in ((-1, less), (1, more)):
        control = Control(partial(adjust, step), adjust=adjust, mouse_only=True)
        yield Node((key, step), _Arrow(side.size, step), centre_of(side), layer, control)

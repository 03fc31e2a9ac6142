"""Panels, labels and dialogs."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Align, Canvas, Fill
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, wrap
from game.table.theme import Colour, Layer, Style

DIALOG_PADDING = 26
_TITLE_HEIGHT, _INLAY, _FLOURISH = 62, 6, 170
_TITLE = theme.HEADLINE._replace(size=28)
_CORNER_PIECE = "M0,28 V4 Q0,0 4,0 H28 L6,2.4 Q2.4,2.4 2.4,6 Z M9,5 l4,4 l-4,4 l-4,-4 Z"


@dataclass(frozen=True)
class Panel(Picture):
    margin = 14
    fill: Fill = theme.PANEL
    edge: Colour = theme.RULE

    def paint(self, canvas: Canvas) -> None:
        canvas.haze(canvas.area.move(0, 3), "#00000060", self.corner, 5)
        canvas.box(canvas.area, self.fill, self.corner, self.edge, 1.2)


@dataclass(frozen=True)
class _Frame(Panel):
    """A dialog's panel, with an inlaid line and a brass piece in each corner."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        inlay = canvas.area.inflate(-2 * _INLAY, -2 * _INLAY)
        canvas.box(inlay, corner=self.corner - _INLAY, edge=theme.faded(theme.BRASS, 0.3))
        for turn, corner in enumerate(("topleft", "topright", "bottomright", "bottomleft")):
            box = FRect(0, 0, 28, 28).move_to(**{corner: getattr(inlay, corner)})
            look = f'fill="{theme.BRASS}" transform="rotate({90 * turn} 14 14)"'
            canvas.shapes(f'<path d="{_CORNER_PIECE}" {look}/>', box)


@dataclass(frozen=True)
class _Title(Picture):
    """Between two rules that taper away from it."""

    margin = 6
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, _TITLE, canvas.area)
        if not canvas.written:
            return
        words = canvas.written[-1].box.inflate(3 * theme.GAP, 0)
        if (reach := min(_FLOURISH, words.x - theme.GAP)) > 2 * theme.GAP:
            rule = f'<path d="M0,5 l5,-5 l5,5 l-5,5 Z M14,3.8 L{reach},5 L14,6.2 Z" fill="{theme.BRASS}"/>'
            box = FRect(0, 0, reach, 10).move_to(centery=canvas.area.centery)
            canvas.shapes(rule, box.move_to(left=words.right))
            canvas.shapes(
                f'<g transform="rotate(180 {reach / 2} 5)">{rule}</g>', box.move_to(right=words.left)
            )


@dataclass(frozen=True)
class Label(Picture):
    margin = 6
    text: str
    style: Style
    align: Align = "centre"
    wraps: bool = False

    def paint(self, canvas: Canvas) -> None:
        (canvas.paragraph if self.wraps else canvas.text)(self.text, self.style, canvas.area, self.align)


@dataclass(frozen=True)
class _Heading(Picture):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, theme.HEADING, canvas.area, "left")
        start = canvas.written[-1].box.right + theme.GAP if canvas.written else 0
        if start < self.size[0]:
            canvas.box(FRect(start, canvas.area.centery, self.size[0] - start, 1), theme.RULE)


@dataclass(frozen=True)
class Tint(Picture):
    colour: Colour

    def render(self, scale: float) -> pygame.Surface:
        return super().render(scale) if self.colour else pygame.Surface((0, 0))

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill(self.colour)


def text_height(text: str, style: Style, width: float) -> float:
    return len(wrap(text, style, width)) * line_height(style)


def panel(key: Hashable, box: FRect, layer: Layer) -> Node:
    return Node(key, Panel(box.size), centre_of(box), layer, Control())


def label(key: Hashable, text: str, style: Style, box: FRect, layer: Layer, align: Align = "centre") -> Node:
    """One line, made smaller if it must be."""
    return Node(key, Label(box.size, text, style, align), centre_of(box), layer)


def heading(key: Hashable, text: str, box: FRect, layer: Layer) -> Node:
    """The name of a group, with a rule running on from it."""
    return Node(key, _Heading(box.size, text), centre_of(box), layer)


def paragraph(
    key: Hashable, text: str, style: Style, box: FRect, layer: Layer, align: Align = "centre"
) -> Node:
    return Node(key, Label(box.size, text, style, align, wraps=True), centre_of(box), layer)


def scrim(
    key: Hashable, bounds: FRect, dismiss: Callable[[], None] | None, colour: Colour = theme.SCRIM
) -> Node:
    """Covers the scene and keeps input from it. Escape, or a click on it, calls `dismiss`.

    With no colour it is invisible.
    """
    control = Control(dismiss, hotkeys=(pygame.K_ESCAPE,), modal=True)
    return Node(
        (key, "scrim"), Tint(bounds.inflate(2, 2).size, colour), centre_of(bounds), Layer.DIALOG, control
    )


class Dialog:
    """A titled panel. `body` is the room for its contents."""

    def __init__(
        self,
        key: str,
        title: str,
        body_size: tuple[float, float],
        centre: tuple[float, float],
        within: FRect | None = None,
    ) -> None:
        self._key = key
        self._title = title
        size = body_size[0] + 2 * DIALOG_PADDING, body_size[1] + _TITLE_HEIGHT + DIALOG_PADDING
        self.box = FRect((0, 0), size).move_to(center=centre)
        if within:
            self.box.clamp_ip(within.inflate(-theme.GAP, -theme.GAP))
        self.body = FRect((self.box.x + DIALOG_PADDING, self.box.y + _TITLE_HEIGHT), body_size)

    def nodes(self) -> Iterator[Node]:
        yield Node(
            self._key,
            _Frame(self.box.size, theme.SOLID_PANEL, theme.BRASS),
            centre_of(self.box),
            Layer.DIALOG,
            Control(),
        )
        line = FRect(self.body.x, self.box.y + 8, self.body.w, _TITLE_HEIGHT - 10)
        yield Node((self._key, "title"), _Title(line.size, self._title), centre_of(line), Layer.DIALOG)

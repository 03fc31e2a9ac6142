"""The controls beside the paper: colours, the eraser, widths, and taking strokes back."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.core.strokes import COLOURS, PEN_WIDTHS, InkColour, Nib, Width
from game.rules.survivor.challenges.drawing import EDGE
from game.rules.survivor.challenges.sos import BLANK_PAPER
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Round
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.games.survivor.challenges.ink import PAPER_COLOUR
from scenes.games.survivor.challenges.pen import Pen

_GAP = 6
_SAMPLE_WIDTHS: dict[Width, float] = {"fine": 3, "medium": 9, "broad": 18}
_ERASER = (
    '<g transform="rotate(-40 15 15)" stroke="#2b2118" stroke-width="1.5">'
    '<rect x="3" y="9" width="24" height="12" rx="3" fill="#f29aa8"/>'
    '<rect x="12" y="9" width="15" height="12" rx="1" fill="#5b8fd6"/></g>'
)


@dataclass(frozen=True)
class _Swatch(Round):
    """The chosen one is larger, and has a ring."""

    colour: InkColour
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.area.center
        if self.chosen:
            canvas.disc(middle, self.corner, theme.NIGHT, theme.CREAM, 3)
        canvas.disc(middle, self.corner - 5, COLOURS[self.colour], theme.MUTED, 1.2)
        if self.colour == "eraser":
            canvas.shapes(_ERASER, FRect(0, 0, 30, 30).move_to(center=middle))


@dataclass(frozen=True)
class _Sample(Picture):
    """A short line as a nib would make it."""

    nib: Nib
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        (w, h), sheet = self.size, canvas.area.inflate(-10, -10)
        if self.chosen:
            canvas.box(canvas.area, theme.NIGHT, self.corner, theme.CREAM, 3)
        canvas.box(sheet, theme.FADED_INK if self.nib.erases else PAPER_COLOUR, 5, theme.MUTED)
        pen = f'stroke="{COLOURS[self.nib.colour]}" stroke-width="{_SAMPLE_WIDTHS[self.nib.width]}"'
        wave = f"M{w * 0.22},{h / 2} q{w * 0.14},-7 {w * 0.28},0 t{w * 0.28},0"
        canvas.shapes(f'<path d="{wave}" fill="none" stroke-linecap="round" {pen}/>', canvas.area)


@dataclass(frozen=True)
class _Outline(Round):
    margin = 2
    colour: InkColour

    def paint(self, canvas: Canvas) -> None:
        edge = theme.FADED_INK if self.colour == "eraser" else COLOURS[self.colour]
        canvas.disc(canvas.area.center, self.corner + 1, "#00000000", PAPER_COLOUR, 3.4)
        canvas.disc(canvas.area.center, self.corner, "#00000000", edge, 1.4)


def nib_outline(nib: Nib, square: FRect, at: Vector2) -> Node:
    """Follows the pointer, to show how much the nib will cover."""
    side = round(nib.diameter * square.w / EDGE) + 2
    return Node("nib", _Outline((side, side), nib.colour), Pose(*at), Layer.CONTROLS)


def tools(pen: Pen, box: FRect, last: tuple[str, Control] | None) -> Iterator[Node]:
    """`last` is the key and the control of a Done button, if there is one."""
    rows = Column(box, _GAP)
    colours, widths, buttons = (rows.take(height) for height in (46, 42, box.h - 88 - 2 * _GAP))
    yield from _colours(pen, colours)
    yield from _widths(pen, widths)
    blank = "" if pen.strokes else BLANK_PAPER
    undo, clear, *done = columns(buttons, 3 if last else 2, _GAP)
    control = Control(pen.undo, blank, "Take back the last stroke (Z)", hotkeys=(pygame.K_z,))
    yield button("undo-stroke", "Undo", undo, Layer.CONTROLS, control)
    yield button("clear-paper", "Clear", clear, Layer.CONTROLS, Control(pen.clear, blank))
    if last:
        yield button(last[0], "Done", done[0], Layer.CONTROLS, last[1])


def _colours(pen: Pen, box: FRect) -> Iterator[Node]:
    for number, (colour, place) in enumerate(zip(COLOURS, columns(box, len(COLOURS), 0), strict=True), 1):
        key = "e" if colour == "eraser" else str(number)
        choose = partial(_choose, pen, Nib(colour, pen.nib.width))
        control = Control(choose, tip=f"{colour.capitalize()} ({key.upper()})", hotkeys=(ord(key),))
        face = _Swatch((box.h, box.h), colour, colour == pen.nib.colour)
        yield Node(("colour", colour), face, centre_of(place), Layer.CONTROLS, control)


def _widths(pen: Pen, box: FRect) -> Iterator[Node]:
    """W chooses the width after the present one."""
    widths = [*PEN_WIDTHS]
    for index, place in enumerate(columns(box, len(widths), _GAP)):
        nib, hotkeys = (
            Nib(pen.nib.colour, widths[index]),
            (pygame.K_w,) * (widths[index - 1] == pen.nib.width),
        )
        control = Control(partial(_choose, pen, nib), tip=f"{nib.width.capitalize()} (W)", hotkeys=hotkeys)
        face = _Sample(place.size, nib, nib == pen.nib)
        yield Node(("width", nib.width), face, centre_of(place), Layer.CONTROLS, control)


def _choose(pen: Pen, nib: Nib) -> None:
    pen.nib = nib

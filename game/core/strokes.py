"""Pen strokes, and their colours and widths. The names of those are part of the save format."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

InkColour = Literal["black", "brown", "red", "orange", "yellow", "green", "blue", "eraser"]
Width = Literal["fine", "medium", "broad"]

COLOURS: dict[InkColour, str] = {
    "black": "#2b2118",
    "brown": "#8d5a2b",
    "red": "#d6362b",
    "orange": "#f08a24",
    "yellow": "#f2c718",
    "green": "#3c9a48",
    "blue": "#2a76d2",
    "eraser": "#fffdf6",
}
"""The eraser paints in the colour of the paper."""
PEN_WIDTHS: dict[Width, float] = {"fine": 2.6, "medium": 7, "broad": 18}
ERASER_WIDTHS: dict[Width, float] = {"fine": 9, "medium": 18, "broad": 36}
"""In the units of the points, as are the pen's."""

Point = tuple[int, int, int]
"""Across, down, and the tick at which the pen reached it."""
Points = tuple[Point, ...]
Drawing = tuple[Points, ...]
"""The points of each stroke. Saves keep the nibs beside it."""


class Nib(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a stroke is made with."""

    colour: InkColour = "black"
    width: Width = "fine"

    @property
    def erases(self) -> bool:
        return self.colour == "eraser"

    @property
    def diameter(self) -> float:
        return (ERASER_WIDTHS if self.erases else PEN_WIDTHS)[self.width]


PLAIN = Nib()


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    points: Points
    nib: Nib = PLAIN


Strokes = tuple[Stroke, ...]
"""In the order drawn. Each covers those before it."""


def with_nibs(drawing: Drawing, nibs: Sequence[Nib] = ()) -> Strokes:
    """Strokes past the last of `nibs` are plain."""
    return tuple(Stroke(points, nibs[n] if n < len(nibs) else PLAIN) for n, points in enumerate(drawing))


def points_and_nibs(strokes: Iterable[Stroke]) -> tuple[Drawing, tuple[Nib, ...]]:
    """The reverse of `with_nibs`. Plain nibs at the end are left out, so a plain drawing has none."""
    drawing, nibs = [], []
    for stroke in strokes:
        drawing.append(stroke.points)
        nibs.append(stroke.nib)
    while nibs and nibs[-1] == PLAIN:
        nibs.pop()
    return tuple(drawing), tuple(nibs)

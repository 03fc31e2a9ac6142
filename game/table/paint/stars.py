"""A scenario's stars. One that is not earned is hollow, so the two differ by more than colour."""

from collections.abc import Sequence
from math import cos, pi, sin

from pygame import FRect

from game.table import theme
from game.table.arrange import row
from game.table.paint import art
from game.table.paint.canvas import Canvas

_RADII = (33, 15.5)
_POINTS = " ".join(
    f"{36 + _RADII[n % 2] * sin(n * pi / 5):.1f},{39 - _RADII[n % 2] * cos(n * pi / 5):.1f}"
    for n in range(10)
)
_SHAPE = f'points="{_POINTS}" stroke-width="5" stroke-linejoin="round"'
_EARNED = f'fill="{theme.LEGAL_GLOW}" stroke="#fff0b8"'
_HOLLOW = f'fill="{theme.NIGHT}" stroke="{theme.BRASS}"'


def paint_star(canvas: Canvas, box: FRect, *, earned: bool) -> None:
    canvas.art(art.document(f"<polygon {_SHAPE} {_EARNED if earned else _HOLLOW}/>", 72, 72), box)


def paint_stars(canvas: Canvas, earned: Sequence[bool], box: FRect, align: float = 0.5) -> None:
    """A row as high as `box`."""
    for each, at in zip(earned, row(box, len(earned), box.h, 2, align), strict=True):
        paint_star(canvas, box.move_to(w=box.h, centerx=at.x), earned=each)

"""Each tribe's shape, which tells its heroes and its claims apart without their colour."""

from pygame import FRect

from game.table import theme
from game.table.paint.canvas import Canvas, Point
from game.table.theme import Colour

_SHAPES = (
    '<circle r="9.5"',
    '<rect x="-8.5" y="-8.5" width="17" height="17" rx="1"',
    '<path d="M0,-13 L12.5,0 L0,13 L-12.5,0 Z"',
    '<path d="M-13.5,-8.5 H13.5 L0,15.5 Z"',
)
_REACH = 17


def paint_badge(
    canvas: Canvas, tribe: int, centre: Point, fill: Colour = theme.CREAM, scale: float = 1
) -> None:
    """At a scale of 1 it holds a digit."""
    box = FRect(0, 0, 2 * _REACH, 2 * _REACH).scale_by(scale).move_to(center=centre)
    placed = f'transform="scale({scale}) translate({_REACH} {_REACH})"'
    canvas.shapes(f'{_SHAPES[tribe]} {placed} fill="{fill}" stroke="{theme.INK}"/>', box)

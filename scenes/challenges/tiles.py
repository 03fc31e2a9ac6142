"""The pictures that a challenge is chosen by."""

from dataclasses import dataclass

from pygame import FRect

from game.table import theme
from game.table.arrange import Column, split
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.stars import paint_stars
from game.table.theme import Colour, Style, faded, mix

_PLAIN, _WON = ("#241917f0", "#150e0ef0"), ("#4a3520f4", "#241711f4")
_NAME = Style("bold", 16)
_STARS, _LINE, _INSET = 18, 22, 7
_TALLEST_ROW = 90
"""A taller tile has its name under its picture."""


def paint_tile(canvas: Canvas, *, lit: bool) -> None:
    canvas.box(canvas.area, _WON if lit else _PLAIN, 8, theme.GOLD if lit else faded(theme.BRASS, 0.45), 1.2)


def paint_medallion(canvas: Canvas, name: str, box: FRect, colour: Colour) -> None:
    """Art on a lit disc, as large as fits in `box`."""
    side = min(box.size)
    fill = mix(colour, theme.CREAM, 0.35), mix(colour, theme.NIGHT, 0.6)
    canvas.disc(box.center, side / 2, fill, theme.BRASS, 1.5)
    canvas.art(
        art.dressed(art.source(name), colour),
        FRect(0, 0, 0.78 * side, 0.78 * side).move_to(center=box.center),
        shadow=1.5,
    )


@dataclass(frozen=True)
class ScenarioTile(Picture):
    name: str
    art: str
    colour: Colour
    stars: tuple[bool, ...]
    lit: bool
    best: str = ""

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.area.inflate(-2 * _INSET, -2 * _INSET)
        if upright := inside.h > _TALLEST_ROW:
            picture, name, foot = map(Column(inside, 2).take, (inside.h - _LINE - _STARS - 4, _LINE, _STARS))
        else:
            picture, words = split(inside, min(inside.h, 0.3 * inside.w), 0, gap=_INSET)
            name, foot = map(Column(words, 0).take, (words.h - _STARS, _STARS))
        paint_tile(canvas, lit=self.lit)
        paint_medallion(canvas, self.art, picture, self.colour)
        canvas.paragraph(self.name, _NAME, name, "centre" if upright else "left")
        paint_stars(canvas, self.stars, foot, 0.5 if upright else 0)
        canvas.text(self.best, theme.COUNTER.coloured(theme.GOLD), foot, "right")

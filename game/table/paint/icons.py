"""Icons inside a larger picture: alone, heaped so that they can be counted, or each with a number."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.table import theme
from game.table.arrange import row
from game.table.paint import art
from game.table.paint.caching import surface_cache
from game.table.paint.canvas import Canvas, Point
from game.table.paint.lettering import largest
from game.table.paint.text import line_height, width_of
from game.table.theme import Colour, Style

Shade = tuple[Colour, float]
Tally = tuple[tuple[str, str], ...]
"""Pairs of an icon's art and the words beside it. Either may be empty."""

UNSHADED: Shade = ("#000000", 0)
_TALLY_GAP = 4


@surface_cache(maxsize=512)
def _icon(name: str, pixels: int, shade: Shade) -> Surface:
    svg = art.source(name)
    return art.rasterise(art.tinted(svg, *shade) if shade[1] else svg, (pixels, pixels))


def stamp(canvas: Canvas, name: str, centre: Point, side: float, shade: Shade = UNSHADED) -> None:
    """Like `Canvas.art`, but cached, since counters are repainted whenever they change."""
    canvas.place(_icon(name, round(side * canvas.scale), shade), centre)


def heap(canvas: Canvas, names: Sequence[str], box: FRect, align: float = 0) -> None:
    """A row as high as `box`, overlapping once it no longer fits."""
    for name, at in zip(names, row(box, len(names), box.h, 0, align), strict=True):
        stamp(canvas, name, (at.x, at.y), box.h)


def tally_width(tally: Tally, side: float, style: Style = theme.COUNTER) -> float:
    return sum(side * bool(name) + width_of(words, style) + _TALLY_GAP for name, words in tally) - _TALLY_GAP


def paint_tally(
    canvas: Canvas, tally: Tally, box: FRect, style: Style = theme.COUNTER, align: float = 0.5
) -> None:
    """Each number and then its icon, which is as high as `box`."""

    def fits(style: Style) -> bool:
        return line_height(style) <= box.h and tally_width(tally, box.h, style) <= box.w

    style = largest(style, fits, shrink=False)
    left = box.x + (box.w - tally_width(tally, box.h, style)) * align
    for name, words in tally:
        width = width_of(words, style)
        canvas.text(words, style, FRect(left, box.y, width + 1, box.h), "left")
        if name:
            stamp(canvas, name, (left + width + box.h / 2 + 1, box.centery), box.h)
        left += width + box.h * bool(name) + _TALLY_GAP

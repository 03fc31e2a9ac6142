"""Painting strokes: a finished drawing as one picture, and a growing one as many small ones."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.core.strokes import COLOURS, Nib, Points, Stroke, Strokes
from game.rules.survivor.challenges.drawing import EDGE
from game.table.nodes import Node, Pose
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer
from scenes.games.survivor.challenges.curves import NEIGHBOURS, Bend, bends

PAPER_COLOUR = COLOURS["eraser"]
_RUN = 24
_THINNEST = 1.3
"""In table units, so that a fine line still shows on a small drawing."""
_DOT = 1.4
"""How much wider a lone dot is than a fine line."""


@dataclass(frozen=True)
class FinishedDrawing(Picture):
    """Strokes on a square of plain paper. `render(scale)` gives it as a surface of any size."""

    strokes: Strokes

    def paint(self, canvas: Canvas) -> None:
        paint_drawing(canvas, self.strokes, canvas.area)


def paint_drawing(canvas: Canvas, strokes: Strokes, square: FRect) -> None:
    """Fills `square` with paper, and paints the strokes on it."""
    scale = square.w / EDGE
    canvas.surface.fill(PAPER_COLOUR, canvas.pixels(square))
    canvas.shapes("".join(_svg(bends(each.points), each.nib, scale, 0) for each in strokes), square)


def _svg(curve: Sequence[Bend], nib: Nib, scale: float, origin: complex) -> str:
    def place(at: complex) -> str:
        at = at * scale - origin
        return f"{at.real:.2f},{at.imag:.2f}"

    colour, width = COLOURS[nib.colour], _line_width(nib, scale)
    if len({bend.corner for bend in curve}) == 1:  # The SVG reader gives a line of no length no round caps.
        radius = width / 2 * (_DOT if nib.width == "fine" and not nib.erases else 1)
        return f'<circle transform="translate({place(curve[0].corner)})" r="{radius}" fill="{colour}"/>'
    # The SVG reader draws spikes at a sharp join, so the line ends there and begins again.
    path = " L".join(
        f"{place(bend.start)} {'M' if bend.is_sharp else f'Q{place(bend.corner)} '}{place(bend.end)}"
        for bend in curve
    )
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="M{path}" fill="none" {pen}/>'


def _line_width(nib: Nib, scale: float) -> float:
    return max(_THINNEST, nib.diameter * scale)


@dataclass(frozen=True)
class _Run(Picture):
    svg: str

    def paint(self, canvas: Canvas) -> None:
        canvas.shapes(self.svg, canvas.area)


@lru_cache(maxsize=1024)
def _run(points: Points, first: int, nib: Nib, side: float) -> tuple[_Run, FRect]:
    """The picture of the run that begins at `points[first]`, and its box, which stays on the paper."""
    curve, scale = bends(points)[first : first + _RUN + 1], side / EDGE
    places, reach = [at * scale for bend in curve for at in bend], _line_width(nib, scale) * _DOT / 2 + 1
    xs, ys = [at.real for at in places], [at.imag for at in places]
    left, top = math.floor(min(xs) - reach), math.floor(min(ys) - reach)
    box = FRect(left, top, math.ceil(max(xs) + reach) - left, math.ceil(max(ys) + reach) - top)
    box = box.clip(0, 0, side, side)
    return _Run(box.size, _svg(curve, nib, scale, complex(*box.topleft))), box


def ink(key: Hashable, strokes: Strokes, square: FRect) -> Iterator[Node]:
    """Each short run is a picture of its own, so a growing line repaints little."""
    for number, stroke in enumerate(strokes):
        for start in range(0, max(1, len(stroke.points) - 1), _RUN):
            before = min(start, NEIGHBOURS)
            points = stroke.points[start - before : start + _RUN + 1 + NEIGHBOURS]
            run, box = _run(points, before, stroke.nib, square.w)
            yield Node((key, number, start), run, Pose(*box.center).moved(*square.topleft), Layer.PIECES)


def part_way(strokes: Strokes, tick: float) -> Strokes:
    """The drawing between two ticks: the points of the later one appear in turn."""
    whole, share = divmod(tick, 1)
    ticks = [point[2] for stroke in strokes for point in stroke.points]
    left = sum(each <= whole for each in ticks) + round(share * ticks.count(int(whole) + 1))
    shown = []
    for stroke in strokes:
        if left > 0:
            shown.append(Stroke(stroke.points[:left], stroke.nib))
        left -= len(stroke.points)
    return tuple(shown)

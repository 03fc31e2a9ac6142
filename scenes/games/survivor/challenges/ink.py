"""Strokes as smooth lines. Each short run is a picture of its own, so a growing line repaints little."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pygame import FRect

from game.rules.survivor.challenges.drawing import EDGE, Drawing, Stroke
from game.table.nodes import Node, Pose
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer

INSET = 8
"""From the paper's edge to the furthest that the pen goes."""
_RUN, _NIB, _ROUNDING = 24, 3.6, 6
_DOT_RADIUS = 2.8
_COLOUR = "#2b2118"
Spot = tuple[float, float]


@dataclass(frozen=True)
class _Line(Picture):
    points: tuple[Spot, ...]

    def paint(self, canvas: Canvas) -> None:
        """Corners are rounded over a short way only, so that a box stays a box."""
        if len(set(self.points)) == 1:  # The SVG reader gives a line of no length no round caps.
            canvas.disc(self.points[0], _DOT_RADIUS, _COLOUR)
            return
        path = "M{},{}".format(*self.points[0])
        for (before, corner), after in zip(pairwise(self.points), self.points[2:], strict=False):
            path += " L{},{} Q{},{} {},{}".format(*_toward(corner, before), *corner, *_toward(corner, after))
        path += " L{},{}".format(*self.points[-1])
        pen = f'stroke="{_COLOUR}" stroke-width="{_NIB}" stroke-linecap="round" stroke-linejoin="round"'
        canvas.shapes(f'<path d="{path}" fill="none" {pen}/>', canvas.area)


def _toward(start: Spot, end: Spot) -> Spot:
    across, down = end[0] - start[0], end[1] - start[1]
    share = min(0.5, _ROUNDING / (abs(across) + abs(down) or 1))
    return round(start[0] + across * share, 2), round(start[1] + down * share, 2)


@lru_cache(maxsize=512)
def _line(run: Stroke, side: float) -> tuple[_Line, float, float]:
    """A run's picture, and its centre from the paper's corner."""
    scale = (side - 2 * INSET) / EDGE
    xs, ys = ([INSET + point[axis] * scale for point in run] for axis in (0, 1))
    left, top = int(min(xs) - _NIB), int(min(ys) - _NIB)
    width, height = int(max(xs) + _NIB) + 1 - left, int(max(ys) + _NIB) + 1 - top
    points = tuple((round(x - left, 2), round(y - top, 2)) for x, y in zip(xs, ys, strict=True))
    return _Line((width, height), points), left + width / 2, top + height / 2


def ink(key: Hashable, drawing: Drawing, paper: FRect) -> Iterator[Node]:
    for number, stroke in enumerate(drawing):
        for start in range(0, max(1, len(stroke) - 1), _RUN):
            line, x, y = _line(stroke[start : start + _RUN + 1], paper.w)
            yield Node((key, number, start), line, Pose(paper.x + x, paper.y + y), Layer.PIECES)


def part_way(drawing: Drawing, tick: float) -> Drawing:
    """The drawing between two ticks: the points of the later one appear in turn."""
    whole, share = divmod(tick, 1)
    ticks = [point[2] for stroke in drawing for point in stroke]
    left = sum(each <= whole for each in ticks) + round(share * ticks.count(int(whole) + 1))
    shown = []
    for stroke in drawing:
        if left > 0:
            shown.append(stroke[:left])
        left -= len(stroke)
    return tuple(shown)

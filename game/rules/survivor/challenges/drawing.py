"""The limits of a drawing, and how much of one is on the paper at a tick."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.strokes import COLOURS, PEN_WIDTHS, Drawing, Nib, Stroke, Strokes

EDGE = 255
MOST_STROKES = 200
MOST_POINTS = 3000


def inked(strokes: Strokes, tick: int) -> Strokes:
    """As much of `strokes` as is on the paper at `tick`."""
    if not strokes or strokes[-1].points[-1][2] <= tick:
        return strokes
    begun = (stroke for stroke in strokes if stroke.points[0][2] <= tick)
    return tuple(
        Stroke(tuple(point for point in each.points if point[2] <= tick), each.nib) for each in begun
    )


def drawing_refusal(drawing: Drawing, nibs: Sequence[Nib]) -> str | None:
    if len(drawing) > MOST_STROKES:
        return f"A drawing has at most {MOST_STROKES} strokes."
    if sum(map(len, drawing)) > MOST_POINTS:
        return f"The pen is dry: a drawing has at most {MOST_POINTS} points."
    if not all(drawing) or len(nibs) > len(drawing):
        return "A stroke needs at least one point."
    return nib_refusal(nibs) or _points_refusal(drawing)


def nib_refusal(nibs: Sequence[Nib]) -> str | None:
    if any(nib.colour not in COLOURS for nib in nibs):
        return f"A stroke's colour is one of these: {', '.join(COLOURS)}."
    if any(nib.width not in PEN_WIDTHS for nib in nibs):
        return f"A stroke's width is one of these: {', '.join(PEN_WIDTHS)}."
    return None


def _points_refusal(drawing: Drawing) -> str | None:
    points = [point for stroke in drawing for point in stroke]
    # A float would be played happily, and then make the save unreadable.
    if any(type(number) is not int for point in points for number in point):
        return "Points are whole numbers."
    if not all(0 <= x <= EDGE and 0 <= y <= EDGE for x, y, _ in points):
        return f"Stay on the paper, which runs from 0 to {EDGE} each way."
    if any(later < earlier for earlier, later in pairwise((0, *(tick for _, _, tick in points)))):
        return "A drawing's ticks start from 0 and never go back."
    return None

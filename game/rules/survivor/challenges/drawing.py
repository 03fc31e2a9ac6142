"""Drawings: strokes of points, each with the tick at which the pen reached it."""

from itertools import pairwise

Point = tuple[int, int, int]
"""Across, down, and the tick."""
Stroke = tuple[Point, ...]
Drawing = tuple[Stroke, ...]

EDGE = 255
MOST_STROKES = 100
MOST_POINTS = 1500


def inked(drawing: Drawing, tick: int) -> Drawing:
    """As much of `drawing` as is on the paper at `tick`."""
    begun = (stroke for stroke in drawing if stroke[0][2] <= tick)
    return tuple(tuple(point for point in stroke if point[2] <= tick) for stroke in begun)


def drawing_refusal(drawing: Drawing) -> str | None:
    if len(drawing) > MOST_STROKES:
        return f"A drawing has at most {MOST_STROKES} strokes."
    points = [point for stroke in drawing for point in stroke]
    if len(points) > MOST_POINTS:
        return f"The pen is dry: a drawing has at most {MOST_POINTS} points."
    if not all(drawing):
        return "A stroke needs at least one point."
    # A float would be played happily, and then make the save unreadable.
    if any(type(number) is not int for point in points for number in point):
        return "Points are whole numbers."
    if not all(0 <= x <= EDGE and 0 <= y <= EDGE for x, y, _ in points):
        return f"Stay on the paper, which runs from 0 to {EDGE} each way."
    if any(later < earlier for earlier, later in pairwise((0, *(tick for _, _, tick in points)))):
        return "A drawing's ticks start from 0 and never go back."
    return None

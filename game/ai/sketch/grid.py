"""The paper as a grid of cells, one for each whole-number point, and the shapes that are made of them."""

import math
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.sketch import CANVAS

Shape: TypeAlias = NDArray[np.bool_]
"""Indexed by x and then y."""
Cells: TypeAlias = NDArray[np.intp]
"""A row of x and y for each cell along a line."""


def empty() -> Shape:
    return np.zeros((CANVAS + 1, CANVAS + 1), bool)


def cells_along(points: Cells) -> Cells:
    """The line through `points`, in steps of one cell."""
    steps = np.abs(np.diff(points, axis=0)).max(axis=1, initial=1)
    reached = np.concatenate(([0], steps.cumsum()))
    along = np.arange(reached[-1] + 1)
    return np.column_stack([np.interp(along, reached, axis) for axis in points.T]).round().astype(np.intp)


def shape_of(cells: Cells) -> Shape:
    shape = empty()
    shape[cells[:, 0], cells[:, 1]] = True
    return shape


def within(shape: Shape, cells: Cells) -> NDArray[np.bool_]:
    return shape[cells[:, 0], cells[:, 1]]


def grown(shape: Shape, radius: float) -> Shape:
    """Every cell that is within `radius` of the shape."""
    result, column, height = empty(), shape.copy(), 0
    for across in range(int(radius), -1, -1):
        while height < int(math.sqrt(radius**2 - across**2)):
            height += 1
            column[:, height:] |= shape[:, :-height]
            column[:, :-height] |= shape[:, height:]
        result[across:] |= column[: len(column) - across]
        result[: len(column) - across] |= column[across:]
    return result


def shrunk(shape: Shape, radius: float) -> Shape:
    """Every cell that is more than `radius` inside the shape. The paper's edge is not an edge of it."""
    return ~grown(~shape, radius)


def borders(shape: Shape) -> Iterator[Cells]:
    """Each loop round the shape or round a hole in it, anticlockwise from its top."""
    padded = np.pad(shape, 1)
    onward: dict[tuple[int, int], list[tuple[int, int]]] = {}
    # For each side of a cell: where its neighbour lies, and the corners that the side runs from and to.
    for (right, down), start, end in (
        ((0, -1), (1, 0), (0, 0)),
        ((-1, 0), (0, 0), (0, 1)),
        ((0, 1), (0, 1), (1, 1)),
        ((1, 0), (1, 1), (1, 0)),
    ):
        exposed = shape & ~np.roll(padded, (-right, -down), (0, 1))[1:-1, 1:-1]
        for x, y in np.argwhere(exposed).tolist():
            onward.setdefault((x + start[0], y + start[1]), []).append((x + end[0], y + end[1]))
    for corner in sorted(onward, key=lambda corner: corner[::-1]):
        loop = [corner]
        while onward[loop[-1]]:
            loop.append(onward[loop[-1]].pop())
        if len(loop) > 1:
            yield np.minimum(loop, CANVAS)

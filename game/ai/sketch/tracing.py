"""Turning an outline's SVG shapes into lines for a pen to follow."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import TypeAlias

import numpy as np
import svgelements as svg
from numpy.typing import NDArray

from game.ai.sketch.outline import Outline
from game.core.openmoji import openmoji

Line: TypeAlias = NDArray[np.complex128]
"""Points as x + iy, so that one multiplication turns and scales them."""

_CURVE = np.linspace(0, 1, 17)
_GAP = 0.012
"""Between points, as a share of the picture's size, as are the next two."""
_JOIN = 0.012
_SHORTEST = 0.02


@cache
def traced(outline: Outline) -> tuple[Line, ...]:
    """Evenly spaced points along every line, centred on zero, with the picture's longer side 1."""
    lines = [line for shape in _shapes(outline) for line in _lines(shape)]
    every = np.concatenate(lines)
    centre, size = bounds(every)
    lines = _joined([(line - centre) / size for line in lines])
    return tuple(_evenly(line) for line in lines if length(line) >= _SHORTEST)


def bounds(points: Line) -> tuple[complex, float]:
    """The centre and the longer side of the box around the points."""
    low, high = complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())
    return (low + high) / 2, max((high - low).real, (high - low).imag)


def length(line: Line) -> float:
    return float(np.abs(np.diff(line)).sum())


def _shapes(outline: Outline) -> Iterator[svg.Shape]:
    if outline.emoji:
        picture = svg.SVG.parse(BytesIO(openmoji(outline.emoji).read_bytes()))
        yield from picture.get_element_by_id("line").select(lambda part: isinstance(part, svg.Shape))
    if outline.path:
        yield svg.Path(outline.path)
    for x, y, *radii in outline.rings:
        yield svg.Ellipse(x, y, radii[0], radii[-1])


def _lines(shape: svg.Shape) -> Iterator[Line]:
    for subpath in abs(svg.Path(shape)).as_subpaths():
        pieces = [np.asarray(piece.npoint(_CURVE)) for piece in subpath if not isinstance(piece, svg.Move)]
        if pieces:
            yield np.concatenate(pieces) @ np.array([1, 1j])


def _joined(lines: list[Line]) -> list[Line]:
    """Vector art breaks a contour into pieces where a person would keep the pen down."""
    joined: list[Line] = []
    for line in lines:
        if joined and abs(joined[-1][-1] - line[0]) < _JOIN < abs(joined[-1][-1] - joined[-1][0]):
            joined[-1] = np.concatenate((joined[-1], line))
        else:
            joined.append(line)
    return joined


def _evenly(line: Line) -> Line:
    along = np.concatenate(([0], np.abs(np.diff(line)).cumsum()))
    return np.interp(np.linspace(0, along[-1], int(along[-1] / _GAP) + 4), along, line)

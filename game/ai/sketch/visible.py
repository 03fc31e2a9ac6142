"""What can be seen of a drawing in colour, as the bare lines that the recogniser knows.

Erased ink is cut out. Colouring-in is replaced by its border, where no line already shows that.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.sketch import Drawing
from game.ai.sketch.grid import Cells, Shape, borders, cells_along, empty, grown, shape_of, shrunk, within
from game.core.strokes import PLAIN, InkColour, Nib, Stroke

_GAP = 4
"""Strokes that are under twice this far apart colour in what lies between them."""
_DEPTH, _DEEP_SHARE = 3, 0.5
"""A stroke is colouring-in if, for this share of its length, its colour goes on this far beyond its sides."""
_LEAST_DEPTH = 7
"""From the middle of the stroke, so that a few fine lines side by side are not taken for colouring-in."""
_COVERED_DEPTH = 7
"""A line that lies this far under colouring-in is gone. One nearer its border still shows as that border."""
_NEAR_A_LINE = 12
_SHORTEST_PIECE, _SHORTEST_BORDER = 6, 40


class _Line(NamedTuple):
    order: int
    cells: Cells
    nib: Nib


class _Patch(NamedTuple):
    """All that is coloured in with one colour."""

    order: int
    shape: Shape
    middle: Shape
    """Where it hides earlier lines."""


def readings(strokes: Sequence[Stroke]) -> list[Drawing]:
    """All that is visible, then only the thinnest lines, and then only the black ones if there are any.

    People outline in a thin or black pen, and use the others for shading and scenery.
    """
    lines, patches = _lines_and_patches(strokes)
    least = min((line.nib.diameter for line in lines), default=0)
    thinnest = [line for line in lines if line.nib.diameter == least]
    black = [line for line in lines if line.nib.colour == "black"]
    everything = sorted((*lines, *_borders(patches, lines)), key=lambda line: line.order)
    return [
        tuple(tuple((x, y) for x, y in line.cells.tolist()) for line in reading)
        for reading in (everything, thinnest, black or thinnest)
    ]


def _lines_and_patches(strokes: Sequence[Stroke]) -> tuple[list[_Line], list[_Patch]]:
    """As much of each as can be seen."""
    lines = [
        _Line(order, cells_along(np.array(stroke.points)[:, :2]), stroke.nib)
        for order, stroke in enumerate(strokes)
    ]
    lines, erased_since = _without_erasers(lines)
    lines, patches = _without_colouring(lines, erased_since)
    pieces = (
        piece
        for line in lines
        for piece in _pieces(line, erased_since[line.order] | _covered(patches, line.order), _SHORTEST_PIECE)
    )
    return [*pieces], patches


def _inked(line: _Line) -> Shape:
    return grown(shape_of(line.cells), line.nib.diameter / 2)


def _without_erasers(lines: Sequence[_Line]) -> tuple[list[_Line], dict[int, Shape]]:
    """The pen's lines, and by the order of each, all that has been erased since it was drawn."""
    erased, erased_since = empty(), {}
    for line in reversed(lines):
        if line.nib.erases:
            erased = erased | _inked(line)
        else:
            erased_since[line.order] = erased
    return [line for line in lines if not line.nib.erases], erased_since


def _without_colouring(
    lines: Sequence[_Line], erased_since: dict[int, Shape]
) -> tuple[list[_Line], list[_Patch]]:
    """The lines that are not colouring-in, and the patches that the others make."""
    by_colour: dict[InkColour, list[_Line]] = {}
    for line in lines:
        if line.nib != PLAIN:  # The recogniser has learnt from scribbles in plain ink.
            by_colour.setdefault(line.nib.colour, []).append(line)
    colouring, patches = set[int](), []
    for alike in by_colour.values():
        inked = {line.order: _inked(line) for line in alike}
        solid = _closed([*inked.values()])
        deep = {
            nib: shrunk(solid, max(nib.diameter / 2 + _DEPTH, _LEAST_DEPTH))
            for nib in {line.nib for line in alike}
        }
        if found := [line.order for line in alike if within(deep[line.nib], line.cells).mean() > _DEEP_SHARE]:
            colouring.update(found)
            left = _closed([inked[each] & ~erased_since[each] for each in found])
            patches.append(_Patch(found[0], left, shrunk(left, _COVERED_DEPTH)))
    return [line for line in lines if line.order not in colouring], patches


def _closed(shapes: Sequence[Shape]) -> Shape:
    return shrunk(grown(np.logical_or.reduce(shapes), _GAP), _GAP)


def _covered(patches: Sequence[_Patch], order: int) -> Shape:
    """What has been coloured over since the stroke of that order."""
    covered = empty()
    for patch in patches:
        if patch.order > order:
            covered |= patch.middle
    return covered


def _borders(patches: Sequence[_Patch], lines: Sequence[_Line]) -> Iterator[_Line]:
    """Less what runs beside a line, an earlier border or the paper's edge."""
    shown = (
        grown(shape_of(np.concatenate([line.cells for line in lines])), _NEAR_A_LINE) if lines else empty()
    )
    shown[[0, -1], :] = shown[:, [0, -1]] = True
    for patch in patches:
        hidden = shown | _covered(patches, patch.order)
        for loop in borders(patch.shape):
            if len(loop) >= _SHORTEST_BORDER:
                yield from _pieces(_Line(patch.order, loop, PLAIN), hidden, _SHORTEST_BORDER)
        shown |= grown(patch.shape & ~shrunk(patch.shape, 1), _NEAR_A_LINE)


def _pieces(line: _Line, hidden: Shape, shortest: int) -> list[_Line]:
    """The stretches that are not hidden, less any crumbs."""
    gone = within(hidden, line.cells)
    if not gone.any():
        return [line]
    stretches = np.flatnonzero(np.diff(gone, prepend=True, append=True)).reshape(-1, 2)
    return [
        line._replace(cells=line.cells[start:stop]) for start, stop in stretches if stop - start >= shortest
    ]

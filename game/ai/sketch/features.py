"""What the network sees: a grid that says which way the lines run in each cell, and where they end.

The order and direction of the strokes leave no trace in it.
"""

from collections.abc import Sequence

import numpy as np

from game.ai.sketch.ink import Floats, Ink

GRID = 24
SLOPES = 4
CHANNELS = SLOPES + 1
_MARGIN = 1.0
_SAMPLE_GAP = 0.8
"""In cells, as is the margin."""
_END_WEIGHT = 0.5


def grids(inks: Sequence[Ink]) -> Floats:
    """One `GRID` x `GRID` x `CHANNELS` picture for each drawing. Training needs them by the batch."""
    sizes = np.array([len(ink) for ink in inks])
    owner = np.repeat(np.arange(len(inks)), sizes)
    rows = np.concatenate(inks)
    points = _centred(rows[:, :2], sizes)
    ends = np.flatnonzero(rows[:, 2] + np.roll(rows[:, 2], -1))

    heads = np.flatnonzero(rows[:, 2] == 0)
    steps = points[heads] - points[heads - 1]
    lengths = np.hypot(*steps.T)
    slopes = np.arctan2(steps[:, 1], steps[:, 0]) * (SLOPES / np.pi)
    counts = (lengths / _SAMPLE_GAP).astype(int) + 1
    line = np.repeat(np.arange(len(heads)), counts)
    back = (np.arange(len(line)) - (counts.cumsum() - counts)[line] + 0.5) / counts[line]
    samples = points[heads][line] - steps[line] * back[:, None]

    # A line between two slopes is shared by both, as a point between cells is shared by four.
    lower, blend = np.floor(slopes).astype(int)[line], (slopes % 1)[line]
    weight, first = (lengths / counts)[line], owner[heads][line] * GRID * GRID * CHANNELS
    spots = np.concatenate((samples, samples, points[ends]))
    planes = np.concatenate(
        (first + lower % SLOPES, first + (lower + 1) % SLOPES, owner[ends] * GRID * GRID * CHANNELS + SLOPES)
    )
    amounts = np.concatenate((weight * (1 - blend), weight * blend, np.full(len(ends), _END_WEIGHT)))
    column, row = spots.astype(int).T
    right, down = spots[:, 0] - column, spots[:, 1] - row
    cells = planes + (row * GRID + column) * CHANNELS
    totals = np.zeros(len(inks) * GRID * GRID * CHANNELS, np.float32)
    for below, share in ((0, amounts * (1 - down)), (GRID, amounts * down)):
        np.add.at(totals, cells + below * CHANNELS, (share * (1 - right)).astype(np.float32))
        np.add.at(totals, cells + (below + 1) * CHANNELS, (share * right).astype(np.float32))
    # The root keeps a scribbled-in patch from drowning the outline.
    return np.sqrt(totals).reshape(len(inks), GRID, GRID, CHANNELS)


def _centred(points: Floats, sizes: np.ndarray) -> Floats:
    """Each drawing's points in cells, filling the grid with its proportions kept."""
    firsts = sizes.cumsum() - sizes
    low, high = np.minimum.reduceat(points, firsts), np.maximum.reduceat(points, firsts)
    scale = (GRID - 1 - 2 * _MARGIN) / np.maximum((high - low).max(axis=1, keepdims=True), 1)
    centred: Floats = (points - np.repeat((low + high) / 2, sizes, axis=0)) * np.repeat(scale, sizes, axis=0)
    return centred + np.float32((GRID - 1) / 2)

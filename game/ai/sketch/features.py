"""What the network sees: a grid that says how the lines run in each cell, and how the pen moved there."""

from collections.abc import Sequence

import numpy as np

from game.ai.sketch.ink import Floats, Ink

GRID = 32
SLOPES = 4
RIGHTWARD, DOWNWARD, LATENESS, STROKE_ENDS, FIRST_POINT, LAST_POINT = range(SLOPES, SLOPES + 6)
"""The channels after the slopes. The first three are signed: leftward, upward and early ink is negative."""
CHANNELS = LAST_POINT + 1
_MARGIN = 1.0
_SAMPLE_GAP = 0.8
"""In cells, as is the margin."""
_END_WEIGHT = 0.5
_MOTION_WEIGHT = 0.4

_Amount = tuple[int | np.ndarray, float | np.ndarray]
"""A channel and how much to add to it: one value for every spot, or one for each."""


def grids(inks: Sequence[Ink]) -> Floats:
    """One `GRID` x `GRID` x `CHANNELS` picture for each drawing. Training needs them by the batch."""
    sizes = np.array([len(ink) for ink in inks])
    owner = np.repeat(np.arange(len(inks)), sizes)
    rows = np.concatenate(inks)
    points = _centred(rows[:, :2], sizes)
    totals = np.zeros((len(inks), GRID, GRID, CHANNELS), np.float32)
    _add_lines(totals, owner, points, np.flatnonzero(rows[:, 2] == 0))
    ends = np.flatnonzero(rows[:, 2] + np.roll(rows[:, 2], -1))
    lasts = sizes.cumsum() - 1
    for marked, channel, amount in (
        (ends, STROKE_ENDS, _END_WEIGHT),
        (lasts - sizes + 1, FIRST_POINT, 1.0),
        (lasts, LAST_POINT, 1.0),
    ):
        _add(totals, owner[marked], points[marked], [(channel, amount)])
    # The root keeps a scribbled-in patch from drowning the outline.
    return np.copysign(np.sqrt(np.abs(totals)), totals, out=totals)


def _add_lines(totals: Floats, owner: np.ndarray, points: Floats, heads: np.ndarray) -> None:
    """Each line runs to one of `heads` from the point before it, and is sampled along its length."""
    steps = points[heads] - points[heads - 1]
    lengths = np.hypot(*steps.T)
    counts = (lengths / _SAMPLE_GAP).astype(int) + 1
    line = np.repeat(np.arange(len(heads)), counts)
    back = (np.arange(len(line)) - (counts.cumsum() - counts)[line] + 0.5) / counts[line]
    samples = points[heads][line] - steps[line] * back[:, None].astype(np.float32)
    picture, weight = owner[heads][line], (lengths / counts).astype(np.float32)[line]

    slopes = np.arctan2(steps[:, 1], steps[:, 0]) * (SLOPES / np.pi)
    lower, blend = np.floor(slopes).astype(int)[line], (slopes % 1)[line]
    motion = (steps * (_MOTION_WEIGHT / counts[:, None])).astype(np.float32)[line]
    whole = np.bincount(picture, weight, len(totals))
    before = (lengths.cumsum(dtype=float)[line] - lengths[line] * back) - (whole.cumsum() - whole)[picture]
    lateness = (before / np.maximum(whole, 1)[picture] - 0.5).astype(np.float32)
    amounts: list[_Amount] = [
        # A line between two slopes is shared by both.
        (lower % SLOPES, weight * (1 - blend)),
        ((lower + 1) % SLOPES, weight * blend),
        (RIGHTWARD, motion[:, 0]),
        (DOWNWARD, motion[:, 1]),
        (LATENESS, weight * lateness),
    ]
    _add(totals, picture, samples, amounts)


def _add(totals: Floats, picture: np.ndarray, spots: Floats, amounts: Sequence[_Amount]) -> None:
    """Shares what lies at each spot among the four cells around it."""
    column, row = spots.astype(int).T
    right, down = (spots - np.floor(spots)).T
    corner = (picture * GRID + row) * GRID + column
    for below, upright_share in ((0, 1 - down), (GRID, down)):
        for beside, level_share in ((0, 1 - right), (1, right)):
            cells, share = (corner + below + beside) * CHANNELS, upright_share * level_share
            for channel, amount in amounts:
                np.add.at(totals.reshape(-1), cells + channel, (share * amount).astype(np.float32))


def _centred(points: Floats, sizes: np.ndarray) -> Floats:
    """Each drawing's points in cells, filling the grid with its proportions kept."""
    firsts = sizes.cumsum() - sizes
    low, high = np.minimum.reduceat(points, firsts), np.maximum.reduceat(points, firsts)
    scale = (GRID - 1 - 2 * _MARGIN) / np.maximum((high - low).max(axis=1, keepdims=True), 1)
    centred: Floats = (points - np.repeat((low + high) / 2, sizes, axis=0)) * np.repeat(scale, sizes, axis=0)
    return centred + np.float32((GRID - 1) / 2)

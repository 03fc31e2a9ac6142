"""A drawing as one array, and the geometry that the artist, the recogniser and its training share."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ai.sketch import CANVAS, Drawing

Floats: TypeAlias = NDArray[np.float32]
Ink: TypeAlias = Floats
"""A row for each point: x, y, and 1 where the pen comes down or 0 where it is dragged."""

DATA_SET_TOLERANCE = 2.0
_LONGEST_STRETCH = 128
"""In points. A long scribble is cut up first, or simplifying would take a pass for each of its turns."""


def ink_of(strokes: Iterable[ArrayLike]) -> Ink:
    lines = [np.asarray(stroke, np.float32).reshape(-1, 2) for stroke in strokes]
    marked = [np.column_stack((line, np.arange(len(line)) == 0)) for line in lines]
    return np.concatenate(marked) if marked else np.zeros((0, 3), np.float32)


def drawing_of(ink: Ink) -> Drawing:
    strokes = np.split(np.rint(ink[:, :2]).astype(int), np.flatnonzero(ink[:, 2])[1:])
    return tuple(tuple((x, y) for x, y in stroke.tolist()) for stroke in strokes)


def span(ink: Ink) -> float:
    """The longer side of the box around the ink."""
    return float(np.ptp(ink[:, :2], axis=0).max()) if len(ink) else 0.0


def travel(ink: Ink) -> Floats:
    """How much line has been drawn on reaching each point."""
    steps = np.hypot(*(ink[1:, :2] - ink[:-1, :2]).T) * (1 - ink[1:, 2])
    return np.concatenate((np.zeros(1, np.float32), steps.cumsum()))


def beginning(ink: Ink, share: float) -> Ink:
    """The drawing as it stood when `share` of its line had been drawn."""
    drawn = travel(ink)
    wanted = share * drawn[-1]
    beyond = int(drawn.searchsorted(wanted, side="right"))
    part = ink[: beyond + 1].copy()
    if beyond < len(ink):
        overshoot = (drawn[beyond] - wanted) / (drawn[beyond] - drawn[beyond - 1])
        part[-1, :2] -= overshoot * (part[-1, :2] - part[-2, :2])
    return part


def standardised(ink: Ink) -> Ink:
    """As the data set keeps its drawings: in the top left corner, as large as fits, and simplified."""
    scaled = ink.copy()
    scaled[:, :2] = (ink[:, :2] - ink[:, :2].min(axis=0)) * (CANVAS / span(ink))
    return simplified(scaled, DATA_SET_TOLERANCE)


def simplified(ink: Ink, tolerance: float) -> Ink:
    """Ramer-Douglas-Peucker, splitting every stretch of every stroke in each pass instead of recursing."""
    points = ink[:, 0] + 1j * ink[:, 1]
    kept = (ink[:, 2] + np.roll(ink[:, 2], -1)) > 0
    kept[::_LONGEST_STRETCH] = True
    while True:
        corners, stretch = np.flatnonzero(kept), kept.cumsum() - 1
        start = points[corners[stretch]]
        chord = points[corners[np.minimum(stretch + 1, len(corners) - 1)]] - start
        along = ((points - start) * chord.conj()).real / np.maximum(np.abs(chord) ** 2, 1e-6)
        error = np.abs(points - start - along.clip(0, 1) * chord)
        worst = np.flatnonzero((error > tolerance) & (error == np.maximum.reduceat(error, corners)[stretch]))
        if not len(worst):
            return ink[np.flatnonzero(kept)]
        kept[worst[np.diff(stretch[worst], prepend=-1) > 0]] = True  # Only the first of equals in a stretch.

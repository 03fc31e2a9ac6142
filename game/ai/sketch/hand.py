"""Adds random wobble, tilt and stroke order to traced lines, so that no two sketches are alike."""

from collections.abc import Sequence

import numpy as np

from game.ai.sketch import CANVAS, Drawing
from game.ai.sketch.ink import drawing_of, ink_of, simplified
from game.ai.sketch.tracing import Line, bounds, length
from game.core.chance import Chance

MOST_POINTS = 250
_FINEST_TOLERANCE = 0.35
_FILL = 0.82
_FILL_SPREAD = 0.08
_ORDER_SPREAD = 0.45
_CLOSED = 0.02

# At a wobble of 1. Distances are shares of the picture's size, and waves are (height, radians in that size).
_TILT = 0.07
_STRETCH = 0.05
_WARP = (0.016, 6.0)
_TREMORS = ((0.006, 14.0), (0.002, 40.0))
_SLIP = 0.007


def sketched(lines: Sequence[Line], chance: Chance, wobble: float) -> Drawing:
    """Long lines tend to come first, as a person starts with the big shapes."""
    order = sorted(lines, key=lambda line: -length(line) * (1 + _either_way(chance, _ORDER_SPREAD)))
    strokes = [_shaken(_begun(line, chance), chance, wobble) for line in order]
    points = _placed(_distorted(np.concatenate(strokes), chance, wobble), chance)
    breaks = np.cumsum([len(stroke) for stroke in strokes])[:-1]
    ink = ink_of(np.split(np.column_stack((points.real, points.imag)), breaks))
    tolerance = _FINEST_TOLERANCE
    while len(sparse := simplified(ink, tolerance)) > MOST_POINTS and tolerance < CANVAS:
        tolerance *= 1.3
    return drawing_of(sparse)


def _begun(line: Line, chance: Chance) -> Line:
    """From either end, or for a loop from anywhere on it."""
    if abs(line[0] - line[-1]) < _CLOSED:
        start = chance.below(len(line) - 1)
        line = np.concatenate((line[start:-1], line[: start + 1]))
    return line[::-1] if chance.below(2) else line


def _shaken(line: Line, chance: Chance, wobble: float) -> Line:
    along = np.linspace(0, length(line), len(line))
    slip = complex(_either_way(chance, _SLIP), _either_way(chance, _SLIP))
    tremor = sum(_wave(along, chance, *wave) + 1j * _wave(along, chance, *wave) for wave in _TREMORS)
    return line + wobble * (slip + tremor)


def _distorted(points: Line, chance: Chance, wobble: float) -> Line:
    """The whole picture bends, leans and stretches together, so that lines which met still meet."""
    bend = _wave(points.imag, chance, *_WARP) + 1j * _wave(points.real, chance, *_WARP)
    stretch = points.conj() * complex(_either_way(chance, _STRETCH), _either_way(chance, _STRETCH))
    bent: Line = points + wobble * (bend + stretch)
    return bent * complex(1, wobble * _either_way(chance, _TILT))


def _placed(points: Line, chance: Chance) -> Line:
    centre, size = bounds(points)
    fill = _FILL + _either_way(chance, _FILL_SPREAD)
    room = (1 - fill) / 4
    middle = complex(0.5 + _either_way(chance, room), 0.5 + _either_way(chance, room))
    return ((points - centre) * (fill / size) + middle) * CANVAS


def _wave(along: np.ndarray, chance: Chance, height: float, pace: float) -> np.ndarray:
    phase, rate = chance.fraction() * 2 * np.pi, pace * (1 + _either_way(chance, 0.4))
    wave: np.ndarray = height * np.sin(phase + rate * along)
    return wave


def _either_way(chance: Chance, most: float) -> float:
    return most * (2 * chance.fraction() - 1)

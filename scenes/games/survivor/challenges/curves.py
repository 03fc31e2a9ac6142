"""The smooth curve through a stroke's points. `assets/phone/curves.js` does the same for phones."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.strokes import Points

_PASSES = 3
NEIGHBOURS = _PASSES + 1
_ROUNDING_ERROR = 0.4
"""Points are whole numbers, which makes a slow line shake. Each pass moves one by up to this much."""
_SHARP_TURN = math.radians(55)


class Bend(NamedTuple):
    """A quadratic curve round one point. Straight lines join it to the next. Places are `x + y * 1j`."""

    start: complex
    corner: complex
    end: complex

    @property
    def is_sharp(self) -> bool:
        return self.start == self.end


def bends(points: Points) -> list[Bend]:
    """One for each point. It depends on `NEIGHBOURS` points to each side, and on no others."""
    places = [complex(x, y) for x, y, _ in points]
    for _ in range(_PASSES):
        places = [_steadied(*three) for three in _with_neighbours(places)]
    return [_bend(*three) for three in _with_neighbours(places)]


def _with_neighbours(places: Sequence[complex]) -> list[tuple[complex, complex, complex]]:
    """An end is its own neighbour on both sides, so it stays where it is."""
    last = len(places) - 1
    return [
        (places[n - 1], at, places[n + 1]) if 0 < n < last else (at, at, at) for n, at in enumerate(places)
    ]


def _steadied(before: complex, at: complex, after: complex) -> complex:
    pull = (before + after - 2 * at) / 3
    return at + pull * min(1, _ROUNDING_ERROR / (abs(pull) or 1))


def _bend(before: complex, at: complex, after: complex) -> Bend:
    """A sharp turn is not rounded, so that a box stays a box."""
    back, on = before - at, after - at
    turn = -on * back.conjugate()
    reach = 0 if abs(math.atan2(turn.imag, turn.real)) > _SHARP_TURN else min(abs(back), abs(on))
    start, end = (at + way * min(0.5, reach / (abs(way) or 1)) for way in (back, on))
    return Bend(start, at, end)

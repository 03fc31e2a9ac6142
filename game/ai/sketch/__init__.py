"""Drawing and guessing for S.O.S.

`artist` and `recogniser` are the way in. They are cheap to import: numpy and svgelements load on first use.
"""

from collections.abc import Sequence

Drawing = Sequence[Sequence[tuple[int, int]]]
"""Strokes in the order drawn, as points on a square canvas with y down."""

CANVAS = 255
"""The largest coordinate."""

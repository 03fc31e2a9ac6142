"""How a backdrop fades: down from its top, behind a soft edge, so that only the edge is repainted."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Rect

_EDGE = 0.25
"""Of the backdrop's height."""
_STRIPS = 64


def edge_of(rect: Rect, opacity: float) -> Rect:
    """The backdrop is solid above it and unseen below. It starts above `rect`, and ends below."""
    height = round(rect.h * _EDGE)
    return rect.move_to(h=height, bottom=rect.top + round((rect.h + height) * opacity))


def strips(edge: Rect) -> Iterator[tuple[Rect, float]]:
    """Each with its opacity."""
    rows = (edge.top + edge.h * number // _STRIPS for number in range(_STRIPS + 1))
    for number, (top, bottom) in enumerate(pairwise(rows)):
        down = (number + 0.5) / _STRIPS
        yield edge.move_to(top=top, h=bottom - top), 1 - down * down * (3 - 2 * down)

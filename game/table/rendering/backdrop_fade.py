"""How a backdrop fades: down from its top, behind a soft edge, so that only the edge is repainted."""

from collections.abc import Iterator

from pygame import Rect

_EDGE = 0.25
"""Of the backdrop's height."""
_STRIPS = 64


def edge_of(rect: Rect, opacity: float) -> Rect:
    """The backdrop is solid above it and unseen below. It starts above `rect`, and ends below."""
    height = round(rect.h * _EDGE)
    return rect.move_to(h=height, bottom=rect.top + round((rect.h + height) * opacity))


def strips(edge: Rect, within: Rect) -> Iterator[tuple[Rect, float]]:
    """The parts of `edge` that lie `within`, from the top down, each with its opacity."""
    if not (seen := edge.clip(within)):
        return
    for number in range((seen.top - edge.top) * _STRIPS // edge.h, _STRIPS):
        top, bottom = edge.top + edge.h * number // _STRIPS, edge.top + edge.h * (number + 1) // _STRIPS
        if top >= seen.bottom:
            return
        down = (number + 0.5) / _STRIPS
        if strip := seen.clip(seen.x, top, seen.w, bottom - top):
            yield strip, 1 - down * down * (3 - 2 * down)

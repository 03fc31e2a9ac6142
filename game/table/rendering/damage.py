"""Which rectangles of the frame to repaint."""

from pygame import Rect

_OVERHEAD = 30_000
"""Beginning on one more rectangle takes as long as painting this many pixels."""


def worth_splitting(whole: Rect, parts: int) -> bool:
    """Whether so many small rectangles are less work than the one that holds them."""
    return parts * _OVERHEAD < _pixels(whole)


def merged(rects: list[Rect], frame: Rect) -> list[Rect]:
    """Rectangles joined wherever painting them as one is no more work than painting each."""
    areas: list[Rect] = []
    for area in sorted(filter(None, map(frame.clip, rects)), key=_pixels, reverse=True):
        while (partner := _partner(area, areas)) is not None:
            area.union_ip(areas.pop(partner))
        areas.append(area)
    if areas and _pixels(whole := areas[0].unionall(areas)) <= sum(map(_pixels, areas)):
        return [whole]
    return areas


def _partner(area: Rect, others: list[Rect]) -> int | None:
    for index in area.collidelistall(others):
        if _pixels(area.union(others[index])) <= _pixels(area) + _pixels(others[index]):
            return index
    return None


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h

"""Which rectangles of the frame to repaint."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.table.rendering.drawn import Drawn

_OVERHEAD = 6000
"""Beginning on one more rectangle takes as long as painting this many pixels."""


def swept(before: list[Rect], after: list[Rect], within: Rect) -> list[Rect]:
    """Where specks have left and reached: a rectangle for each, or one for all if that is less work."""
    rects = before + after
    whole = within.clip(rects[0].unionall(rects)) if rects else Rect()
    if len(before) != len(after) or len(after) * _OVERHEAD > _pixels(whole):
        return [whole]
    apart: list[Rect] = []
    for old, new in zip(before, after, strict=True):
        both = old.union(new)
        apart += (both,) if both.w * both.h < 2 * new.w * new.h + _OVERHEAD else (old, new)
    return apart


def restacked(layers: Sequence[Drawn]) -> list[Rect]:
    """Where two layers overlap that were the other way up in the last pass. It gives each its new rank."""
    ranks, rects = [drawn.rank for drawn in layers], [drawn.rect for drawn in layers]
    overlaps, highest = list[Rect](), -1
    for index, (drawn, rank) in enumerate(zip(layers, ranks, strict=True)):
        drawn.rank = index
        if rank is not None and rank < highest:
            beneath = drawn.rect.collidelistall(rects[:index])
            overlaps += (drawn.rect.clip(rects[each]) for each in beneath if (ranks[each] or 0) > rank)
        elif rank is not None:
            highest = rank
    return overlaps


def disjoint_batches(areas: Iterable[Rect]) -> list[list[Rect]]:
    """Groups in which no two overlap, since a layer that is blended twice on a pixel would darken it."""
    batches: list[list[Rect]] = []
    for area in areas:
        for batch in batches:
            if area.collidelist(batch) < 0:
                batch.append(area)
                break
        else:
            batches.append([area])
    return batches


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

"""Lays sprites' pixels on the frame. Nothing is cleared: a scene's backdrop must cover it."""

from bisect import bisect_left
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.components import Drawn

SOLID = 255


def repaint(frame: Surface, layers: Sequence[Drawn], areas: Sequence[Rect]) -> None:
    """`layers` run from back to front."""
    rects = [drawn.rect for drawn in layers]
    for area in areas:
        frame.set_clip(area)
        reached = area.collidelistall(rects)
        floor = next((index for index in reversed(reached) if _hides(layers[index], area)), 0)
        for index in reached[bisect_left(reached, floor) :]:
            drawn = layers[index]
            if drawn.specks:
                frame.set_clip(area.clip(drawn.rect))
                frame.fblits(drawn.specks)
                frame.set_clip(area)
            elif drawn.alpha > 0:
                frame.blit(_faded(drawn.image, drawn.alpha), drawn.rect)
    frame.set_clip(None)


def _faded(image: Surface, alpha: int) -> Surface:
    if alpha < SOLID:  # SDL blends at full strength twenty times as slowly.
        image = image.subsurface(image.get_rect())  # The gallery's copy must stay opaque.
        image.set_alpha(alpha)
    return image


def _hides(drawn: Drawn, area: Rect) -> bool:
    """Whether nothing beneath it shows in `area`."""
    return (
        drawn.alpha == SOLID and drawn.rect.contains(area) and not drawn.image.get_flags() & pygame.SRCALPHA
    )

"""Lays sprites' pixels on the frame. Nothing is cleared: a scene's backdrop must cover it."""

from bisect import bisect_left
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.components import Drawn
from game.table.rendering.backdrop_fade import strips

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
            elif drawn.edge:
                _sweep(frame, drawn, drawn.edge)
            elif drawn.alpha > 0:
                frame.blit(translucent(drawn.image, drawn.alpha), drawn.rect)
    frame.set_clip(None)


def _sweep(frame: Surface, drawn: Drawn, edge: Rect) -> None:
    for strip, opacity in ((_solid_part(drawn), 1), *strips(edge)):
        if part := strip.clip(drawn.rect).clip(frame.get_clip()):
            image = drawn.image.subsurface(part.move(-drawn.rect.x, -drawn.rect.y))
            frame.blit(translucent(image, round(opacity * SOLID)), part)


def _solid_part(drawn: Drawn) -> Rect:
    return drawn.rect.move_to(h=max(0, drawn.edge.top - drawn.rect.top)) if drawn.edge else drawn.rect


def translucent(image: Surface, alpha: int) -> Surface:
    if alpha < SOLID:  # SDL blends at full strength twenty times as slowly.
        image = image.subsurface(image.get_rect())  # The cached surface must stay opaque.
        image.set_alpha(alpha)
    return image


def _hides(drawn: Drawn, area: Rect) -> bool:
    """Whether nothing beneath it shows in `area`."""
    opaque = drawn.alpha == SOLID and not drawn.image.get_flags() & pygame.SRCALPHA
    return opaque and _solid_part(drawn).contains(area)

"""Lays sprites' pixels on the frame. Nothing is cleared: a scene's backdrop must cover it."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.rendering.backdrop_fade import strips
from game.table.rendering.drawn import Drawn

SOLID = 255


def repaint(frame: Surface, layers: Sequence[Drawn], areas: Sequence[Rect]) -> None:
    """`layers` run from back to front."""
    rects = [drawn.rect for drawn in layers]
    for area in areas:
        frame.set_clip(area)
        for drawn in _uncovered([layers[index] for index in area.collidelistall(rects)], area):
            if drawn.specks:
                frame.set_clip(area.clip(drawn.rect))
                frame.fblits(drawn.specks)
                frame.set_clip(area)
            elif drawn.edge:
                _sweep(frame, drawn, drawn.edge)
            elif drawn.alpha > 0:
                frame.blit(translucent(drawn.image, drawn.alpha), drawn.rect)
    frame.set_clip(None)


def _uncovered(layers: list[Drawn], area: Rect) -> list[Drawn]:
    """The layers from the topmost that hides all of `area`."""
    hiding = [index for index, drawn in enumerate(layers) if drawn.cover and drawn.cover.contains(area)]
    return layers[hiding[-1] :] if hiding else layers


def cover_of(drawn: Drawn) -> Rect | None:
    """Where nothing beneath it shows."""
    if drawn.alpha < SOLID or drawn.image.get_flags() & pygame.SRCALPHA:
        return None
    return _solid_part(drawn)


def _sweep(frame: Surface, drawn: Drawn, edge: Rect) -> None:
    left, top = drawn.rect.topleft
    frame.blit(drawn.image, drawn.rect, _solid_part(drawn).move(-left, -top))
    image = _view_of(drawn.image)
    for strip, opacity in strips(edge, drawn.rect.clip(frame.get_clip())):
        if (alpha := round(opacity * SOLID)) < SOLID:
            image.set_alpha(alpha)
        frame.blit(image, strip, strip.move(-left, -top))


def _solid_part(drawn: Drawn) -> Rect:
    return drawn.rect.move_to(h=max(0, drawn.edge.top - drawn.rect.top)) if drawn.edge else drawn.rect


def translucent(image: Surface, alpha: int) -> Surface:
    if alpha < SOLID:  # SDL blends at full strength twenty times as slowly.
        image = _view_of(image)
        image.set_alpha(alpha)
    return image


def _view_of(image: Surface) -> Surface:
    """The same pixels with an alpha of their own, since the cached surface must stay opaque."""
    return image.subsurface(image.get_rect())

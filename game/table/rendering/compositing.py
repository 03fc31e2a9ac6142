"""Lays sprites' pixels on the frame. Nothing is cleared: a scene's backdrop must cover it."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.rendering.backdrop_fade import strips
from game.table.rendering.damage import disjoint_batches
from game.table.rendering.drawn import Drawn

SOLID = 255
_FEW_PARTS = 8
"""Up to this many, SDL clips every speck to each part faster than those that reach it can be found."""


def repaint(frame: Surface, layers: Sequence[Drawn], areas: Sequence[Rect]) -> None:
    """`layers` run from back to front. Each is laid on many areas at once, which is what makes rain quick."""
    for batch in disjoint_batches(areas):
        for drawn, parts in reversed(_seen_parts(layers, batch)):
            if drawn.specks:
                _sprinkle(frame, drawn.specks, parts)
            elif drawn.edge:
                for part in parts:
                    _sweep(frame, drawn, drawn.edge, part)
            else:
                image, (left, top) = translucent(drawn.image, drawn.alpha), drawn.rect.topleft
                frame.blits([(image, part, part.move(-left, -top)) for part in parts], doreturn=False)


def _seen_parts(layers: Sequence[Drawn], areas: list[Rect]) -> list[tuple[Drawn, list[Rect]]]:
    """From front to back, each layer with its part of every area that nothing above it hides."""
    seen = []
    for drawn in reversed(layers):
        if (reached := drawn.rect.collidelistall(areas)) and drawn.alpha > 0:
            seen.append((drawn, [drawn.rect.clip(areas[index]) for index in reached]))
            if cover := drawn.cover:
                areas = [area for area in areas if not cover.contains(area)]
    return seen


def _sprinkle(frame: Surface, specks: list[tuple[Surface, Rect]], parts: list[Rect]) -> None:
    if len(parts) <= _FEW_PARTS:
        for part in parts:
            frame.set_clip(part)
            frame.fblits(specks)
        frame.set_clip(None)
        return
    for image, rect in specks:
        for index in rect.collidelistall(parts):
            piece = rect.clip(parts[index])
            frame.blit(image, piece, piece.move(-rect.x, -rect.y))


def cover_of(drawn: Drawn) -> Rect | None:
    """Where nothing beneath it shows."""
    if drawn.alpha < SOLID or drawn.image.get_flags() & pygame.SRCALPHA:
        return None
    return _solid_part(drawn)


def _sweep(frame: Surface, drawn: Drawn, edge: Rect, part: Rect) -> None:
    (left, top), solid = drawn.rect.topleft, _solid_part(drawn).clip(part)
    if solid:
        frame.blit(drawn.image, solid, solid.move(-left, -top))
    image = _view_of(drawn.image)
    for strip, opacity in strips(edge, part):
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

"""Stretches a small box image to a large one, which is much quicker than painting it whole."""

import pygame
from pygame import Rect, Surface

_STRIP = 64
"""Pixels. Repeating a strip is quicker than making a surface of the whole size."""


def blit_stretched(surface: Surface, image: Surface, target: Rect) -> None:
    """Fill `target` by repeating the middle row and column of `image`, whose corners keep their shape."""
    if target.h > image.height:
        image = _heightened(image, target.h)
    middle, extra = image.width // 2, max(0, target.w - image.width)
    strip = pygame.transform.scale(image.subsurface(middle, 0, 1, image.height), (_STRIP, image.height))
    surface.blit(image, target, (0, 0, middle, image.height))
    for start in range(0, extra, _STRIP):
        surface.blit(strip, target.move(middle + start, 0), (0, 0, extra - start, image.height))
    surface.blit(image, target.move(middle + extra, 0), (middle, 0, image.width, image.height))


def _heightened(image: Surface, height: int) -> Surface:
    width, middle, extra = image.width, image.height // 2, height - image.height
    taller = Surface((width, height), pygame.SRCALPHA)
    taller.blit(image, (0, 0), (0, 0, width, middle))
    taller.blit(image, (0, middle + extra), (0, middle, width, image.height))
    gap = taller.subsurface(0, middle, width, extra)
    pygame.transform.scale(image.subsurface(0, middle, width, 1), gap.size, gap)
    return taller

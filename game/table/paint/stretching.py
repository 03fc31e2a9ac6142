"""Large boxes made from small ones, which are much quicker to paint."""

import pygame
from pygame import Surface


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    """Made larger by repeating its middle column and its middle row, so that its corners keep their shape."""
    for axis in (0, 1):
        if (extra := size[axis] - image.size[axis]) > 0:
            image = _lengthened(image, axis, extra)
    return image


def _lengthened(image: Surface, axis: int, extra: int) -> Surface:
    def span(start: int, length: int) -> pygame.Rect:
        return pygame.Rect((0, start, image.width, length) if axis else (start, 0, length, image.height))

    length, middle = image.size[axis], image.size[axis] // 2
    longer = Surface(span(0, length + extra).size, pygame.SRCALPHA)
    longer.blit(image, (0, 0), span(0, middle))
    longer.blit(image, span(middle + extra, 0), span(middle, length - middle))
    gap = longer.subsurface(span(middle, extra))
    pygame.transform.scale(image.subsurface(span(middle, 1)), gap.size, gap)
    return longer

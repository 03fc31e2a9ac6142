"""A player's own pictures as surfaces: round where art is an icon, and edge to edge on a card."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.pictures import store
from game.table.paint.caching import surface_cache
from game.table.theme import Colour

_MOST_TRIMMED = 0.33
"""The share of a picture that may be cut off to fill a frame. A blurred copy fills any more."""
_TRIMMED_FROM_THE_TOP = 0.3
"""Of what is cut from its height. Faces are usually in the upper half."""
_BLURRED_SIDE = 7
_BLURRED_SHADE = (170, 170, 170)
_SHARE = 0.92
"""Drawings fill about this much of their square."""


@surface_cache(maxsize=12)
def _decoded(name: str) -> Surface:
    from game.pictures.decoding import decode_stored  # Late: most games need no Pillow.

    image = decode_stored(store.data_of(name)).convert("RGBA")
    surface = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))


def is_opaque(name: str) -> bool:
    """Whether this art is a player's picture with nothing transparent, such as a photograph."""
    return store.has(name) and _is_opaque(name)


@lru_cache(maxsize=512)
def _is_opaque(name: str) -> bool:
    surface = _decoded(name)
    return pygame.mask.from_surface(surface, 254).count() == surface.width * surface.height


@surface_cache(maxsize=64)
def _icon(name: str, side: int) -> Surface:
    icon, diameter = Surface((side, side), pygame.SRCALPHA), max(1, round(side * _SHARE))
    if is_opaque(name):
        image = filling(name, (diameter, diameter))
        mask = Surface(image.size, pygame.SRCALPHA)
        mask.fill((255, 255, 255, 0))
        pygame.draw.aacircle(mask, "white", (diameter / 2 - 0.5, diameter / 2 - 0.5), diameter / 2)
        mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    else:
        image = _scaled(name, diameter / max(_decoded(name).size))
    icon.blit(image, image.get_rect(center=(side // 2, side // 2)))
    return icon


def icon(name: str, side: int, black: Colour, white: Colour) -> Surface:
    """A square, with its colours spread between those that black and white have become."""
    image, darkest = _icon(name, side).copy(), pygame.Color(black)
    image.fill(pygame.Color(white) - darkest, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(darkest, special_flags=pygame.BLEND_RGB_ADD)
    return image


def filling(name: str, size: tuple[int, int]) -> Surface:
    """An opaque picture that covers `size`."""
    whole = _decoded(name)
    blurred = pygame.transform.smoothscale(whole, (_BLURRED_SIDE, _BLURRED_SIDE))
    frame = pygame.transform.smoothscale(blurred, size)
    frame.fill(_BLURRED_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    fits, covers = sorted((size[0] / whole.width, size[1] / whole.height))
    image = _scaled(name, min(covers, fits / (1 - _MOST_TRIMMED)))
    across, down = size[0] - image.width, size[1] - image.height
    frame.blit(image, (across // 2, round(down * (_TRIMMED_FROM_THE_TOP if down < 0 else 0.5))))
    frame.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # Scaling rounds opacity down.
    return frame


def _scaled(name: str, factor: float) -> Surface:
    whole = _decoded(name)
    return pygame.transform.smoothscale(whole, [max(1, round(side * factor)) for side in whole.size])

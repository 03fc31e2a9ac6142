"""The pixels of a line that has been laid out."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
import uharfbuzz as hb
from pygame import Rect, Surface

from game.table.paint import art
from game.table.paint.caching import surface_cache
from game.table.paint.typesetting.shaping import EMOJI_WIDTH, MISSING_WIDTH, LineLayout
from game.table.theme import Colour

_MIDDLE = 0.32
"""Ems above the baseline: where an emoji or a box is centred."""
_BOX_SIZE = MISSING_WIDTH - 0.16, 0.74
_CONTRAST = 0.85
"""A power that raises the partly covered pixels, without which thin strokes look faint."""

PlacedImage = tuple[Surface, int, int]
"""An image, and where its top left corner is from the left end of the baseline."""


def rendered(layout: LineLayout, em: float, colour: Colour) -> Iterator[PlacedImage]:
    """`em` is the size of the text in pixels."""
    outlines, pen = hb.RasterDraw(), 0.0
    for run, glyphs, width in layout.parts:
        if font := run.font:
            across = down = font.unit * em
            if x_height := font.x_height * em:
                down *= max(1, round(x_height + 0.2)) / x_height
            shaper, left = font.shaper, pen
            for glyph, x, y, _, advance in glyphs:
                outlines.transform = across, 0, 0, -down, (left + x) * em, -y * em
                outlines.draw_glyph(shaper, glyph)
                left += advance
        for index, name in enumerate(run.art):
            yield _centred(_emoji(name, round(EMOJI_WIDTH * em)), pen + EMOJI_WIDTH * (index + 0.5), em)
        if not (font or run.art):
            yield _centred(_box(em, colour), pen + width / 2, em)
        pen += width
    if (mask := outlines.render()) and (extents := mask.extents).width and extents.height:
        ink, opacities = _ink(colour)
        pixels = bytearray(ink) * (extents.stride * extents.height)
        pixels[3::4] = mask.buffer.translate(opacities)
        image = pygame.image.frombuffer(pixels, (extents.stride, extents.height), "BGRA")
        yield image, extents.x_origin, extents.y_origin


@lru_cache(maxsize=128)
def _ink(colour: Colour) -> tuple[bytes, bytes]:
    """One pixel of the colour, and its opacity for each amount of cover."""
    red, green, blue, alpha = pygame.Color(colour)
    return bytes((blue, green, red, 0)), _opacities(alpha)


@lru_cache(maxsize=8)
def _opacities(alpha: int) -> bytes:
    return bytes(round(alpha * (cover / 255) ** _CONTRAST) for cover in range(256))


def _centred(image: Surface, x: float, em: float) -> PlacedImage:
    return image, round(x * em - image.width / 2), round(-_MIDDLE * em - image.height / 2)


@surface_cache(maxsize=64)
def _emoji(name: str, pixels: int) -> Surface:
    return art.rasterise(art.source(name), (pixels, pixels))


def _box(em: float, colour: Colour) -> Surface:
    image = Surface([max(3, round(side * em)) for side in _BOX_SIZE], pygame.SRCALPHA)
    pygame.draw.rect(image, colour, Rect((0, 0), image.size), max(1, round(em / 14)))
    return image

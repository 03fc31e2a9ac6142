"""Paints the wooden table top."""

from dataclasses import dataclass
from random import Random

import pygame
from pygame import FRect

from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture

_WOOD = "#b97a40"
_PLANK = 68
_EDGE = 9
_CORNER_LIGHT, _CENTRE_LIGHT = "#2b2530", "#ffe2b8"


def grain(size: tuple[int, int], stretch: tuple[float, float], darkest: int, seed: int = 0) -> pygame.Surface:
    """Grey noise from `darkest` to white, each speck stretched to the given pixels."""
    columns, rows = (max(2, round(side / speck)) for side, speck in zip(size, stretch, strict=True))
    specks = pygame.image.frombytes(Random(seed).randbytes(columns * rows), (columns, rows), "P")
    specks.set_palette([(darkest + (255 - darkest) * level // 255,) * 3 for level in range(256)])
    noise = pygame.Surface((columns, rows), 0, 32)
    noise.blit(specks, (0, 0))
    return pygame.transform.smoothscale(noise, size)


@dataclass(frozen=True)
class Planks(Picture):
    """Boards under a light that is warm in the middle and cool in the corners."""

    opaque = True

    def paint(self, canvas: Canvas) -> None:
        surface, area, scale = canvas.surface, canvas.area, canvas.scale
        surface.fill(_WOOD)
        for seed, (stretch, darkest) in enumerate((((160, 1.1), 190), ((30, 1), 222), ((420, 16), 200))):
            streaks = grain(surface.size, (stretch[0] * scale, stretch[1] * scale), darkest, seed)
            surface.blit(streaks, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        for top in range(_PLANK, round(area.h), _PLANK):
            canvas.wash(FRect(0, top, area.w, 3), ("#1a0c04d0", "#1a0c0490", "#ffd9a028"))
        canvas.wash(FRect(0, 0, area.w, _EDGE), ("#f2b878", "#a5662f", "#4a2610"))
        canvas.wash(FRect(0, _EDGE, area.w, 2 * _EDGE), ("#000000a0", "#00000000"))
        light = Canvas((160, 90), 1, opaque=True)
        light.surface.fill(_CORNER_LIGHT)
        for spread in (1.9, 1.3):
            light.glow(light.area.scale_by(spread, spread * 1.5).move(0, -8), _CENTRE_LIGHT + "c8")
        lighting = pygame.transform.smoothscale(light.surface, surface.size)
        surface.blit(lighting, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

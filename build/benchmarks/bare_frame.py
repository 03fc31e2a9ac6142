"""A frame of plain pygame, with none of Firelight's drawing, against which the games' frames are measured."""

import statistics
import time
from random import Random

import pygame
from pygame import Surface

from game.table.desktop.display import choose_framebuffer

_SIZE = (1920, 1080)
_CARDS, _CARD_SIZE, _CARD_CORNER, _MOST_TILT = 150, (140, 196), 10, 30
_FRAMES = 300


def milliseconds() -> float:
    """The median frame: a full backdrop, cards with alpha that are already rotated, and a flip."""
    pygame.display.init()
    choose_framebuffer()
    window = pygame.Window("A bare frame", _SIZE)
    surface, backdrop, random = window.get_surface(), Surface(_SIZE, 0, 32), Random(1)
    backdrop.fill("darkgreen")
    cards = [_placed_card(random) for _ in range(_CARDS)]
    seconds = []
    for _ in range(_FRAMES):
        start = time.perf_counter()
        pygame.event.pump()
        surface.blit(backdrop)
        surface.fblits(cards)
        window.flip()
        seconds.append(time.perf_counter() - start)
    window.destroy()
    return 1000 * statistics.median(seconds)


def _placed_card(random: Random) -> tuple[Surface, tuple[int, int]]:
    card = Surface(_CARD_SIZE, pygame.SRCALPHA)
    pygame.draw.rect(card, "ivory", card.get_rect(), border_radius=_CARD_CORNER)
    card = pygame.transform.rotozoom(card, random.uniform(-_MOST_TILT, _MOST_TILT), 1)
    return card, (random.randrange(_SIZE[0] - card.width), random.randrange(_SIZE[1] - card.height))

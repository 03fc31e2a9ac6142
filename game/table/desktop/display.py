"""Sends the changed parts of a window to the display.

pygame can send only all of it, which at 3840x2160 takes 7 ms, so SDL is asked directly where it can be found.
"""

import os
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.desktop import sdl

ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
_USUAL_MASKS = (0xFF0000, 0x00FF00, 0x0000FF, 0)


def choose_framebuffer() -> None:
    """Call it before a window is made.

    X11 takes pixels as they are, where going through OpenGL without a GPU costs 20 ms a frame. Wayland and
    macOS have no other way, and a window cannot be opened there if it is refused.
    """
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault(ACCELERATION, "0")


def frame_for(window: pygame.Window) -> Surface:
    """The window's own surface, which saves a copy, unless its format is slow to blend on."""
    surface = window.get_surface()
    usual = surface.get_bitsize() == 32 and surface.get_masks() == _USUAL_MASKS
    return surface if usual else Surface(surface.size, 0, 32)


def present(window: pygame.Window, areas: Sequence[Rect]) -> None:
    if not sdl.update_areas(window, areas):
        window.flip()

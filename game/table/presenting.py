"""Sends the changed parts of a window to the display.

pygame can send only all of it, which at 3840x2160 takes 7 ms, so SDL is asked directly where it can be found.
"""

import ctypes
import os
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"


def choose_framebuffer() -> None:
    """Call it before a window is made.

    X11 takes pixels as they are, where going through OpenGL without a GPU costs 20 ms a frame. Wayland and
    macOS have no other way, and a window cannot be opened there if it is refused.
    """
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault(ACCELERATION, "0")


def present(window: pygame.Window, areas: Sequence[Rect]) -> None:
    sdl = _sdl()
    if sdl and (handle := sdl.SDL_GetWindowFromID(window.id)):
        numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
        if sdl.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(handle), numbers, len(areas)) == 0:
            return
    window.flip()


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Outside Windows, a library also answers for those that it uses."""
    try:
        sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else sys.modules["pygame.window"].__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl

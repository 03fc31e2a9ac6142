"""The SDL functions that pygame does not wrap, called in the copy of SDL that pygame has loaded."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80


def update_areas(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """Send only these parts of the window's surface to the display. Returns whether SDL did."""
    library = _library()
    if not (library and (handle := library.SDL_GetWindowFromID(window.id))):
        return False
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return bool(library.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(handle), numbers, len(areas)) == 0)


def usable_desktops() -> list[Rect]:
    """Each display less its task bar, dock or menu bar, in window points. The primary display is first."""
    library, desktops = _library(), []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        if library:
            library.SDL_GetDisplayUsableBounds(index, bounds)
        desktops.append(Rect(*bounds))
    return desktops


def layout_has(key: int) -> bool:
    """Whether some key of the keyboard's present layout gives this keycode."""
    library = _library()
    return bool(library and library.SDL_GetScancodeFromKey(key))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_framed(window: pygame.Window) -> bool:
    """Whether it is neither fullscreen nor minimised. In those states SDL forgets that it was maximised."""
    return not _flags(window) & (_FULLSCREEN | _MINIMISED)


def _flags(window: pygame.Window) -> int:
    library = _library()
    handle = library and library.SDL_GetWindowFromID(window.id)
    return int(library.SDL_GetWindowFlags(ctypes.c_void_p(handle))) if library and handle else 0


@cache
def _library() -> ctypes.CDLL | None:
    """Outside Windows, pygame's own module also exports the symbols of the libraries that it links to."""
    try:
        library = ctypes.CDLL("SDL2" if sys.platform == "win32" else sys.modules["pygame.window"].__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library

"""Where the window opens and how large: as the player left it, and wholly on a display that exists."""

from collections.abc import Sequence

from pygame import Rect

from game.table.theme import BASE_SIZE

SMALLEST_SIZE = (960, 540)
_DESKTOP_SHARE = 0.85
_TITLE_BAR, _BORDER = 38, 6
"""The room left for the frame, since a system tells its size only once the window has opened."""

Box = tuple[int, int, int, int]
"""The left, top, width and height of the inside of a window, in window points."""


def opening_box(desktops: Sequence[Rect], remembered: Box | None) -> Rect:
    """`desktops` are the usable parts of the displays, the primary one first."""
    if remembered is None:
        room = _room(desktops[0])
        fitting = min(room.w / BASE_SIZE[0], room.h / BASE_SIZE[1])
        scale = min(fitting, max(1.0, _DESKTOP_SHARE * fitting))
        wanted = Rect(0, 0, BASE_SIZE[0] * scale, BASE_SIZE[1] * scale).move_to(center=room.center)
    else:
        wanted = Rect(remembered)
        room = _room(max(desktops, key=lambda desktop: _area(desktop.clip(wanted))))
    size = [
        min(most, max(side, least))
        for side, least, most in zip(wanted.size, SMALLEST_SIZE, room.size, strict=True)
    ]
    return wanted.move_to(size=size, center=wanted.center).clamp(room)


def minimum_size(desktops: Sequence[Rect]) -> tuple[int, int]:
    """Less than `SMALLEST_SIZE` only if some display could not hold that."""
    rooms = [_room(desktop) for desktop in desktops]
    return min(SMALLEST_SIZE[0], *(room.w for room in rooms)), min(
        SMALLEST_SIZE[1], *(room.h for room in rooms)
    )


def _room(desktop: Rect) -> Rect:
    return Rect(
        desktop.x + _BORDER, desktop.y + _TITLE_BAR, desktop.w - 2 * _BORDER, desktop.h - _TITLE_BAR - _BORDER
    )


def _area(box: Rect) -> int:
    return box.w * box.h

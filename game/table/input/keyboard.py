"""Makes key events mean the same on every layout, and tells a held key from a fresh press."""

from string import ascii_lowercase, digits

import pygame
from pygame import Event

from game.table.desktop import sdl

COMMAND_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): ord(digit) for digit in digits}
_US_LAYOUT = {
    **{getattr(pygame, f"KSCAN_{each.upper()}"): ord(each) for each in ascii_lowercase + digits},
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}
"""The key that each scancode gives on a US keyboard."""
_NOT_LATIN = range(0x370, 0x1E00)


def standard_key(key: int, scancode: int) -> int:
    """The key to match hotkeys against. A layout that lacks a hotkey has it where a US keyboard does."""
    if key in _KEYPAD:
        return _KEYPAD[key]
    us_key = _US_LAYOUT.get(scancode)
    if us_key is None or key in _US_LAYOUT.values():
        return key
    return us_key if key in _NOT_LATIN or not sdl.layout_has(us_key) else key


def typed_by(event: Event) -> str:
    """The text of a key press, if it has any."""
    text = getattr(event, "unicode", "")
    return text if text.isprintable() and not event.mod & COMMAND_MODIFIERS else ""


class Keyboard:
    """Adds `repeat` to each KEYDOWN, and to each TEXTINPUT the `key` that typed it, or `None`."""

    def __init__(self) -> None:
        self._held: dict[int, int] = {}
        """The standard key of each key that is down, by scancode."""
        self._typing: int | None = None
        """The scancode of the last key to go down, if it types. That is the one that a system repeats."""

    def read(self, event: Event) -> Event:
        match event.type:
            case pygame.KEYDOWN:
                scancode = _scancode(event)
                repeat, key = scancode in self._held, standard_key(event.key, scancode)
                self._held[scancode], self._typing = key, scancode if _is_character(event.key) else None
                return Event(event.type, event.dict | {"key": key, "repeat": repeat})
            case pygame.KEYUP:
                self._held.pop(_scancode(event), None)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT:
                typing = None if self._typing is None else self._held.get(self._typing)
                return Event(event.type, event.dict | {"key": typing})
        return event


def _scancode(event: Event) -> int:
    """An on-screen keyboard may give none, and then the key stands for it, apart from real scancodes."""
    return int(getattr(event, "scancode", 0) or -event.key)


def _is_character(key: int) -> bool:
    return key <= 0x10FFFF and chr(key).isprintable()

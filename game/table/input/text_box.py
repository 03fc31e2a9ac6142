"""The editing state of one line of text, with input-method support."""

from bisect import bisect_right
from itertools import accumulate

import pygame
from pygame import Event

from game.core.letters import belongs_on_a_line, length, letters
from game.table.paint.typesetting.direction import is_right_to_left

_LEAVING_KEYS = (
    pygame.K_TAB,
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_ESCAPE,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_F1,
)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_COMPOSITION_KEYS = (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB)
"""An input method that is still composing always answers these with an event of its own."""


class TextBox:
    """The text, the caret, and whatever an input method is still composing. `limit` counts letters."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self.limit = limit
        self.caret = len(text)
        self.composing = ""
        self.selected = False
        self._unanswered = False

    def select_all(self) -> None:
        self.selected, self.caret, self.composing = bool(self.text), len(self.text), ""

    def handle(self, event: Event) -> bool:
        """Takes every key but those that leave the field, which keeps hotkeys quiet while typing."""
        if event.type == pygame.TEXTEDITING:
            self.composing, self._unanswered = event.text, False
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif self.composing and not self._unanswered:
            # The key belongs to the input method, which may have been cancelled without saying so.
            self._unanswered = event.key in _COMPOSITION_KEYS
            self.composing = "" if event.key == pygame.K_ESCAPE else self.composing
        else:
            self.composing = ""
            if event.key in _LEAVING_KEYS:
                return False
            self._edit(event.key, bool(event.mod & _COMMAND))
        return True

    def insert(self, typed: str) -> None:
        """As many letters as there is room for, in place of any selection."""
        new = letters("".join(filter(belongs_on_a_line, typed)))
        if new and self.selected:
            self._delete(0, len(self.text))
        before, after = self.text[: self.caret], self.text[self.caret :]
        # A mark may join the letter before it, so each length is measured on the whole text.
        counts = range(1, min(len(new), self.limit + 2) + 1)
        fitting = bisect_right(counts, self.limit, key=lambda n: length(before + "".join(new[:n]) + after))
        before += "".join(new[:fitting])
        self.text, self.caret = before + after, len(before)

    def _delete(self, start: int, end: int) -> None:
        self.text, self.caret, self.selected = self.text[:start] + self.text[end:], start, False

    def _edit(self, key: int, command: bool) -> None:
        stops = list(accumulate(map(len, letters(self.text)), initial=0))
        back = max((stop for stop in stops if stop < self.caret), default=0)
        forward = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        left, right = (forward, back) if is_right_to_left(self.text) else (back, forward)
        moves = {pygame.K_LEFT: left, pygame.K_RIGHT: right, pygame.K_HOME: 0, pygame.K_END: len(self.text)}
        if key in moves:
            self.caret, self.selected = moves[key], False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.selected:
            self._delete(0, len(self.text))
        elif key == pygame.K_BACKSPACE:
            self._delete(back, self.caret)
        elif key == pygame.K_DELETE:
            self._delete(self.caret, forward)
        elif command and key == pygame.K_a:
            self.select_all()
        elif command and key == pygame.K_v:
            self.insert(pygame.scrap.get_text())

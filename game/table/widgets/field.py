"""A line of text to type in, with input-method support."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Event, FRect

from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import ELLIPSIS, exact_width, fit
from game.table.theme import Layer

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


class TextBox:
    """The text, the caret, and whatever an input method is still composing."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self.limit = limit
        self.caret = len(text)
        self.composing = ""
        self.selected = False

    def select_all(self) -> None:
        self.selected, self.caret = bool(self.text), len(self.text)

    def handle(self, event: Event) -> bool:
        """Takes every key but those that leave the field, which keeps hotkeys quiet while typing."""
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif self.composing:
            pass  # The keys belong to the input method.
        elif event.key in _LEAVING_KEYS:
            return False
        else:
            self._edit(event.key, bool(event.mod & _COMMAND))
        return True

    def _insert(self, typed: str) -> None:
        if self.selected:
            self.text, self.caret = "", 0
        typed = "".join(filter(str.isprintable, typed))[: self.limit - len(self.text)]
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret, self.composing, self.selected = self.caret + len(typed), "", False

    def _edit(self, key: int, command: bool) -> None:
        moves = {
            pygame.K_LEFT: max(0, self.caret - 1),
            pygame.K_RIGHT: min(len(self.text), self.caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.selected = moves[key], False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.selected:
            self._insert("")
        elif key == pygame.K_DELETE or (key == pygame.K_BACKSPACE and self.caret):
            self.caret -= key == pygame.K_BACKSPACE
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        elif command and key == pygame.K_a:
            self.select_all()
        elif command and key == pygame.K_v:
            self._insert(pygame.scrap.get_text())


@dataclass(frozen=True)
class _FieldFace(Picture):
    before: str
    composing: str
    after: str
    placeholder: str
    editing: bool
    selected: bool

    def paint(self, canvas: Canvas) -> None:
        edge = theme.GOLD if self.editing else theme.RULE
        canvas.box(canvas.area, theme.WELL, self.corner, edge, 1 + self.editing)
        room = canvas.area.inflate(-24, -12)
        before = self._scrolled(room) if self.editing else self.before
        text, style = fit(before + self.composing + self.after, theme.BODY, *room.size)
        start, caret = (exact_width(part, style, canvas.scale) for part in (before, before + self.composing))
        if self.editing and self.selected:
            canvas.box(
                FRect(room.x - 2, room.y, min(caret, room.w) + 4, room.h), theme.faded(theme.BRASS, 0.6), 3
            )
        elif self.editing:
            canvas.box(FRect(room.x + min(caret, room.w), room.y, 1.5, room.h), theme.GOLD)
        if self.composing:
            canvas.box(FRect(room.x + start, room.bottom - 1, max(1, caret - start), 1.5), theme.GOLD)
        canvas.text(text or self.placeholder, style if text else theme.NOTE, room, "left")

    def _scrolled(self, room: FRect) -> str:
        """As much of the text before the caret as leaves the caret in view."""
        shown, rest = self.before, self.before
        while rest and fit(shown + self.composing, theme.BODY, *room.size)[0] != shown + self.composing:
            rest = rest[1:]
            shown = ELLIPSIS + rest
        return shown


def field(
    key: Hashable, editor: TextBox, box: FRect, layer: Layer, *, focus: Hashable | None, placeholder: str = ""
) -> Node:
    editing = focus == key
    before, after = editor.text[: editor.caret], editor.text[editor.caret :]
    composing = editor.composing if editing else ""
    face = _FieldFace(box.size, before, composing, after, placeholder, editing, editor.selected)
    return Node(key, face, centre_of(box), layer, Control(editor=editor))

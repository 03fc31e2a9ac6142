"""A line of text to type in, with input-method support."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import accumulate

import pygame
from pygame import Event, FRect

from game.core.letters import belongs_on_a_line, length, letters
from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import ELLIPSIS, caret_offset, fit, width_of
from game.table.paint.typesetting.direction import directed, is_right_to_left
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
            self._insert(event.text)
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

    def _insert(self, typed: str) -> None:
        for letter in letters("".join(filter(belongs_on_a_line, typed))):
            if self.selected:
                self._delete(0, len(self.text))
            longer = self.text[: self.caret] + letter + self.text[self.caret :]
            if length(longer) > self.limit:
                break
            self.text, self.caret = longer, self.caret + len(letter)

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
        whole = self._directed(before + self.composing + self.after)
        text, style = fit(whole, theme.BODY, *room.size)
        typed_to = len(whole) - len(self.after)
        start, caret = (
            min(room.w, caret_offset(text, style, min(index, len(text))))
            for index in (typed_to - len(self.composing), typed_to)
        )
        if self.editing and self.selected:
            selection = FRect(room.x - 2, room.y, width_of(text, style) + 4, room.h)
            canvas.box(selection, theme.faded(theme.BRASS, 0.6), 3)
        elif self.editing:
            canvas.box(FRect(room.x + caret, room.y, 1.5, room.h), theme.GOLD)
        if self.composing:
            underline = FRect(room.x + min(start, caret), room.bottom - 1, max(1, abs(caret - start)), 1.5)
            canvas.box(underline, theme.GOLD)
        canvas.text(text or self.placeholder, style if text else theme.NOTE, room, "left")

    def _directed(self, part: str) -> str:
        return directed(part, right_to_left=is_right_to_left(self.before + self.composing + self.after))

    def _scrolled(self, room: FRect) -> str:
        """As much of the text before the caret as leaves the caret in view."""
        shown, rest, tail = self.before, letters(self.before), self.composing + ELLIPSIS * bool(self.after)
        while rest and fit(shown + tail, theme.BODY, *room.size)[0] != shown + tail:
            rest = rest[1:]
            shown = ELLIPSIS + "".join(rest)
        return shown


def field(
    key: Hashable, editor: TextBox, box: FRect, layer: Layer, *, focus: Hashable | None, placeholder: str = ""
) -> Node:
    editing = focus == key
    before, after = editor.text[: editor.caret], editor.text[editor.caret :]
    if not editing:  # An input method drops its composition when the focus leaves, and may not say so.
        editor.composing = ""
    face = _FieldFace(box.size, before, editor.composing, after, placeholder, editing, editor.selected)
    return Node(key, face, centre_of(box), layer, Control(editor=editor))


def dialog_field(
    key: Hashable, editor: TextBox, box: FRect, focus: Hashable | None, placeholder: str = ""
) -> Node:
    """A dialog's only field. Enter and Escape go on to the dialog's buttons."""
    node = field(key, editor, box, Layer.DIALOG, focus=focus, placeholder=placeholder)
    return replace(node, control=Control(editor=editor, finish=lambda entered: False))

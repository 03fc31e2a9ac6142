"""Draws a one-line text field for a `TextBox`."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.letters import letters
from game.table import theme
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import ELLIPSIS, caret_offset, fit, width_of
from game.table.paint.typesetting.direction import directed, is_right_to_left
from game.table.theme import Layer

_MOST_IN_VIEW = 200
"""More letters than any field is wide enough for."""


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
        rest = rest[-_MOST_IN_VIEW:]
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

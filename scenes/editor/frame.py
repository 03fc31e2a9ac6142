"""The base of the editor's large dialogs: the pack's name, its state, undo and redo, and Done."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event, FRect

from game.core.words import count
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.theme import GAP, Colour, Layer
from game.table.widgets.buttons import button, button_height, button_width
from game.table.widgets.panels import DIALOG_PADDING, Dialog, label, paragraph, scrim, text_height
from scenes.editor.editor import Editor
from scenes.editor.form.inputs import Dropdown
from scenes.editor.form.text_input import COMMAND, UNDO_KEYS
from scenes.editor.pack_switch import choose_pack
from scenes.editor.popup import Popup
from scenes.editor.scroller import Scroller
from scenes.menus.decoration import woods

_LARGEST = (1340, 760)
_CHROME = (2 * DIALOG_PADDING + 2 * GAP, 88 + 2 * GAP)
_PACK_WIDTH, _DONE_WIDTH = 250, 150
_LAYER = Layer.DIALOG


def body_size(bounds: FRect) -> tuple[float, float]:
    return min(_LARGEST[0], bounds.w - _CHROME[0]), min(_LARGEST[1], bounds.h - _CHROME[1])


class EditorFrame(Popup):
    covers = True
    scroller: Scroller
    """The one that the wheel moves."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.screen)
        self.editor = editor

    def title(self) -> str:
        raise NotImplementedError

    def body(self, box: FRect) -> Iterable[Node]:
        raise NotImplementedError

    def show(self, path: Names) -> None:
        """Bring an edit that has just been undone or redone into view."""

    def enter_closes(self) -> bool:
        """Otherwise the body has the main button."""
        return True

    def close(self) -> None:
        self.editor.draft.end_step()
        self.editor.session.flush()
        super().close()

    def contents(self, bounds: FRect) -> Iterator[Node]:
        dialog = Dialog("editor", self.title(), body_size(bounds), bounds.center)
        footer = dialog.body.move_to(h=button_height(), bottom=dialog.body.bottom + GAP / 2)
        cover = scrim(("editor", type(self).__name__), bounds, self.close)
        yield replace(cover, control=cover.control and replace(cover.control, on_unused_input=self._on_input))
        yield from dialog.nodes()
        yield from woods(dialog.box, self.editor.cover.palette.mid)
        yield from self.body(dialog.body.move_to(h=footer.y - GAP - dialog.body.y))
        yield from self._footer(footer)

    def _footer(self, box: FRect) -> Iterator[Node]:
        draft, step = self.editor.draft, button_width("Undo")
        words = "Saved in" if self.editor.session.settled and draft.path.exists() else "Saves to"
        name, pack, state, undo, redo, done = split(
            box, button_width("Saved in") - 2 * GAP, _PACK_WIDTH, 0, step, step, _DONE_WIDTH, gap=8
        )
        yield label("editor-saved", words, theme.BODY.coloured(theme.MUTED), name, _LAYER, "left")
        control = Control(
            partial(choose_pack, self.editor), tip=f"The pack that edits go to: {draft.path.name}"
        )
        yield Node("editor-pack", Dropdown(pack.size, draft.name), centre_of(pack), _LAYER, control)
        text, colour = self._state()
        style, room = theme.SMALL.coloured(colour), state.inflate(-GAP, 0)
        room = room.inflate(0, min(GAP, max(0, text_height(text, style, room.w) - room.h)))
        yield paragraph("editor-state", text, style, room, _LAYER, "left")
        control = Control(self._undo, "" if draft.can_undo else "There is nothing to undo.", "Ctrl+Z")
        yield button("editor-undo", "Undo", undo, _LAYER, control)
        control = Control(self._redo, "" if draft.can_redo else "There is nothing to redo.", "Ctrl+Y")
        yield button("editor-redo", "Redo", redo, _LAYER, control)
        control = Control(self.close, hotkeys=ENTER if self.enter_closes() else ())
        yield button("editor-done", "Done", done, _LAYER, control, primary=self.enter_closes())

    def _state(self) -> tuple[str, Colour]:
        session = self.editor.session
        if session.failures:
            return f"Not saved yet: {session.failures[0].cause}. Firelight keeps trying.", theme.BAD
        if problems := len(session.findings.problems):
            return f"{count(problems, 'problem')} to put right before a game can use this pack.", theme.BAD
        if self.editor.at_table:
            return "Edits change the next game that you set up. This one keeps its cards.", theme.GOLD
        if session.draft.path.name in self._screen.app.settings.last_packs.get(self.editor.game, ()):
            return "It is ticked at set-up, so your next game will use it.", theme.GOOD
        if session.draft.path.exists():
            return "It is not ticked at set-up. Your next edit ticks it.", theme.MUTED
        return "Your first edit saves it, and ticks it at set-up.", theme.MUTED

    def _undo(self) -> None:
        if path := self.editor.draft.undo():
            self.show(path)

    def _redo(self) -> None:
        if path := self.editor.draft.redo():
            self.show(path)

    def _on_input(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in UNDO_KEYS and event.mod & COMMAND:
            (self._redo if event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT else self._undo)()
            return True
        return self.scroller.on_wheel(event)

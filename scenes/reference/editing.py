"""The book's buttons that lead to the card editor, and the edited cards that it shows."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import count
from game.editing.forms.edited_entries import edited_entries
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.tables import table_holding
from game.editing.statements import Names
from game.table.arrange import columns
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.app import Screen
from scenes.editor.cards import path_of
from scenes.editor.editor import Editor
from scenes.editor.entry_editor import duplicate, edit, fixed_refusal
from scenes.editor.new_entry import new_entry
from scenes.editor.overview import Overview
from scenes.editor.popup import QuestionPopup
from scenes.reference.book_state import BookState
from scenes.reference.guide import Entry

_WIDEST_BUTTON = 130


class BookEditing:
    """A book that was given its cards shows those until there is an edit, and at a table it always does."""

    def __init__(self, screen: Screen, book_state: BookState, *, given_cards: bool, at_table: bool) -> None:
        self.editor = Editor(screen, book_state.game, at_table=at_table)
        self._book_state = book_state
        self._shown: Any = self.editor.draft.content if given_cards else None

    def follow_draft(self) -> None:
        editor, draft = self.editor, self.editor.draft
        editor.spoilers |= self._book_state.catalogue.spoilers
        if self._shown is not draft.content and not editor.at_table:
            self._shown = draft.content
            edits = {".".join(path): edit for path, edit in edited_entries(draft).items()}
            entries = editor.cards.entries(draft)
            self._book_state.use([entry._replace(edit=edits.get(entry.key, "")) for entry in entries])

    def pack_buttons(self, box: FRect) -> Iterator[Node]:
        """New makes another of the kind that is on show, if that is just one."""
        editor, book_state = self.editor, self._book_state
        shown = [book_state.entry] if book_state.entry else book_state.found() if book_state.group else []
        tables = {
            each.path: each for entry in shown if (each := table_holding(editor.game, self._path(entry)))
        }
        table = next((each for each in tables.values() if len(tables) == 1 and not each.fixed), None)
        new, changes = columns(box, 2, 6)
        tip = f"A new {table.noun}" if table else "A new card, tile or scenario"
        yield button(
            "book-new", "New", new, Layer.DIALOG, Control(partial(new_entry, editor, table), tip=tip)
        )
        problems = len(editor.session.findings.problems)
        text = count(problems, "problem") if problems else "Your edits"
        control = Control(
            Overview(editor).open, tip=f"All that {editor.draft.name} changes, and more ways to edit"
        )
        yield button("book-edits", text, changes, Layer.DIALOG, control, primary=bool(problems))

    def entry_buttons(self, entry: Entry, box: FRect) -> Iterator[Node]:
        editor, path = self.editor, self._path(entry)
        form = EntryForm(editor.draft, path)
        absent = "" if form.exists else "It is from another pack. Choose that one under Your edits first."
        hidden, fixed = absent or editor.refusal(path), absent or fixed_refusal(form)
        controls = {
            "Edit": Control(partial(edit, editor, path), hidden),
            "Duplicate": Control(partial(duplicate, editor, path), fixed or hidden),
            "Remove": Control(partial(self._remove, form), fixed),
        }
        if form.removed:
            controls = {"Put back": Control(form.put_back)}
        boxes = columns(box, len(controls), 6, _WIDEST_BUTTON)
        for number, ((text, control), place) in enumerate(zip(controls.items(), boxes, strict=True)):
            yield button(("book-entry", text), text, place, Layer.DIALOG, control, primary=not number)

    def _path(self, entry: Entry) -> Names:
        return path_of(self.editor.game, entry)

    def _remove(self, form: EntryForm) -> None:
        editor = self.editor
        when = (
            "from your next game on. This one keeps it"
            if editor.at_table
            else f"whenever you play with {form.draft.name}"
        )
        back = "Undo, under Your edits, brings it back" if form.added else "You can put it back at any time"
        text = f"{editor.title(form.path)} will be left out {when}. {back}."
        remove = partial(form.draft.remove, form.path[:-1], form.path[-1])
        QuestionPopup(editor.screen, "Remove it?", text, {"Remove": remove}).open()

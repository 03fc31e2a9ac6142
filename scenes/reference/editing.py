"""The book's buttons that lead to the card editor, and the edited cards that it shows."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.words import count
from game.editing.forms.edited_entries import edited_entries
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.tables import table_holding
from game.editing.plain_values import part_at
from game.editing.statements import Names
from game.table.arrange import columns
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.panels import Panel
from scenes.app import Screen
from scenes.editor.cards import path_of
from scenes.editor.editor import Editor
from scenes.editor.entry_editor import duplicate, edit
from scenes.editor.new_entry import new_entry
from scenes.editor.overview import Overview
from scenes.editor.pack_switch import edit_pack, packs_for
from scenes.editor.popup import QuestionPopup
from scenes.reference.book_state import BookState
from scenes.reference.guide import Entry

_WIDEST_BUTTON = 130
_BUTTON_GROUND = "#24140f"
"""A button that cannot be used is translucent, which suits only a dark ground."""
_NO_PACK = "It came from a pack that is not among yours."


class BookEditing:
    def __init__(self, screen: Screen, book_state: BookState, given: Any, *, at_table: bool) -> None:
        """A book that was `given` content shows that until there is an edit. At a table it always does."""
        self.editor = Editor(screen, book_state.game, at_table=at_table)
        self._book_state = book_state
        self._given = given
        self._shown: Any = None if given is None else self.editor.draft.content

    def follow_draft(self) -> None:
        """Coming back from a form, the book opens at that form's card."""
        editor, draft, book_state = self.editor, self.editor.draft, self._book_state
        editor.spoilers |= book_state.catalogue.spoilers
        if self._shown is not draft.content and not editor.at_table:
            self._shown, self._given = draft.content, None
            edits = {".".join(path): edit for path, edit in edited_entries(draft).items()}
            entries = editor.cards.entries(draft)
            book_state.use([entry._replace(edit=edits.get(entry.key, "")) for entry in entries])
        if entry := book_state.catalogue.entries.get(".".join(editor.last_shown)):
            if entry not in book_state.found():  # It is new, or has a new name.
                book_state.search("")
            book_state.open_entry(entry)
        editor.last_shown = ()

    def pack_buttons(self, box: FRect) -> Iterator[Node]:
        """New makes another of the kind that is on show, if that is just one."""
        editor, book_state, (new, edits) = self.editor, self._book_state, columns(box, 2, 6)
        shown = [book_state.entry] if book_state.entry else book_state.found() if book_state.group else []
        tables = [table_holding(editor.game, self._path(entry)) for entry in shown[:1] + shown[-1:]]
        table = tables[0] if tables and tables[0] and tables[0] is tables[1] and not tables[0].fixed else None
        tip = f"A new {table.noun}" if table else "A new card, tile or scenario"
        control = Control(partial(new_entry, editor, table), tip=tip)
        yield button("book-new", "New", new, Layer.DIALOG, control)
        problems = len(editor.session.findings.problems)
        text = count(problems, "problem") if problems else "Your edits"
        tip = f"All that {editor.draft.name} changes, and more ways to edit"
        control = Control(lambda: Overview(editor).open(), tip=tip)
        yield button("book-edits", text, edits, Layer.DIALOG, control, primary=bool(problems))

    def entry_buttons(self, entry: Entry, box: FRect) -> Iterator[Node]:
        editor, path = self.editor, self._path(entry)
        form, secret = EntryForm(editor.draft, path), editor.refusal(path)
        controls = {"Edit": Control(partial(self._in_its_pack, path, edit), secret)}
        if form.removed:
            controls = {"Put back": Control(form.put_back, tip=f"{form.draft.name} takes it out.")}
        elif not form.table.fixed:
            controls["Duplicate"] = Control(partial(self._in_its_pack, path, duplicate), secret)
            controls["Remove"] = Control(partial(self._in_its_pack, path, _remove))
        boxes = columns(box, len(controls), 6, _WIDEST_BUTTON)
        for number, ((text, control), place) in enumerate(zip(controls.items(), boxes, strict=True)):
            if control.refusal:
                yield Node(
                    ("book-ground", text), Panel(place.size, _BUTTON_GROUND), centre_of(place), Layer.DIALOG
                )
            yield button(("book-entry", text), text, place, Layer.DIALOG, control, primary=not number)

    def _path(self, entry: Entry) -> Names:
        return path_of(self.editor.game, entry)

    def _in_its_pack(self, path: Names, act: Callable[[Editor, Names], None]) -> None:
        """If the card on show is another pack's, the player chooses which pack to change."""

        def act_in(pack: Path) -> None:
            if edit_pack(editor, pack):
                act(editor, path)

        editor, draft = self.editor, self.editor.draft
        shown, exists = part_at(self._given, path), EntryForm(draft, path).exists
        own = shown is None or shown in (part_at(draft.standard, path), part_at(draft.content, path))
        others = (each for each in packs_for(editor.game) if each.path != draft.path)
        if other := None if own else next((each for each in others if part_at(each.tables, path)), None):
            answers = {"In that pack": partial(act_in, other.path)}
            answers |= {"In the open one": partial(act, editor, path)} if exists else {}
            text = f"This card is as {other.name} has it, but the open pack is {draft.name}."
            QuestionPopup(editor.screen, "Change it where?", text, answers).open()
        elif exists:
            act(editor, path)
        else:
            editor.screen.app.notices.append(_NO_PACK)


def _remove(editor: Editor, path: Names) -> None:
    form = EntryForm(editor.draft, path)
    text = f"{editor.title(path)} will be left out whenever you play with {form.draft.name}."
    text += " This game keeps it." if editor.at_table else ""
    text += " Undo, under Your edits, brings it back." if form.added else " You can put it back at any time."
    QuestionPopup(editor.screen, "Remove it?", text, {"Remove": form.remove}).open()

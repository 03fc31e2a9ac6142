"""The ways to a form that start from a table: a new entry in it, or one that it has."""

from functools import partial

from game.core.playability import LONGEST_NAME
from game.editing.forms.building import NAME
from game.editing.forms.entry_form import EntryForm, add_entry, needs_name
from game.editing.forms.fields import Option
from game.editing.forms.tables import Table, tables_of
from game.editing.statements import Names
from game.rules import standard_rules
from scenes.editor.chooser import Chooser
from scenes.editor.editor import Editor
from scenes.editor.entry_editor import EntryEditor, edit
from scenes.editor.name_prompt import NamePrompt


def new_entry(editor: Editor, table: Table | None = None, source: str = "") -> None:
    """Without a table, it asks which."""
    if table is None:
        options = [_option(editor, each) for each in tables_of(editor.game) if not each.fixed]
        Chooser(editor.screen, "Add a new…", options, lambda option: new_entry(editor, option.value)).open()
    elif needs_name(table):
        longest = standard_rules(editor.game).playability.longest.get(NAME, LONGEST_NAME)
        NamePrompt(editor.screen, f"New {table.noun}", longest, partial(_add, editor, table, source)).open()
    else:
        _add(editor, table, source, "")


def find_entry(editor: Editor) -> None:
    tables = (table for table in tables_of(editor.game) if not editor.refusal(_some_entry(table)))
    options = [_option(editor, table) for table in tables]
    Chooser(editor.screen, "Every table", options, lambda option: _open(editor, option.value)).open()


def _add(editor: Editor, table: Table, source: str, name: str) -> None:
    path = add_entry(editor.draft, table, name, source)
    EntryEditor(editor, path, EntryForm(editor.draft, path).first_blank, fresh=not name).open()


def _open(editor: Editor, table: Table) -> None:
    def list_entries() -> None:
        options = [
            Option(path, editor.title(path), art=_art(editor, path)) for path in _entries(editor, table)
        ]
        Chooser(editor.screen, table.noun, options, lambda option: edit(editor, option.value)).open()

    editor.reveal(_some_entry(table), list_entries if table.keyed else partial(edit, editor, table.path))


def _entries(editor: Editor, table: Table) -> list[Names]:
    if not table.keyed:
        return [table.path]
    return [(*table.path, key) for key in (*editor.draft.keys(table.path), *editor.draft.removed(table.path))]


def _some_entry(table: Table) -> Names:
    return (*table.path, "") if table.keyed else table.path


def _option(editor: Editor, table: Table) -> Option:
    art = next((_art(editor, path) for path in _entries(editor, table)), "")
    return Option(table, table.noun, table.meaning, art or editor.cover.art)


def _art(editor: Editor, path: Names) -> str:
    entry = editor.cards.entry(editor.draft, path)
    return entry.card.art if entry else ""

"""The entries that a draft adds, changes or removes."""

from collections.abc import Iterator
from typing import Any, Literal

from game.editing.draft import PackDraft
from game.editing.forms.entry_form import own_fields
from game.editing.forms.tables import Table, tables_of
from game.editing.plain_values import part_at
from game.editing.statements import Names

Edit = Literal["added", "changed", "removed"]


def edited_entries(draft: PackDraft) -> dict[Names, Edit]:
    """In the content's order. A value that does not fit changes nothing, and is listed as a problem."""
    return {
        path: edit
        for table in tables_of(draft.game)
        for path in _named(draft, table)
        if (edit := _edit(table, part_at(draft.standard, path), part_at(draft.content, path)))
    }


def _named(draft: PackDraft, table: Table) -> Iterator[Names]:
    if not isinstance(given := draft.given(table.path), dict):
        return
    yield from ((*table.path, key) for key in given) if table.keyed else (table.path,)


def _edit(table: Table, before: Any, after: Any) -> Edit | None:
    if before is None or after is None:
        return "added" if before is None else "removed"
    differs = any(getattr(before, name) != getattr(after, name) for name in own_fields(table))
    return "changed" if differs else None

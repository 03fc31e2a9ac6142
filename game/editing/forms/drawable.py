"""Content from which cards can be drawn, though the draft that it comes from is unfinished."""

from typing import Any

import msgspec
from msgspec import Struct, structs

from game.editing.draft import PackDraft
from game.editing.forms.building import BLANK_ART
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.fields import (
    ChoiceField,
    CollectionField,
    Field,
    GroupField,
    NumberField,
    PictureField,
    TextField,
)
from game.editing.forms.tables import tables_of
from game.editing.plain_values import part_at
from game.editing.statements import Names
from game.packs.art import art_named
from game.packs.field_types import TAG


def with_removed(draft: PackDraft) -> Any:
    """The draft's content with what it removes still in its place, since other entries may name that."""
    content = draft.content
    for table in tables_of(draft.game):
        if table.keyed and draft.removed(table.path):
            entries = part_at(draft.standard, table.path) | part_at(content, table.path)
            content = _with(content, table.path, entries)
    return content


def with_unfinished(content: Any, form: EntryForm) -> Any:
    """`content` with the form's entry, in which a stand-in takes the place of each value that does not fit.

    Raises `ValueError` if the entry is still not one.
    """
    if part_at(content, form.path) is not None:
        return content
    return _with(content, form.path, msgspec.convert(_stand_in(form.whole), form.table.shape.cls))


def _stand_in(field: Field) -> Any:
    parts = {each.path[-1]: _stand_in(each) for each in field.parts}
    match field:
        case _ if field.optional and field.value is None:
            return None
        case GroupField():
            return parts
        case CollectionField():
            return [*parts.values()] if field.ordered else parts
        case ChoiceField(chosen=chosen):
            return {TAG: chosen.value[TAG]} | parts if isinstance(chosen.value, dict) else chosen.value
        case NumberField():
            return field.nearest(field.value if isinstance(field.value, int) else 0)
        case TextField():
            return str(field.value or "")
        case PictureField():
            return art_named(str(field.value)) or BLANK_ART
    return field.value


def _with(content: Any, path: Names, value: Any) -> Any:
    if not path:
        return value
    part = _with(part_at(content, path[:1]), path[1:], value)
    return (
        structs.replace(content, **{path[0]: part})
        if isinstance(content, Struct)
        else content | {path[0]: part}
    )

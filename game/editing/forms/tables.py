"""The parts of a game's content that have forms: its tables of entries, and its sheets of numbers."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec import inspect as types

from game.editing.forms.hints import TableHint, hints_for, in_words
from game.editing.plain_values import plain_names
from game.editing.statements import Names
from game.packs import field_types
from game.packs.field_types import SOURCE
from game.packs.glossary import Glossary
from game.rules import standard_rules


class Table(NamedTuple):
    path: Names
    shape: types.StructType
    """Of one entry."""
    keyed: bool
    """Otherwise it is a single entry, such as Outlive's set-up, and `path` is that entry's."""
    noun: str
    """What one entry is called, such as "Night card"."""
    meaning: str
    fixed: bool
    """Entries can be neither added nor removed."""
    secret: str
    """What the form of an entry gives away, if anything."""

    def holds(self, path: Names) -> bool:
        """Whether `path` is one of its entries."""
        return plain_names(path[:-1] if self.keyed else path) == plain_names(self.path)


@cache
def tables_of(game: str) -> tuple[Table, ...]:
    content: Struct = standard_rules(game).content
    return tuple(tables_in(game, field_types.shape_of(type(content))))


@lru_cache(maxsize=1024)
def table_holding(game: str, path: Names) -> Table | None:
    return next((table for table in tables_of(game) if table.holds(path)), None)


def entry_containing(game: str, path: Names) -> Names | None:
    """The entry that `path` is, or is a field of."""
    starts = (path[:length] for length in range(len(path), 0, -1))
    return next((start for start in starts if table_holding(game, start)), None)


def tables_in(game: str, shape: types.StructType, path: Names = ()) -> Iterator[Table]:
    """A struct without a source, such as Survivor's island, only groups other tables."""
    for field in shape.fields:
        place, keyed = (*path, field.name), field_types.entry_shape(field.type)
        if not isinstance(entry := keyed or field.type, types.StructType):
            continue
        if keyed or any(each.name == SOURCE for each in entry.fields):
            hint = hints_for(game).tables.get(".".join(place), TableHint())
            meaning = Glossary(game).field(shape, field.name) if hint.meaning is None else hint.meaning
            noun = hint.noun or in_words(field.name)
            yield Table(place, entry, bool(keyed), noun, meaning, hint.fixed or not keyed, hint.secret)
        if not keyed:
            yield from tables_in(game, entry, place)

"""What a path means in a game's content: which entry it is in, and what must be written whole."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec import inspect as types

from game.editing.statements import Names
from game.packs import field_types
from game.packs.syntax import plain


class Place(NamedTuple):
    entry: Names
    """The entry or the table of numbers that the path is in, which has a heading in an export."""
    table: Names | None
    """The table of entries that the path is in, if it is in one."""
    whole: Names
    """The path as far as the first list or mapping, which a pack replaces whole."""
    shape: types.StructType | None
    """The fields of `entry`."""


def place_of(content: Struct, path: Names) -> Place:
    shape: types.Type | None = field_types.shape_of(type(content))
    place = Place((), None, path, None)
    for depth, name in enumerate(path):
        if shape is None:
            break
        if entry := field_types.entry_shape(shape):
            shape, place = entry, Place(path[: depth + 1], path[:depth], path, entry)
        elif isinstance(field_types.members(shape)[0], types.StructType):
            shape = _field_shape(shape, name)
            if isinstance(shape, types.StructType) and not shape.tag and place.table is None:
                place = Place(path[: depth + 1], None, path, shape)
        else:
            return place._replace(whole=path[:depth])
    return place


def entries(content: Struct, path: Names = ()) -> Iterator[tuple[Names, Any]]:
    """Every entry and table of numbers in the content, in the order of an export."""
    for field in field_types.shape_of(type(content)).fields:
        part, inner = getattr(content, field.name), (*path, field.name)
        if field_types.entry_shape(field.type):
            yield from (((*inner, key), entry) for key, entry in part.items())
        elif isinstance(field.type, types.StructType) and not field.type.tag:
            yield inner, part
            yield from entries(part, inner)


def _field_shape(shape: types.Type, name: str) -> types.Type | None:
    structs = (each for each in field_types.members(shape) if isinstance(each, types.StructType))
    fields = (field for struct in structs for field in struct.fields)
    return next((field.type for field in fields if plain(field.name) == plain(name)), None)

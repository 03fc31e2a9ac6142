"""What a pack changed, in words."""

from collections.abc import Iterator
from textwrap import shorten
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from game.packs import field_types
from game.packs.field_types import SOURCE
from game.packs.notation import written

_WIDEST_VALUE, _WIDEST_ORDER = 28, 100


def changes(before: Struct, after: Struct) -> list[str]:
    """A line for each entry that was added, removed or changed."""
    return [*_in_struct(field_types.shape_of(type(before)), before, after, "")]


def _in_struct(shape: types.StructType, before: Any, after: Any, where: str) -> Iterator[str]:
    own, inner = list[str](), list[str]()
    for field in shape.fields:
        old, new = getattr(before, field.name), getattr(after, field.name)
        place = f"{where}.{field.name}".lstrip(".")
        if entry := field_types.entry_shape(field.type):
            inner += _in_table(entry, old, new, place)
        elif isinstance(field.type, types.StructType):
            inner += _in_struct(field.type, old, new, place)
        elif old != new and field.name != SOURCE:
            own += _in_value(field.name, old, new)
    if (source := getattr(after, SOURCE, None)) != getattr(before, SOURCE, None):
        own.append(f"now marked {source}")
    if own:
        yield f"Changes {where}: {', '.join(own)}"
    yield from inner


def _in_value(name: str, old: object, new: object) -> Iterator[str]:
    if isinstance(old, Struct) and type(old) is type(new):
        for field in old.__struct_fields__:
            if getattr(old, field) != getattr(new, field):
                yield from _in_value(f"{name}.{field}", getattr(old, field), getattr(new, field))
    elif max(len(was := written(old)), len(now := written(new))) <= _WIDEST_VALUE:
        yield f"{name} from {was} to {now}"
    else:
        yield f"new {name}"


def _in_table(shape: types.StructType, old: dict[str, Any], new: dict[str, Any], where: str) -> Iterator[str]:
    for key, entry in new.items():
        if key in old:
            yield from _in_struct(shape, old[key], entry, f"{where}.{key}")
        else:
            yield f"Adds {where}.{key}"
    yield from (f"Removes {where}.{key}" for key in old if key not in new)
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield f"Puts {where} in a new order: {shorten(', '.join(new), _WIDEST_ORDER, placeholder='...')}"

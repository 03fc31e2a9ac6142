"""Every name that a player's files may hold, a line each, so that none is changed by accident.

A half-played save meets only some of a game's tasks, actions and events. This finds them all, by type.
"""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect as types

from game.ai import policies
from game.core.seats import COLOURS
from game.packs import field_types
from game.rules import GAMES, standard_rules
from game.storage.results import Result
from game.storage.saves.save_file import SavedStep, SaveFile
from game.storage.settings import Settings

FILES = "files"
SUBJECTS = (FILES, *GAMES)
_LIMITS = ("gt", "ge", "le", "min_length", "max_length")


def names(subject: str) -> set[str]:
    if subject == FILES:
        files = {"save": SaveFile, "step": SavedStep, "result": Result, "settings": Settings}
        return {*schema_lines(files), *(f"colour {colour}" for colour in COLOURS)}
    rules = standard_rules(subject)
    return {
        *schema_lines(vars(rules.schema)),
        *_entries(field_types.shape_of(rules.schema.content), rules.content, ""),
        *(f"seat {kind}" for kind in policies(subject)),
        *(f"seats {number}" for number in rules.seat_counts),
        *(f"room {field} {length}" for field, length in rules.playability.longest.items()),
    }


def schema_lines(schemas: dict[str, Any]) -> Iterator[str]:
    for name, schema in schemas.items():
        yield from _shape(types.type_info(schema), name)


def _shape(shape: types.Type, where: str, note: str = "") -> Iterator[str]:
    """A line for each thing that a value may be, so that allowing another only adds a line."""
    match shape:
        case types.UnionType(types=members):
            for member in members:
                yield from _shape(member, where, note)
        case types.LiteralType(values=values):
            yield from (f"{where}: {_json(value)}{note}" for value in values)
        case types.StructType():
            yield from _struct(shape, where, note)
        case _:
            kind = type(shape).__name__.removesuffix("Type").lower()
            limits = (f" {name}={at}" for name in _LIMITS if (at := getattr(shape, name, None)) is not None)
            yield f"{where}: {kind}{''.join(limits)}{note}"
            for mark, part in _parts(shape):
                yield from _shape(part, f"{where}[{mark}]")


def _struct(shape: types.StructType, where: str, note: str) -> Iterator[str]:
    """Defaults are part of a format, because a value that is at its default is not written."""
    place = f"{where}<{shape.tag}>" if shape.tag else where
    needed = sorted(field.encode_name for field in shape.fields if field.required)
    yield f"{place}: {{{', '.join(needed)}}}{note}"
    for field in shape.fields:
        default = "" if field.required else f", default {_json(field_types.default_of(field))}"
        yield from _shape(field.type, f"{place}.{field.encode_name}", default)


def _parts(shape: types.Type) -> list[tuple[object, types.Type]]:
    match shape:
        case types.CollectionType():
            return [("", shape.item_type)]
        case types.TupleType():
            return [*enumerate(shape.item_types)]
        case types.DictType():
            return [("key", shape.key_type), ("", shape.value_type)]
    return []


def _entries(shape: types.StructType, value: Any, where: str) -> Iterator[str]:
    """The keys and the art that a pack may name."""
    for field in shape.fields:
        part = getattr(value, field.name)
        if entry := field_types.entry_shape(field.type):
            for key, each in part.items():
                yield f"entry {where}{field.name}.{key}"
                yield from _entries(entry, each, f"{where}{field.name}.{key}.")
        elif isinstance(field.type, types.StructType):
            yield from _entries(field.type, part, f"{where}{field.name}.")
        elif field.name == "art" and part and not part.startswith("openmoji/"):
            yield f"art {part}"


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()

"""Reading `--set KEY=VALUE` into a game's own options."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct, inspect

from game.core.errors import BadInputError, unknown
from game.packs.field_types import expected, members


def read_options(assignments: Iterable[str], schema: type[Struct]) -> Struct:
    types = {field.name: field.type for field in msgspec.structs.fields(schema)}
    values = {}
    for assignment in assignments:
        typed_key, equals, text = assignment.partition("=")
        key = typed_key.strip().replace("-", "_")
        if not equals:
            raise BadInputError(f"--set takes KEY=VALUE, not {assignment!r}")
        if key not in types:
            raise unknown("option", typed_key, types)
        values[key] = _value(key, text.strip(), types[key])
    try:
        return schema(**values)
    except ValueError as error:
        raise BadInputError(str(error)) from error


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")] if text else []


def _value(key: str, text: str, annotation: Any) -> Any:
    parts = list(_parts(inspect.type_info(annotation)))
    takes_list = any(isinstance(part, inspect.CollectionType) for part in parts)
    readings = [text, comma_list(text)] if takes_list else [text]
    for reading in readings:
        with suppress(msgspec.ValidationError):
            return msgspec.convert(reading, annotation, strict=False)
    choices = [str(value) for part in parts if isinstance(part, inspect.LiteralType) for value in part.values]
    strangers = [item for item in comma_list(text) if item not in choices]
    if choices and strangers:
        raise unknown(key, strangers[0], choices)
    raise BadInputError(f"{key} cannot be {text!r}: expected {expected(members(parts[0])[0])}")


def _parts(kind: inspect.Type) -> Iterator[inspect.Type]:
    """A type and all the types inside it."""
    yield kind
    match kind:
        case inspect.Metadata(type=inner) | inspect.CollectionType(item_type=inner):
            yield from _parts(inner)
        case inspect.UnionType(types=members):
            for member in members:
                yield from _parts(member)

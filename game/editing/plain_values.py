"""Values as a pack holds them: nested dicts and lists of text, numbers and truths."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from game.editing.statements import Names
from game.packs.field_types import NONE, TAG
from game.packs.notation import non_defaults
from game.packs.syntax import plain


def as_plain(value: object) -> Any:
    """A value from the content, or from a form, as a pack would give it."""
    match value:
        case None:
            return NONE
        case Struct():
            tag = value.__struct_config__.tag
            return as_plain(({TAG: tag} if tag else {}) | non_defaults(value))
        case Mapping():
            return {name: as_plain(part) for name, part in value.items()}
        case tuple() | list():
            return [as_plain(item) for item in value]
    return value


def plain_names(path: Names) -> Names:
    return tuple(map(plain, path))


def part_at(value: Any, path: Names, otherwise: Any = None) -> Any:
    """Looks into content and plain values alike, whichever way the names are spelt."""
    for name in path:
        if isinstance(value, Struct):
            tag, field = value.__struct_config__.tag, plain(name).replace("-", "_")
            if field not in value.__struct_fields__ and not (tag and field == TAG):
                return otherwise
            value = getattr(value, field, tag)
        elif isinstance(value, dict) and (key := _key_in(value, name)) in value:
            value = value[key]
        elif isinstance(value, tuple | list) and name.isdecimal() and 1 <= int(name) <= len(value):
            value = value[int(name) - 1]
        else:
            return otherwise
    return value


def with_part(value: Any, path: Names, part: Any) -> Any:
    """A copy of a plain value with one part replaced, or left out if `part` is `None`."""
    if not path:
        return part
    inner = with_part(part_at(value, path[:1]), path[1:], part)
    if isinstance(value, list) and path[0].isdecimal():
        index = int(path[0]) - 1
        return [*value[:index], *([] if inner is None else [inner]), *value[index + 1 :]]
    table = value if isinstance(value, dict) else {}
    return {
        name: each for name, each in (table | {_key_in(table, path[0]): inner}).items() if each is not None
    }


def same(one: Any, other: Any) -> bool:
    """Whether two plain values say the same. Python alone would take `true` for 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return len(one) == len(other) and all(
            same(part, part_at(other, (name,))) for name, part in one.items()
        )
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return type(one) is type(other) and bool(one == other or repr(one) == repr(other))


def _key_in(table: dict[str, Any], name: str) -> str:
    if name in table:
        return name
    wanted = plain(name)
    return next((key for key in (wanted, wanted.replace("-", "_")) if key in table), name)

"""Writing content values as TOML."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from game.packs.field_types import NONE, TAG


def written(value: object, *, item_per_line: bool = False) -> str:
    """On one line, unless it is text with lines of its own, or a tuple and `item_per_line` is set."""
    item = _item(value)
    text: str = (item.multiline(True) if item_per_line else item).as_string()
    return text


def written_on_one_line(value: object) -> str:
    """Even text with lines of its own, which then reads back the same whatever the file's line ends."""
    text: str = _item(value, lines=False).as_string()
    return text


def written_name(names: Sequence[str]) -> str:
    """Joined by dots, and each in quotes if it needs them."""
    import tomlkit

    return ".".join(tomlkit.key(name).as_string() for name in names)


def non_defaults(struct: Struct) -> dict[str, object]:
    values = structs.asdict(struct)
    return {
        field.name: values[field.name]
        for field in structs.fields(struct)
        if values[field.name]
        != (field.default_factory() if callable(field.default_factory) else field.default)
    }


def _item(value: Any, *, lines: bool = True) -> Any:
    import tomlkit  # Late: a launch writes no TOML.

    match value:
        case None:
            return _item(NONE)
        case str():
            return tomlkit.string(value, multiline=lines and "\n" in value)
        case tuple() | list():
            array = tomlkit.array()
            array.extend(_item(each, lines=lines) for each in value)
            return array
        case dict():
            table = tomlkit.inline_table()
            table.update({key: _item(part, lines=lines) for key, part in value.items()})
            return table
        case Struct():
            tag = value.__struct_config__.tag
            return _item(({TAG: tag} if tag else {}) | non_defaults(value), lines=lines)
    return tomlkit.item(value)

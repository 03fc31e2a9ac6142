"""A game's whole content as a pack, with comments that teach how to change it."""

import os
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap
from typing import Any

from msgspec import inspect as types

from game.core.rules import AnyRules
from game.packs import field_types
from game.packs.field_types import SOURCE
from game.packs.glossary import Glossary, introduction
from game.packs.notation import non_defaults, written
from game.packs.pack import FORMAT
from game.storage.disk import write_new

_WIDTH = 100
_PLACES = {"name": -1, "art": 1, "flavour": 2, SOURCE: 3}
"""In an entry, the name comes first, and what has no effect on play comes last."""
_RULE = "# " + "=" * (_WIDTH - 2)


def export(rules: AnyRules, path: Path) -> None:
    """Raises `OSError`, which is `FileExistsError` if there is anything at `path` already."""
    write_new(path, exported(rules).replace("\n", os.linesep).encode())


def exported(rules: AnyRules) -> str:
    header = introduction().format(title=rules.title, game=rules.key, format=FORMAT).splitlines()
    body = _Writer(rules).section(field_types.shape_of(rules.schema.content), rules.content, "")
    return "\n".join((*header, *body, ""))


class _Writer:
    def __init__(self, rules: AnyRules) -> None:
        self._glossary = Glossary(rules.key)
        self._longest = rules.playability.longest

    def section(self, shape: types.StructType, value: Any, where: str) -> Iterator[str]:
        """The tables inside `value`, each under an account of its fields."""
        for field in filter(_is_table, shape.fields):
            part, place = getattr(value, field.name), f"{where}.{field.name}".lstrip(".")
            entry = field_types.entry_shape(field.type)
            inner = entry or field.type
            assert isinstance(inner, types.StructType)
            yield from ("", "", _RULE)
            yield from _comment(
                f"[{place}{'.KEY' if entry else ''}]  {self._glossary.field(shape, field.name)}"
            )
            if legend := [*self._legend(inner, 1, nested=bool(entry))]:
                yield from ("#", *legend, *self._vocabulary(inner))
            yield _RULE
            if entry:
                for key, each in part.items():
                    yield from _entry(entry, each, f"{place}.{key}", nested=True)
            else:
                yield from _entry(inner, part, place, nested=False)
                yield from self.section(inner, part, place)

    def _legend(self, shape: types.StructType, depth: int, *, nested: bool = True) -> Iterator[str]:
        described: list[types.StructType] = []
        for field in shape.fields:
            if _is_table(field) and not nested:
                continue
            meaning, inner = self._glossary.field(shape, field.name), _inner_struct(field.type)
            yield from _comment(f"{field.name}: {meaning} {self._allowed(field)}", depth)
            if inner and not any(inner.cls == each.cls for each in described):
                described.append(inner)
                yield from self._legend(inner, depth + 1)

    def _allowed(self, field: types.Field) -> str:
        if isinstance(field.type, types.StructType) or field_types.effects(field.type):
            return f'It may be "{field_types.NONE}".' if field_types.is_optional(field.type) else ""
        if field.name in (SOURCE, "art"):
            return ""
        room = self._longest.get(field.name)
        allowed = field_types.expected(field.type).replace(
            "text in quotes", f"text of up to {room} characters" if room else "a key in quotes"
        )
        default = "" if field.required else f" Default: {written(field_types.default_of(field))}."
        return f"Takes {allowed}.{default}"

    def _vocabulary(self, shape: types.StructType) -> Iterator[str]:
        if vocabulary := _effects_within(shape):
            yield from ("#", *_comment("The effects, each with its own fields:"))
        for tag, effect in vocabulary.items():
            yield from _comment(f'type = "{tag}": {self._glossary.effect(effect)}', 1)
            yield from self._legend(effect, 2)


def _entry(shape: types.StructType, value: Any, where: str, *, nested: bool) -> Iterator[str]:
    """`source` is a comment, so that an entry that is edited here does not go on claiming it."""
    own, values = [field for field in shape.fields if not _is_table(field)], non_defaults(value)
    if own:
        yield from ("", f"[{where}]")
    for field in sorted(own, key=lambda field: _PLACES.get(field.name, 0)):
        if field.name == SOURCE:
            yield f"# {SOURCE} = {written(value.source)}"
        elif field.name in values or field.name == "copies":
            yield _assignment(field.name, getattr(value, field.name))
    for field in shape.fields:
        if nested and isinstance(field.type, types.StructType):
            yield from _entry(field.type, getattr(value, field.name), f"{where}.{field.name}", nested=True)


def _assignment(name: str, value: object) -> str:
    line = f"{name} = {written(value)}"
    if isinstance(value, tuple) and len(line) > _WIDTH:
        return f"{name} = {written(value, item_per_line=True)}"
    return line


def _comment(text: str, depth: int = 0) -> list[str]:
    indent = "# " + "    " * depth
    return wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ", break_on_hyphens=False)


def _is_table(field: types.Field) -> bool:
    return isinstance(field.type, types.StructType) or bool(field_types.entry_shape(field.type))


def _item(shape: types.Type) -> types.Type:
    """What a list holds, or else the shape itself."""
    if isinstance(shape, types.TupleType):
        return shape.item_types[0]
    return shape.item_type if isinstance(shape, types.VarTupleType) else shape


def _inner_struct(shape: types.Type) -> types.StructType | None:
    item = _item(shape)
    return item if isinstance(item, types.StructType) else None


def _effects_within(shape: types.StructType) -> dict[str, types.StructType]:
    found: dict[str, types.StructType] = {}
    for field in shape.fields:
        inner = _inner_struct(field.type)
        found |= _effects_within(inner) if inner else field_types.effects(_item(field.type))
    return found

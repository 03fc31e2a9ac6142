"""What a form needs that neither the types nor the glossary say. See `assets/packs/forms/common.toml`."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from game.packs.field_types import class_of


class FieldHint(Struct, frozen=True, forbid_unknown_fields=True):
    label: str = ""
    meaning: str | None = None
    item: str = ""
    items: tuple[str, ...] = ()
    first_item: int = 1
    none: str = "None"
    tables: tuple[str, ...] = ()
    only: dict[str, tuple[str | bool, ...]] = {}
    also: tuple[str, ...] = ()
    choices: dict[str, str] = {}


class TableHint(Struct, frozen=True, forbid_unknown_fields=True):
    noun: str = ""
    meaning: str | None = None
    fixed: bool = False
    secret: str = ""
    box: Literal["by-source", "all", "none"] = "by-source"


class Hints(Struct, frozen=True, forbid_unknown_fields=True):
    fields: dict[str, dict[str, FieldHint]] = {}
    tables: dict[str, TableHint] = {}

    def field(self, shape: types.StructType, name: str) -> FieldHint:
        """A struct inherits the hints of its bases, as in the glossary."""
        owners = (*(each.__name__ for each in class_of(shape).__mro__), "Any")
        found = (self.fields[owner][name] for owner in owners if name in self.fields.get(owner, ()))
        return next(found, FieldHint())


@cache
def hints_for(game: str) -> Hints:
    folder = files("assets") / "packs" / "forms"
    common, own = (
        msgspec.toml.decode((folder / f"{name}.toml").read_bytes(), type=Hints) for name in ("common", game)
    )
    return Hints(common.fields | own.fields, own.tables)


def in_words(name: str) -> str:
    """`damage_with_fire` is "Damage with fire"."""
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]

"""What each table, field and effect means, for the comments in an exported pack."""

from functools import cache
from importlib.resources import files
from inspect import cleandoc

import msgspec
from msgspec import inspect as types

from game.packs.field_types import class_of

ITSELF = "_"
"""In the place of a field's name, for what the struct as a whole means."""


class Glossary:
    """Meanings by the name of a struct and then of its field. A struct inherits those of its bases."""

    def __init__(self, game: str) -> None:
        self._meanings = _read("common") | _read(game)

    def field(self, shape: types.StructType, name: str) -> str:
        owners = (*(each.__name__ for each in class_of(shape).__mro__), "Any")
        return next(filter(None, (self._meanings.get(owner, {}).get(name) for owner in owners)), "")

    def effect(self, shape: types.StructType) -> str:
        """Most effects have a docstring that says it already."""
        effect = class_of(shape)
        return self._meanings.get(effect.__name__, {}).get(ITSELF) or cleandoc(effect.__doc__ or "")


def introduction() -> str:
    return (files("assets") / "packs" / "glossary" / "introduction.txt").read_text(encoding="utf-8")


@cache
def _read(name: str) -> dict[str, dict[str, str]]:
    text = (files("assets") / "packs" / "glossary" / f"{name}.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, dict[str, str]])

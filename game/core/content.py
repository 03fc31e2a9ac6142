"""Reading a game's cards and numbers from TOML into its typed structs."""

from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

C = TypeVar("C")

Source = Literal["printed", "reported", "house"]
"""Where an entry's values come from: the rulebook, other published accounts, or this project."""


def load_content(game: str, schema: type[C]) -> C:
    """The content that ships for `game`: one file, or a folder of files with different top-level tables."""
    root = files("assets") / "content"
    parts = (root / game).iterdir() if (root / game).is_dir() else [root / f"{game}.toml"]
    tables: dict[str, object] = {}
    for part in sorted(parts, key=lambda part: part.name):
        if part.name.endswith(".toml"):
            tables |= msgspec.toml.decode(part.read_bytes())
    return msgspec.convert(tables, schema)

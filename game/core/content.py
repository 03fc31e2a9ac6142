"""Reading a game's cards and numbers from TOML into its typed structs."""

from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

C = TypeVar("C")

Source = Literal["printed", "reported", "house"]
"""Where an entry's values come from: the rulebook, other published accounts, or this project."""


def load_content(game: str, schema: type[C]) -> C:
    """The content that ships for `game`."""
    return msgspec.toml.decode((files("assets") / "content" / f"{game}.toml").read_bytes(), type=schema)

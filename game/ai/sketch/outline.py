"""The stored shapes from which a word is sketched."""

from msgspec import Struct


class Outline(Struct, frozen=True, forbid_unknown_fields=True):
    """`assets/sketch/outlines.toml` explains the fields."""

    emoji: str = ""
    path: str = ""
    rings: tuple[tuple[float, ...], ...] = ()

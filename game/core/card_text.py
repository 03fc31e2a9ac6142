"""What is printed on a card. The host words it, and the table paints it."""

from typing import NamedTuple


class Palette(NamedTuple):
    dark: str
    mid: str
    light: str


GREEN = Palette("#10281c", "#2f6b3c", "#b9e08a")
BROWN = Palette("#2a1a10", "#7a4e26", "#f2cf8a")
TEAL = Palette("#0c262c", "#1f6a72", "#9fe6dc")
BLUE = Palette("#0f1d36", "#27568a", "#9fd0f2")
INDIGO = Palette("#12122e", "#38387e", "#b4b4f2")
PURPLE = Palette("#23102c", "#642a6c", "#e596c8")
CRIMSON = Palette("#2c0c14", "#86202e", "#ff9a86")
FLAME = Palette("#34120c", "#a5431d", "#ffcb7a")


class CardText(NamedTuple):
    """What is printed on a card."""

    title: str
    kind: str
    rules: str
    flavour: str
    art: str
    palette: Palette
    badge: str = ""

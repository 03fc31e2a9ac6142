"""The named colours, text styles and layers that every screen shares."""

from enum import IntEnum
from typing import Literal, NamedTuple

import pygame

Colour = str
"""`#rrggbb` or `#rrggbbaa`."""

BASE_SIZE = (1280, 720)
GAP = 12
CORNER = 10

INK = "#33230f"
FADED_INK = "#6d5638"
CREAM = "#fbf0d5"
MUTED = "#c2b49a"
PAPER = "#eee3c8"
GOLD = "#e3bc6b"
BRASS = "#a67c37"
EMBER = "#ff9d42"
GOOD = "#9be38b"
BAD = "#ff8b7d"
NIGHT = "#120d12"
PANEL = ("#2a1d1be8", "#170f10e8")
SOLID_PANEL = ("#2a1d1bfa", "#170f10fa")
RULE = "#a67c37b8"
WELL = "#0d0909b0"
SCRIM = "#0a070cb4"

LEGAL_GLOW = "#ffd43b"
TARGET_GLOW = "#8df0a0"
FOCUS_GLOW = "#ffffff"

SEAT_COLOURS = {
    "red": "#e2584d",
    "blue": "#4f97e0",
    "yellow": "#ebc344",
    "green": "#5fb760",
    "violet": "#a47be0",
    "orange": "#ee8b3a",
    "teal": "#3fbfb4",
    "pink": "#ee86b7",
}

Face = Literal["title", "text", "bold", "italic", "digits", "legible", "legible-bold"]


class Style(NamedTuple):
    face: Face
    size: int
    colour: Colour = CREAM
    shadow: bool = False
    final: bool = False
    """The reader's text size and font are already applied."""

    def coloured(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


SMALLEST_TEXT = 14
HEADLINE = Style("title", 34, shadow=True)
PROCLAMATION = Style("bold", 36)
HEADING = Style("title", 16, GOLD)
BODY = Style("text", 18)
STRONG = Style("bold", 18)
SMALL = Style("text", 16)
NOTE = Style("text", 16, MUTED)
COUNTER = Style("digits", SMALLEST_TEXT)


class Layer(IntEnum):
    """Back to front. Within a layer, nodes are drawn in the order that the scene lists them."""

    BACKDROP = 0
    SCENERY = 1
    WEATHER = 2
    TABLE = 3
    PIECES = 4
    CONTROLS = 5
    AIR = 6
    SPOTLIGHT = 7
    DIALOG = 8
    TOOLTIP = 9


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    return _written(pygame.Color(start).lerp(end, amount))


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * opacity):02x}"


def _written(colour: pygame.Color) -> Colour:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}" + (f"{colour.a:02x}" if colour.a < 255 else "")


def seat_colour(name: str) -> Colour:
    return SEAT_COLOURS.get(name, MUTED)

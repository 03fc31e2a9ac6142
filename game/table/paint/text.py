"""Fonts, and measuring text in table units."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

import pygame

from game.table.theme import SMALLEST_TEXT, Face, Style

_FILES: dict[Face, tuple[str, str]] = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"),
    "bold": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"),
    "italic": ("fontpkg_alegreya_sans", "AlegreyaSans-MediumItalic.ttf"),
    "digits": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
# SDL has no glyph fallback, so a line in a script that our fonts lack is set whole in a system font.
_SYSTEM_FONTS = (
    "notosanscjksc",
    "notosanscjkjp",
    "microsoftyahei",
    "malgungothic",
    "pingfangsc",
    "arialunicodems",
    "wenquanyimicrohei",
    "segoeui",
    "dejavusans",
)
_FINE = 4
_WIDER_SPACE = "\N{PUNCTUATION SPACE}"
"""Alegreya's own space is so narrow that words run together on a screen."""
LEADING = 1.12
ELLIPSIS = "…"


@cache
def _font_file(face: Face) -> bytes:
    package, name = _FILES[face]
    return (files(package) / "files" / name).read_bytes()


@lru_cache(maxsize=96)
def _font(face: Face, pixels: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(BytesIO(_font_file(face)), pixels)  # From memory: SDL fails on some non-ASCII paths.
    font.bold = face == "title"
    return font


@lru_cache(maxsize=32)
def _system_font(name: str, pixels: int) -> pygame.Font | None:
    path = pygame.font.match_font(name)
    return pygame.Font(path, pixels) if path else None


def _covers(font: pygame.Font, text: str) -> bool:
    return None not in font.metrics(text)


def typeset(text: str, style: Style, scale: float) -> tuple[pygame.Font, str]:
    """The font for a line, and the characters to give it."""
    if not text.isprintable():  # SDL refuses some control characters, and breaks the line at others.
        text = "".join(character if character.isprintable() else " " for character in text)
    pixels = round(style.size * scale)
    own = _font(style.face, pixels)
    if not (text.isascii() or _covers(own, text)):
        for name in _SYSTEM_FONTS:
            if (font := _system_font(name, pixels)) and _covers(font, text):
                return font, text
    return own, text.replace(" ", _WIDER_SPACE) if style.face in ("text", "italic", "bold") else text


def exact_width(text: str, style: Style, scale: float) -> float:
    font, characters = typeset(text, style, scale)
    return font.size(characters)[0] / scale


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> float:
    """Hinting makes text wider at some densities than at others; this is room enough for any."""
    return max(exact_width(text, style, scale) for scale in (1, _FINE))


def line_height(style: Style) -> float:
    return style.size * LEADING


@lru_cache(maxsize=1024)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


def fit(text: str, style: Style, width: float) -> tuple[str, Style]:
    """One line within `width`: smaller if that is enough, and cut short only as a last resort."""
    while width_of(text, style) > width and style.size > SMALLEST_TEXT:
        style = style._replace(size=style.size - 1)
    shown = text
    while width_of(shown, style) > width and text:
        text = text[:-1]
        shown = text.rstrip() + ELLIPSIS
    return shown, style

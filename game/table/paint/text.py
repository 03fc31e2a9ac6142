"""Fonts, and measuring text in table units, at the size and in the font that the reader chose."""

import math
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

import pygame

from game.table.paint.lettering import chosen, largest
from game.table.theme import Face, Style

_FILES: dict[Face, tuple[str, str]] = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"),
    "bold": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"),
    "italic": ("fontpkg_alegreya_sans", "AlegreyaSans-MediumItalic.ttf"),
    "digits": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    "legible": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "legible-bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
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
_RUNT = 4
"""A last line of so few characters takes a word from the line above."""
ELLIPSIS = "…"


@cache
def _font_file(face: Face) -> bytes:
    package, name = _FILES[face]
    return (files(package) / "files" / name).read_bytes()


@lru_cache(maxsize=256)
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
    style = chosen(style)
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


def width_of(text: str, style: Style) -> float:
    """Hinting makes text wider at some densities than at others; this is room enough for any."""
    return _width_of(text, chosen(style))


@lru_cache(maxsize=8192)
def _width_of(text: str, style: Style) -> float:
    return max(exact_width(text, style, scale) for scale in (1, _FINE))


def line_height(style: Style) -> float:
    return chosen(style).size * LEADING


def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    return _wrap(text, chosen(style), width)


@lru_cache(maxsize=2048)
def _wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph, style, width))


def _lines(paragraph: str, style: Style, width: float) -> list[str]:
    lines, line = list[str](), ""
    for word in paragraph.split(" "):
        head, hyphen, tail = word.partition("-")
        if head and tail and _width_of(word, style) > width:  # A double name breaks at its hyphen.
            lines += filter(None, (line, head + hyphen))
            line = tail
        elif line and _width_of(f"{line} {word}", style) > width:
            lines.append(line)
            line = word
        else:
            line = f"{line} {word}" if line else word
    if lines and 0 < len(line) <= _RUNT:
        above, _, company = lines[-1].rpartition(" ")
        if above and _width_of(f"{company} {line}", style) <= width:
            lines[-1], line = above, f"{company} {line}"
    return [*lines, line]


def fit(text: str, style: Style, width: float, height: float = math.inf) -> tuple[str, Style]:
    """One line within `width`: smaller if that is enough, and cut short only as a last resort.

    `height` limits only its growth, since a small box may just say where a line is centred.
    """
    tallest = max(style.size, height / LEADING)
    style = largest(style, lambda style: style.size <= tallest and _width_of(text, style) <= width)
    shown = text
    while _width_of(shown, style) > width and text:
        text = text[:-1]
        shown = text.rstrip() + ELLIPSIS
    return shown, style


def holds_line(text: str, style: Style, size: tuple[float, float]) -> bool:
    return width_of(text, style) <= size[0] and line_height(style) <= size[1]


def holds(text: str, style: Style, size: tuple[float, float]) -> bool:
    """Whether a box has room for `text`, wrapped. The last line needs no leading below it."""
    style = chosen(style)
    lines = _wrap(text, style, size[0])
    height = style.size * (1 + (len(lines) - 1) * LEADING)
    return height <= size[1] and all(_width_of(line, style) <= size[0] for line in lines)

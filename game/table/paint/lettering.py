"""The reader's choice of text size and font.

A `Style` names text as it is at 100%. Everything that measures or paints text first passes it through
`chosen`, so a box that is measured from its text makes room, and text in a fixed box takes the `largest` size
that fits.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.table.theme import SMALLEST_TEXT, Face, Style

_LEGIBLE: dict[Face, Face] = {
    "title": "legible-bold",
    "text": "legible",
    "bold": "legible-bold",
    "italic": "legible",
    "digits": "legible-bold",
}
_SMALLEST_LEGIBLE = 12
"""Atkinson's letters are larger for their size, so this is as wide as the usual font at its smallest."""


class Lettering(NamedTuple):
    growth: float = 1
    legible: bool = False
    """Atkinson Hyperlegible for everything."""


_current = Lettering()


def current() -> Lettering:
    return _current


def use(lettering: Lettering) -> None:
    """The window notices the change and repaints. Measurements are cached by final style, so they keep."""
    global _current
    _current = lettering


@contextmanager
def growing_by(growth: float) -> Iterator[None]:
    before = _current
    use(before._replace(growth=growth))
    try:
        yield
    finally:
        use(before)


def growths() -> list[float]:
    """From the reader's choice down to none, for a layout that takes as much as it has room for."""
    return [percent / 100 for percent in range(round(100 * _current.growth), 100, -10)] + [1]


def grown(length: float, share: float = 1) -> float:
    """A length that follows the text size, fully or by a share of the increase."""
    return length + round(length * (_current.growth - 1) * share)


def chosen(style: Style) -> Style:
    """`style` in the reader's font and at their size."""
    return style if style.final else at_size(style, round(style.size * _current.growth))


def at_size(style: Style, size: int) -> Style:
    """`style` in the reader's font, at exactly this size."""
    face = _LEGIBLE.get(style.face, style.face) if _current.legible else style.face
    return Style(face, size, style.colour, style.shadow, final=True)


def ungrown(style: Style) -> Style:
    """For text that has no room to grow."""
    return at_size(style, style.size)


def smallest(style: Style) -> Style:
    floor = _SMALLEST_LEGIBLE if chosen(style).face in _LEGIBLE.values() else SMALLEST_TEXT
    return at_size(style, min(style.size, floor))


def largest(style: Style, fits: Callable[[Style], bool], *, shrink: bool = True) -> Style:
    """The reader's size if that fits, or else the nearest that does: down to the smallest, or to its own."""
    style, floor = chosen(style), smallest(style).size if shrink else style.size
    while style.size > floor and not fits(style):
        style = style._replace(size=style.size - 1)
    return style

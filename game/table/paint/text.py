"""Measuring, wrapping and cutting text in table units, at the size and in the font that the reader chose."""

import math
from bisect import bisect_right
from functools import lru_cache

from game.core.letters import letters
from game.table.paint.lettering import chosen, largest
from game.table.paint.typesetting.breaking import line_spans
from game.table.paint.typesetting.direction import directed, is_right_to_left
from game.table.paint.typesetting.shaping import layout
from game.table.theme import Face, Style

LEADING = 1.12
_RUNT = 4
"""A last line of so few characters takes a word from the line above."""
ELLIPSIS = "…"


def width_of(text: str, style: Style) -> float:
    """Rounded up, so that a box made from it holds the text whatever rounding the box meets."""
    return _width_of(text, chosen(style))


def _width_of(text: str, style: Style) -> float:
    return math.ceil(_ems(text, style.face) * style.size)


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    return layout(text, face).width


def caret_offset(text: str, style: Style, index: int) -> float:
    """How far from the left of a line the caret stands, after `index` characters."""
    style = chosen(style)
    return layout(text, style.face).caret(index) * style.size


def line_height(style: Style) -> float:
    return chosen(style).size * LEADING


def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Each line keeps its paragraph's direction, so it can be drawn on its own."""
    return _wrap(text, chosen(style), width)


@lru_cache(maxsize=2048)
def _wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph, style, width))


def _lines(paragraph: str, style: Style, width: float) -> list[str]:
    def fits(start: int, end: int) -> bool:
        return _width_of(paragraph[start:end], style) <= width

    if fits(0, len(paragraph)):
        return [paragraph]
    spans = line_spans(paragraph, fits)
    if len(spans) > 1 and spans[-1][1] - spans[-1][0] <= _RUNT:
        above, end = spans[-2], spans[-1][1]
        if (space := paragraph.rfind(" ", *above)) > 0 and fits(space + 1, end):
            spans[-2:] = (above[0], space), (space + 1, end)
    right_to_left = is_right_to_left(paragraph)
    return [directed(paragraph[start:end], right_to_left=right_to_left) for start, end in spans]


def fit(text: str, style: Style, width: float, height: float = math.inf) -> tuple[str, Style]:
    """One line within `width`: smaller if that is enough, and cut short only as a last resort.

    `height` limits only its growth, since a small box may just say where a line is centred.
    """
    tallest = max(style.size, height / LEADING)
    style = largest(style, lambda style: style.size <= tallest and _width_of(text, style) <= width)
    return (text if _width_of(text, style) <= width else cut_short(text, style, width)), style


def cut_short(text: str, style: Style, width: float) -> str:
    """As many whole letters as fit in `width` with an ellipsis after them."""
    parts, right_to_left = letters(text), is_right_to_left(text)

    def first(count: int) -> str:
        return directed("".join(parts[:count]).rstrip() + ELLIPSIS, right_to_left=right_to_left)

    counts = range(1, len(parts) + 1)
    return first(bisect_right(counts, width, key=lambda count: width_of(first(count), style))) if text else ""


def holds_line(text: str, style: Style, size: tuple[float, float]) -> bool:
    return width_of(text, style) <= size[0] and line_height(style) <= size[1]


def holds(text: str, style: Style, size: tuple[float, float]) -> bool:
    """Whether a box has room for `text`, wrapped. The last line needs no leading below it."""
    style = chosen(style)
    lines = _wrap(text, style, size[0])
    height = style.size * (1 + (len(lines) - 1) * LEADING)
    return height <= size[1] and all(_width_of(line, style) <= size[0] for line in lines)

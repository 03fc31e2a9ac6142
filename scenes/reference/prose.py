"""Running text in ink, with some words in bold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import exact_width, line_height, width_of
from game.table.theme import Style
from scenes.reference.chapters import Span
from scenes.reference.flow import Piece, Strip

PROSE = Style("text", 18, theme.INK)
QUIET = Style("italic", 17, theme.FADED_INK)
RUBRIC = "#7c2a14"
_AIR = 1.14
"""A page of text needs more between its lines than a label does."""
_MEASURE = 0.98
"""Fonts come in whole pixels, so at some densities a long line runs wider than it was measured."""
_BREAKS = re.compile(r"(?= )")


def _styled(span: Span, style: Style) -> Style:
    return style._replace(face="bold") if span.bold else style


@dataclass(frozen=True)
class Line(Picture):
    margin = 20
    spans: tuple[Span, ...]
    style: Style

    def paint(self, canvas: Canvas) -> None:
        left = 0.0
        for span in self.spans:
            style = _styled(span, self.style)
            canvas.text(
                span.text, style, canvas.area.move_to(x=left, w=self.size[0] + self.margin - left), "left"
            )
            left += exact_width(span.text, style, canvas.scale)


def lines(spans: Iterable[Span], style: Style, width: float) -> list[Line]:
    rows: list[tuple[Span, ...]] = [()]
    for word in _words(spans):
        longer = _joined(rows[-1], word)
        if rows[-1] and sum(width_of(span.text, _styled(span, style)) for span in longer) > width * _MEASURE:
            rows.append(_joined((), [word[0]._replace(text=word[0].text.lstrip()), *word[1:]]))
        else:
            rows[-1] = longer
    return [Line((width, round(line_height(style) * _AIR)), row, style) for row in rows]


def paragraph(
    spans: Iterable[Span], style: Style, width: float, space: float, indent: float = 0
) -> list[Strip]:
    """A page may break it, but never so as to strand its first or last line."""
    rows = lines(spans, style, width - indent)
    return [
        Strip(
            [Piece(line, indent)],
            0 if index else space,
            index < len(rows) - 1 and index in (0, len(rows) - 2),
        )
        for index, line in enumerate(rows)
    ]


def _words(spans: Iterable[Span]) -> Iterator[list[Span]]:
    """Each with the space before it. One word may be partly bold, as when a comma follows the bold."""
    word: list[Span] = []
    for span in spans:
        for text in filter(None, _BREAKS.split(span.text)):
            if word and text.startswith(" "):
                yield word
                word = []
            word.append(span._replace(text=text))
    if word:
        yield word


def _joined(row: tuple[Span, ...], word: Sequence[Span]) -> tuple[Span, ...]:
    for span in word:
        same = row and row[-1].bold == span.bold
        row = (*row[:-1], span._replace(text=row[-1].text + span.text)) if same else (*row, span)
    return row

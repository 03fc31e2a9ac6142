"""Wraps and paints paragraphs that have bold spans."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, width_of
from game.table.paint.typesetting.breaking import line_spans
from game.table.paint.typesetting.direction import directed, is_right_to_left
from game.table.theme import Style
from scenes.reference.chapters import Span
from scenes.reference.pagination import PageItem, PageRow

PROSE = Style("text", 18, theme.INK)
QUIET = Style("italic", 17, theme.FADED_INK)
HEADING_INK = "#7c2a14"
_LINE_SPACING = 1.14
"""A page of text needs more between its lines than a label does."""


def _styled(span: Span, style: Style) -> Style:
    return style._replace(face="bold") if span.bold else style


@dataclass(frozen=True)
class Line(Picture):
    margin = 20
    spans: tuple[Span, ...]
    style: Style
    right_to_left: bool = False

    def paint(self, canvas: Canvas) -> None:
        left = self.size[0] - _width(self.spans, self.style) if self.right_to_left else 0
        for span in reversed(self.spans) if self.right_to_left else self.spans:
            style, text = _styled(span, self.style), directed(span.text, right_to_left=self.right_to_left)
            canvas.text(text, style, canvas.area.move_to(x=left, w=self.size[0] + self.margin - left), "left")
            left += width_of(span.text, style)


def lines(spans: Iterable[Span], style: Style, width: float) -> list[Line]:
    joined = [
        Span("".join(span.text for span in group), bold)
        for bold, group in groupby(spans, lambda span: span.bold)
    ]
    text, size = "".join(span.text for span in joined), (width, round(line_height(style) * _LINE_SPACING))
    rows = line_spans(text, lambda start, end: _width(_between(joined, start, end), style) <= width)
    return [Line(size, tuple(_between(joined, *row)), style, is_right_to_left(text)) for row in rows]


def paragraph(
    spans: Iterable[Span], style: Style, width: float, space: float, indent: float = 0
) -> list[PageRow]:
    """A page may break it, but never so as to strand its first or last line."""
    rows = lines(spans, style, width - indent)
    return [
        PageRow(
            [PageItem(line, indent)],
            0 if index else space,
            index < len(rows) - 1 and index in (0, len(rows) - 2),
        )
        for index, line in enumerate(rows)
    ]


def _width(spans: Iterable[Span], style: Style) -> float:
    return sum(width_of(span.text, _styled(span, style)) for span in spans)


def _between(spans: Sequence[Span], start: int, end: int) -> Iterator[Span]:
    """The parts of `spans` from one index of their joined text to another."""
    for span in spans:
        if text := span.text[max(0, start) : max(0, end)]:
            yield span._replace(text=text)
        start, end = start - len(span.text), end - len(span.text)

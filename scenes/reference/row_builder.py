"""Builds the page rows for chapters, groups of cards and single entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.core.card_text import Palette
from game.core.content import Source
from game.core.words import count
from game.table import theme
from game.table.paint.picture import Magnified, Picture
from game.table.paint.text import line_height
from game.table.paint.tokens import Drawing
from game.table.theme import Style
from scenes.reference.catalogue import SOURCES, Catalogue
from scenes.reference.chapters import Block, Span
from scenes.reference.guide import Entry
from scenes.reference.page_pictures import (
    HEADING,
    TITLE,
    Banner,
    Bullet,
    Engraving,
    Heading,
    Inset,
    Plaque,
    Scale,
    seal,
)
from scenes.reference.pagination import PageItem, PageRow
from scenes.reference.prose import HEADING_INK, PROSE, QUIET, lines, paragraph
from scenes.reference.thumbnails import Choose, caption, card_rows, enlarged, opener

_ASIDE = PROSE._replace(size=17)
_ASIDE_TITLE = Style("title", theme.SMALLEST_TEXT, HEADING_INK)
_SPACE, _CLOSE, _APART, _PADDING = 9, 4, 16, 10
_SCENE_HEIGHT, _PICTURE_HEIGHT = 100, 130
_PLAQUE, _ICON = (62, 44), (58, 58)
_OWN_VALUES = "Some or all of its values are your own."


class RowBuilder:
    def __init__(self, width: float, catalogue: Catalogue, palette: Palette, choose: Choose) -> None:
        self._width = width
        self._catalogue = catalogue
        self._palette = palette
        self._choose = choose

    def banner(self, title: str, art: str) -> PageRow:
        size = self._width, _SCENE_HEIGHT + round(line_height(TITLE)) + _PADDING
        return PageRow(
            [PageItem(Banner(size, title, art, self._palette)), PageItem(Picture((1, _CLOSE)), 0, size[1])]
        )

    def blocks(self, blocks: Iterable[Block]) -> Iterator[PageRow]:
        for block in blocks:
            match block.form:
                case "paragraph":
                    yield from paragraph(block.spans, PROSE, self._width, _SPACE)
                case "heading":
                    yield self.heading(block.text)
                case "item":
                    yield from self._item(block.spans, block.number)
                case "aside":
                    yield self._aside("At this table", block.spans)
                case "cards":
                    known = self._catalogue.entries
                    entries = [known[key] for key in block.text.split() if key in known]
                    yield from card_rows(entries, self._width, self._choose, marked=False)
                case "legend":
                    yield from map(self._definition, self._catalogue.group(block.text))
                case "icons":
                    yield self._icons([each.split("=") for each in block.text.split("; ")])
                case "scale":
                    counted, name, values = block.text.split("; ")
                    size = self._width, 2 * round(line_height(PROSE)) + _APART
                    scale = Scale(size, (counted, name), tuple(re.findall(r"\d+", values)))
                    yield PageRow([PageItem(scale)], _SPACE)
                case "picture":
                    yield PageRow([PageItem(Drawing((self._width, _PICTURE_HEIGHT), block.text))], _APART)

    def heading(self, text: str) -> PageRow:
        return PageRow(
            [PageItem(Heading((self._width, round(line_height(HEADING))), text))],
            _APART,
            keep_with_next=True,
            starts_section=True,
        )

    def text(self, text: str, style: Style = PROSE) -> Iterator[PageRow]:
        """Text with no markup, as all that comes from the content is."""
        for line in filter(None, text.split("\n")):
            yield from paragraph([Span(line)], style, self._width, _SPACE)

    def source(self, source: Source, *, edited: bool = False) -> PageRow:
        meaning = _OWN_VALUES if edited and source == "house" else SOURCES[source]
        indent = max(seal(each).size[0] for each in SOURCES) + _PADDING
        return self._beside(PageItem(seal(source), 0, 2), indent, [Span(meaning)])

    def card_groups(self, entries: Sequence[Entry]) -> Iterator[PageRow]:
        for name, group in groupby(entries, lambda entry: entry.group):
            yield self.heading(name)
            for index, row in enumerate(card_rows(list(group), self._width, self._choose, marked=True)):
                yield row._replace(running_head=self.heading(f"{name}, continued") if index else None)

    def portrait(self, entry: Entry, height: float) -> PageRow:
        """An entry's card, at its usual large size or as much larger as that height allows."""
        face = enlarged(entry)
        factor = max(1, min(self._width / face.size[0], height / face.size[1]) * 0.9)
        card = Magnified((face.size[0] * factor, face.size[1] * factor), face)
        return PageRow([PageItem(card, (self._width - card.size[0]) / 2, max(0, height - card.size[1]) / 2)])

    def filler_art(self, art: str, room: float) -> Iterator[PageRow]:
        """Art to fill what is left of the last page, if enough is."""
        side = round(min(self._width * 0.7, room - 3 * _APART))
        if side >= _PICTURE_HEIGHT:
            yield PageRow(
                [PageItem(Engraving((side, side), art), (self._width - side) / 2, (room - side) / 2)]
            )

    def details(self, entry: Entry) -> Iterator[PageRow]:
        card = entry.card
        yield from self.text(card.title, TITLE._replace(colour=HEADING_INK, shadow=False))
        copies = [] if entry.copies is None else [count(entry.copies, "copy", "copies")]
        edit = [f"{entry.edit} by you"] if entry.edit else []
        yield from self.text(" · ".join((card.kind, *copies, *edit)), PROSE._replace(face="bold"))
        yield self.source(entry.source, edited=entry.edit in ("added", "changed"))
        yield self.heading("What it says")
        yield from self.text(card.rules)
        yield from self.text(card.flavour, QUIET)
        for passage in entry.passages:
            yield self.heading(passage.heading)
            yield from self.text(passage.opening, QUIET)
            for line in passage.lines:
                yield from self._item([Span(line)])
        if entry.key in self._catalogue.spoilable and not self._catalogue.spoilers:
            hint = "Tick Spoilers, on the left, to read this card. It cannot be ticked during a game."
            yield self._aside("Kept secret", [Span(hint)])

    def _item(self, spans: Sequence[Span], number: str = "") -> Iterator[PageRow]:
        side = round(line_height(PROSE)) + 2
        first, *rest = paragraph(spans, PROSE, self._width, _CLOSE + 1, side + (6 if number else 0))
        yield first._replace(items=[PageItem(Bullet((side, side), number)), *first.items])
        yield from rest

    def _aside(self, title: str, spans: Sequence[Span]) -> PageRow:
        left, width = 1.5 * _PADDING, self._width - 2.5 * _PADDING
        rows = [*lines([Span(title)], _ASIDE_TITLE, width), *lines(spans, _ASIDE, width)]
        words = _stacked(rows, left, _SPACE)
        return PageRow(
            [PageItem(Inset((self._width, PageRow(words).height + _SPACE - 2))), *words], _APART - 4
        )

    def _definition(self, entry: Entry) -> PageRow:
        icon = Plaque(_PLAQUE, entry.card.art, entry.card.palette)
        words = [Span(f"{entry.card.title}.", bold=True), Span(" " + entry.card.rules.replace("\n", " "))]
        return self._beside(opener(icon, entry, self._choose), _PLAQUE[0] + _PADDING, words)

    def _beside(self, mark: PageItem, indent: float, spans: Sequence[Span]) -> PageRow:
        rows = lines(spans, PROSE, self._width - indent)
        top = max(0, (mark.picture.size[1] - sum(row.size[1] for row in rows)) / 2)
        return PageRow([mark, *_stacked(rows, indent, top)], _SPACE)

    def _icons(self, icons: Sequence[Sequence[str]]) -> PageRow:
        cell, items = min(self._width / len(icons), 130), list[PageItem]()
        for index, (art, name) in enumerate(icons):
            left = (self._width - cell * len(icons)) / 2 + cell * index
            icon = Plaque(_ICON, art, self._palette)
            items += (
                PageItem(icon, left + (cell - icon.size[0]) / 2),
                PageItem(caption(name, cell), left, icon.size[1] + 3),
            )
        return PageRow(items, _APART - 4)


def _stacked(rows: Sequence[Picture], left: float, top: float) -> list[PageItem]:
    return [
        PageItem(row, left, top + sum(each.size[1] for each in rows[:index]))
        for index, row in enumerate(rows)
    ]

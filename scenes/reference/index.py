"""The list beside the pages: the chapters, or the gallery's filters."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, width_of
from game.table.theme import Layer
from game.table.widgets.buttons import button, switch
from scenes.reference.book_state import BookState, filtered
from scenes.reference.catalogue import SOURCES
from scenes.reference.page_pictures import paint_figure, seal

_TALLEST_ROW = 42
_NO_SPOILERS = "Not from here. Open the rules from the title screen to read the riddles, hints and words."


@dataclass(frozen=True)
class _Row(Picture):
    text: str
    art: str
    chosen: bool
    number: int | None = None

    @property
    def corner(self) -> float:
        return 6

    def paint(self, canvas: Canvas) -> None:
        area, tally = canvas.area, "" if self.number is None else str(self.number)
        canvas.box(
            area,
            ("#f7d28344", "#d9963a30") if self.chosen else "#00000030",
            self.corner,
            theme.GOLD * self.chosen,
        )
        icon, words, number = split(area.inflate(-10, 0), 30, 0, width_of(tally, theme.COUNTER) + 2, gap=5)
        ink = theme.GOLD if self.chosen else theme.MUTED if self.number == 0 else theme.CREAM
        if self.art:
            paint_figure(canvas, self.art, icon.inflate(0, min(-2, icon.w - icon.h)))
        canvas.text(self.text, (theme.STRONG if self.chosen else theme.BODY).coloured(ink), words, "left")
        canvas.text(tally, theme.COUNTER.coloured(ink), number, "right")


def index(book_state: BookState, box: FRect, *, in_match: bool) -> Iterator[Node]:
    tabs = box.move_to(h=round(line_height(theme.STRONG)) + 16)
    rules, cards = columns(tabs, 2, 6)
    control = Control(partial(book_state.open_chapter, book_state.chapter))
    yield button("book-rules", "Rules", rules, Layer.DIALOG, control, primary=not book_state.in_gallery)
    yield button(
        "book-cards",
        "Cards",
        cards,
        Layer.DIALOG,
        Control(book_state.open_gallery),
        primary=book_state.in_gallery,
    )
    below = box.move_to(y=tabs.bottom + 10, h=box.h - tabs.h - 10)
    yield from (
        _filters(book_state, below, in_match) if book_state.in_gallery else _contents(book_state, below)
    )


def _places(box: FRect, number: int) -> Iterator[FRect]:
    rows, height = Column(box, 2), min(_TALLEST_ROW, box.h // number) - 2
    return (rows.take(height) for _ in range(number))


def _contents(book_state: BookState, box: FRect) -> Iterator[Node]:
    for (key, chapter), place in zip(
        book_state.chapters.items(), _places(box, len(book_state.chapters)), strict=True
    ):
        row = _Row(place.size, chapter.title, chapter.art, key == book_state.chapter)
        yield Node(
            ("chapter", key),
            row,
            centre_of(place),
            Layer.DIALOG,
            Control(partial(book_state.open_chapter, key)),
        )


def _filters(book_state: BookState, box: FRect, in_match: bool) -> Iterator[Node]:
    """Each row counts what choosing it would show."""
    catalogue, found = book_state.catalogue, book_state.catalogue.search(book_state.query)
    groups = {None: book_state.game_ui.cover.art} | {
        name: catalogue.group(name)[0].card.art for name in catalogue.groups
    }
    places = _places(box.move_to(h=box.h - theme.GAP), len(groups) + len(SOURCES) + bool(catalogue.spoilable))
    for (group, art), place in zip(groups.items(), places, strict=False):
        number = len(filtered(found, group, book_state.source))
        row = _Row(place.size, group or "Everything", art, group == book_state.group, number)
        yield Node(
            ("group", group),
            row,
            centre_of(place),
            Layer.DIALOG,
            Control(partial(book_state.show_group, group)),
        )
    lower = (place.move(0, theme.GAP) for place in places)
    for (source, meaning), place in zip(SOURCES.items(), lower, strict=False):
        row = _Row(
            place.size, "", "", source == book_state.source, len(filtered(found, book_state.group, source))
        )
        control, mark = Control(partial(book_state.toggle_source, source), tip=meaning), seal(source)
        yield Node(("source", source), row, centre_of(place), Layer.DIALOG, control)
        yield Node(
            ("seal", source), mark, centre_of(place.move_to(x=place.x + 8, w=mark.size[0])), Layer.DIALOG
        )
    for place in lower:
        tip = "Show riddles, hints and words to draw. Answers are shown only by Edit."
        control = Control(book_state.toggle_spoilers, _NO_SPOILERS if in_match else "", tip)
        yield switch("spoilers", "Spoilers", place, Layer.DIALOG, control, on=catalogue.spoilers)

"""Builds the pages of the open chapter, card list or entry."""

from collections.abc import Iterator

from game.core.words import count
from scenes.reference.book_state import BookState
from scenes.reference.catalogue import SOURCES
from scenes.reference.pagination import Page, PageRow, by_section, height_of, paginate
from scenes.reference.prose import QUIET
from scenes.reference.row_builder import RowBuilder

_MAGNIFIER = "openmoji/1F50D"


def pages(book_state: BookState, width: float, height: float) -> list[Page]:
    builder = RowBuilder(width, book_state.catalogue, book_state.game_ui.cover.palette, book_state.open_entry)
    if entry := book_state.entry:
        details = list(builder.details(entry))
        if height_of(details) <= height:
            return [[builder.portrait(entry, height)], details]
        return by_section([builder.portrait(entry, 0), *details], height)
    if book_state.in_gallery:
        leaves, art = _gallery(book_state, builder, height), book_state.game_ui.cover.art
    else:
        chapter = book_state.chapters[book_state.chapter]
        page_rows = [builder.banner(chapter.title, chapter.art), *builder.blocks(book_state.blocks())]
        leaves, art = by_section(page_rows, height), chapter.art
    leaves += [[]] * (len(leaves) % 2)
    leaves[-1] += builder.filler_art(art, height - height_of(leaves[-1]))
    return leaves


def _gallery(book_state: BookState, builder: RowBuilder, height: float) -> list[Page]:
    if not (found := book_state.found()):
        return paginate(_nothing_found(book_state, builder), height)
    card_groups = paginate(builder.card_groups(found), height)
    if book_state.query.strip() or book_state.group or book_state.source:
        return card_groups
    return [*paginate(_preface(book_state, builder), height), *card_groups]


def _preface(book_state: BookState, builder: RowBuilder) -> Iterator[PageRow]:
    yield builder.banner("In the box", book_state.game_ui.cover.art)
    entries = count(len(book_state.catalogue.entries), "entry", "entries")
    yield from builder.text(f"Choose any of these {entries} to read all of it, or start typing to search.")
    yield builder.heading("Printed, reported or house")
    yield from map(builder.source, SOURCES)
    yield from builder.text(
        "A number such as ×4 is how many copies the box holds. It says nothing of what is left in a deck.",
        QUIET,
    )


def _nothing_found(book_state: BookState, builder: RowBuilder) -> Iterator[PageRow]:
    yield builder.banner("Nothing found", _MAGNIFIER)
    query, title = book_state.query.strip(), book_state.game_ui.cover.title
    if elsewhere := len(book_state.catalogue.search(query)):
        matches = count(elsewhere, "entry", "entries")
        yield from builder.text(f"The filters on the left hide {matches}. Loosen them to see more.")
    else:
        yield from builder.text(f"We turned the whole {title} box out, and nothing in it says “{query}”.")
        yield from builder.text("Try fewer letters, or a word from a card’s name, kind or rules.", QUIET)

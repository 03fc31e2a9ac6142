"""Builds the pages of the open chapter, card list or entry."""

from collections.abc import Iterator

from game.core.words import count
from scenes.reference.catalogue import SOURCES
from scenes.reference.pagination import Page, Strip, by_section, depth, paginate
from scenes.reference.prose import QUIET
from scenes.reference.reading import Reading
from scenes.reference.strips import StripMaker

_MAGNIFIER = "openmoji/1F50D"


def pages(reading: Reading, width: float, height: float) -> list[Page]:
    compositor = StripMaker(width, reading.catalogue, reading.listing.cover.palette, reading.open_entry)
    if entry := reading.entry:
        particulars = list(compositor.particulars(entry))
        if depth(particulars) <= height:
            return [[compositor.portrait(entry, height)], particulars]
        return by_section([compositor.portrait(entry, 0), *particulars], height)
    if reading.in_gallery:
        leaves, art = _gallery(reading, compositor, height), reading.listing.cover.art
    else:
        chapter = reading.chapters[reading.chapter]
        strips = [compositor.banner(chapter.title, chapter.art), *compositor.blocks(reading.blocks())]
        leaves, art = by_section(strips, height), chapter.art
    leaves += [[]] * (len(leaves) % 2)
    leaves[-1] += compositor.tailpiece(art, height - depth(leaves[-1]))
    return leaves


def _gallery(reading: Reading, compositor: StripMaker, height: float) -> list[Page]:
    if not (found := reading.found()):
        return paginate(_nothing_found(reading, compositor), height)
    shelves = paginate(compositor.shelves(found), height)
    if reading.query.strip() or reading.group or reading.source:
        return shelves
    return [*paginate(_preface(reading, compositor), height), *shelves]


def _preface(reading: Reading, compositor: StripMaker) -> Iterator[Strip]:
    yield compositor.banner("In the box", reading.listing.cover.art)
    entries = count(len(reading.catalogue.entries), "entry", "entries")
    yield from compositor.text(f"Choose any of these {entries} to read all of it, or start typing to search.")
    yield compositor.heading("Printed, reported or house")
    yield from map(compositor.source, SOURCES)
    yield from compositor.text(
        "A number such as ×4 is how many copies the box holds. It says nothing of what is left in a deck.",
        QUIET,
    )


def _nothing_found(reading: Reading, compositor: StripMaker) -> Iterator[Strip]:
    yield compositor.banner("Nothing found", _MAGNIFIER)
    query, title = reading.query.strip(), reading.listing.cover.title
    if elsewhere := len(reading.catalogue.search(query)):
        matches = count(elsewhere, "entry", "entries")
        yield from compositor.text(f"The filters on the left hide {matches}. Loosen them to see more.")
    else:
        yield from compositor.text(f"We turned the whole {title} box out, and nothing in it says “{query}”.")
        yield from compositor.text("Try fewer letters, or a word from a card’s name, kind or rules.", QUIET)

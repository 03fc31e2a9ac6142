"""The state of the reference book: the open chapter or entry, the search and the page."""

from collections.abc import Hashable
from typing import Any

from game.core.content import Source
from scenes.games.registry import GAME_UIS
from scenes.reference.catalogue import Catalogue
from scenes.reference.chapters import Block, chapters
from scenes.reference.guide import Entry
from scenes.reference.pagination import Page, spreads

_LAST = -1
"""The last spread, before the pages have been counted."""


class BookState:
    """A chapter or the gallery is open, and one entry may be open over either."""

    def __init__(self, game: str, content: Any) -> None:
        self.game = game
        self.game_ui = GAME_UIS[game]
        self.chapters = chapters(game)
        self._content = content
        self._entries = [*self.game_ui.guide.entries(content)]
        self.catalogue = Catalogue(self._entries)
        self.chapter = next(iter(self.chapters))
        self.in_gallery = False
        self.query = ""
        self.group: str | None = None
        self.source: Source | None = None
        self.entry: Entry | None = None
        self.spread = 0
        self.spreads = 1
        self._sought: Hashable | None = None
        """The node key of the entry that was just closed. The page that holds it is shown next."""

    def blocks(self) -> list[Block]:
        facts = {"content": self._content, **self.game_ui.guide.facts(self._content)}
        return self.chapters[self.chapter].blocks(facts)

    def found(self) -> list[Entry]:
        return filtered(self.catalogue.search(self.query), self.group, self.source)

    def open_chapter(self, chapter: str) -> None:
        self.chapter, self.in_gallery, self.entry, self.spread = chapter, False, None, 0

    def open_gallery(self) -> None:
        self.in_gallery, self.entry, self.spread = True, None, 0

    def search(self, query: str) -> None:
        """A search is of the whole box, or a forgotten filter would hide what it is after."""
        self.query, self.group, self.source = query, None, None
        self.open_gallery()

    def show_group(self, group: str | None) -> None:
        self.group = group
        self.open_gallery()

    def toggle_source(self, source: Source) -> None:
        self.source = None if source == self.source else source
        self.open_gallery()

    def toggle_spoilers(self) -> None:
        self.catalogue = Catalogue(self._entries, spoilers=not self.catalogue.spoilers)
        self.entry = self.entry and self.catalogue.entries[self.entry.key]

    def use(self, entries: list[Entry]) -> None:
        """Show these in place of the content's. The chapters keep their numbers."""
        self._entries, self.catalogue = entries, Catalogue(entries, spoilers=self.catalogue.spoilers)
        self.entry = self.entry and self.catalogue.entries.get(self.entry.key)
        self.group = self.group if self.group in self.catalogue.groups else None

    def open_entry(self, entry: Entry) -> None:
        self.entry, self.spread = entry, 0

    def close_entry(self) -> None:
        self._sought, self.entry, self.spread = self.entry and self.entry.node, None, 0

    def open_spread(self, pages: list[Page]) -> list[Page]:
        """The open spread of these pages, whose number depends on the size of the window and of the text."""
        self.spreads = spreads(pages)
        for number, page in enumerate(pages if self._sought else ()):
            if any(item.key == self._sought for page_row in page for item in page_row.items):
                self.spread = number // 2
        self._sought = None
        self.spread = self.spreads - 1 if self.spread == _LAST else min(self.spread, self.spreads - 1)
        return pages[2 * self.spread :][:2]

    def ahead(self, step: int) -> str:
        """What a turn of the page leads to, which is nothing at either end."""
        if 0 <= self.spread + step < self.spreads:
            return "Next page" if step > 0 else "Previous page"
        if entry := self._entry_beside(step):
            return entry.card.title
        return self.chapters[chapter].title if (chapter := self._chapter_beside(step)) else ""

    def turn(self, step: int) -> None:
        if 0 <= self.spread + step < self.spreads:
            self.spread += step
        elif entry := self._entry_beside(step):
            self.entry, self.spread = entry, 0
        elif chapter := self._chapter_beside(step):
            self.chapter, self.spread = chapter, 0 if step > 0 else _LAST

    def _entry_beside(self, step: int) -> Entry | None:
        found = self.found() if self.entry and self.in_gallery else []
        index = found.index(self.entry) + step if self.entry in found else -1
        return found[index] if 0 <= index < len(found) else None

    def _chapter_beside(self, step: int) -> str | None:
        keys = list(self.chapters)
        index = keys.index(self.chapter) + step
        return keys[index] if 0 <= index < len(keys) and not (self.in_gallery or self.entry) else None


def filtered(entries: list[Entry], group: str | None, source: Source | None) -> list[Entry]:
    return [entry for entry in entries if group in (None, entry.group) and source in (None, entry.source)]

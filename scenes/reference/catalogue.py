"""The searchable list of a game's cards and tiles."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property

from game.core.content import Source
from scenes.reference.guide import Entry

SOURCES: dict[Source, str] = {
    "printed": "Its values are in the published rulebook.",
    "reported": "Its values are not in the rulebook, but in reviews and players’ lists.",
    "house": "Some or all of its values are Firelight’s own, and your box may differ.",
}
_IGNORED_MARKS = str.maketrans("", "", "'’.")
"""So that "sos" finds S.O.S., and either apostrophe finds the other."""


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_IGNORED_MARKS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(entry: Entry) -> str:
    card = entry.card
    passages = (line for each in entry.passages for line in (each.opening, *each.lines))
    return searchable("\n".join((card.title, card.kind, entry.group, card.rules, card.flavour, *passages)))


def _unspoilt(entry: Entry) -> Entry:
    return entry._replace(passages=tuple(each for each in entry.passages if not each.spoiler))


class Catalogue:
    """Without `spoilers` it does not hold them at all, so they can be neither shown nor found."""

    def __init__(self, entries: Iterable[Entry], *, spoilers: bool = False) -> None:
        whole = {entry.key: entry for entry in entries}
        self.entries = {key: entry if spoilers else _unspoilt(entry) for key, entry in whole.items()}
        self.spoilable = {key for key, entry in whole.items() if entry != _unspoilt(entry)}
        """The keys of the entries that have spoilers, whether or not those are held."""
        self.spoilers = spoilers
        self.groups = list(dict.fromkeys(entry.group for entry in whole.values()))

    @cached_property
    def _words(self) -> dict[str, str]:
        """Not made until the first search, as it would slow the opening of the book."""
        return {key: _words(entry) for key, entry in self.entries.items()}

    def group(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.group == name]

    def search(self, query: str) -> list[Entry]:
        """The entries that have every word of `query`, group by group. Matching names come first."""
        terms = searchable(query).split()

        def named(entry: Entry) -> bool:
            return all(term in searchable(entry.card.title) for term in terms)

        found = [entry for key, entry in self.entries.items() if all(t in self._words[key] for t in terms)]
        leading = {entry.group for entry in found if named(entry)}
        return sorted(
            found,
            key=lambda entry: (entry.group not in leading, self.groups.index(entry.group), not named(entry)),
        )

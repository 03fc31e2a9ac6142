"""A draft's entries as the reference shows them, however unfinished the draft is."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from game.editing.draft import PackDraft
from game.editing.forms.building import NAME
from game.editing.forms.drawable import with_removed
from game.editing.forms.entry_form import needs_name
from game.editing.forms.hints import in_words
from game.editing.forms.tables import entry_containing, table_holding
from game.editing.statements import Names
from scenes.games.registry import GAME_UIS
from scenes.reference.guide import Entry

UNWORDABLE = (LookupError, ValueError, StopIteration, RuntimeError)
"""A game words its cards on the promise that they have passed the check, which a draft may not have."""


def path_of(game: str, entry: Entry) -> Names:
    """Several entries may show one table of numbers, as the kinds of space on a ring do."""
    path = entry_containing(game, tuple(entry.key.split(".")))
    assert path, f"{entry.key} is in no table"
    return path


def entries_in(game: str, content: Any) -> dict[str, Entry] | None:
    """By key, or `None` if the content cannot be worded."""
    with suppress(*UNWORDABLE):
        return {entry.key: entry for entry in GAME_UIS[game].guide.entries(content)}
    return None


class DraftCards:
    """With the entries that the draft removes. If it cannot be worded, they stay as they last were."""

    def __init__(self, draft: PackDraft) -> None:
        self._entries = entries_in(draft.game, draft.standard) or {}
        self.content = self._seen = draft.standard
        """What they were worded from."""

    def entries(self, draft: PackDraft) -> Iterable[Entry]:
        return self._of(draft).values()

    def entry(self, draft: PackDraft, path: Names) -> Entry | None:
        return self._of(draft).get(".".join(path))

    def title(self, draft: PackDraft, path: Names, *, discreet: bool = False) -> str:
        """A `discreet` title never comes from a key, which may be an answer."""
        table, entry = table_holding(draft.game, path), self.entry(draft, path)
        assert table
        if entry:
            return entry.card.title
        named = table.keyed and needs_name(table) and not (discreet and table.secret)
        name = str(draft.value((*path, NAME)) or "").strip()
        return name or (in_words(path[-1]) if named else table.noun)

    def _of(self, draft: PackDraft) -> dict[str, Entry]:
        if self._seen is not draft.content:
            self._seen, content = draft.content, with_removed(draft)
            if entries := entries_in(draft.game, content):
                self.content, self._entries = content, entries
        return self._entries

"""Match my box: the entries whose values are guesses, and how far a pack has checked them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.words import count, listed
from game.editing.draft import PackDraft
from game.editing.forms.entry_form import own_fields
from game.editing.forms.hints import TableHint, hints_for
from game.editing.forms.tables import Table, tables_of
from game.editing.plain_values import part_at
from game.editing.statements import Names
from game.packs.field_types import SOURCE

PRINTED = "printed"
NOT_FROM_A_BOX = (SOURCE, "art")
"""The fields that there is no call to check."""

Status = Literal["unchecked", "confirmed", "corrected", "absent"]


class Section(NamedTuple):
    table: Table
    statuses: dict[Names, Status]

    @property
    def checked(self) -> int:
        return sum(status != "unchecked" for status in self.statuses.values())


class Checklist:
    """As the draft stood when it was made. The pack is the only record of what has been checked."""

    def __init__(self, draft: PackDraft, *, with_reported: bool = False) -> None:
        sources = ("house", "reported") if with_reported else ("house",)
        self.sections = [
            Section(table, {path: _status(draft, table, path) for path in paths})
            for table in tables_of(draft.game)
            if (paths := _to_check(draft, table, sources))
        ]
        self.has_reported = any(_to_check(draft, table, ("reported",)) for table in tables_of(draft.game))
        self.statuses = {path: status for each in self.sections for path, status in each.statuses.items()}
        self.paths = [*self.statuses]
        self.unchecked = [path for path, status in self.statuses.items() if status == "unchecked"]

    def section_of(self, path: Names) -> Section | None:
        return next((each for each in self.sections if path in each.statuses), None)

    def after(self, path: Names) -> Names | None:
        """The next that is unchecked. What was skipped before `path` waits for another time."""
        return next(
            (each for each in self.paths[self.paths.index(path) + 1 :] if each in self.unchecked), None
        )

    def before(self, path: Names) -> Names | None:
        return self.paths[index - 1] if (index := self.paths.index(path)) else None

    def resume_at(self, left_at: Names) -> Names | None:
        """`None` if everything has been checked."""
        if left_at in self.unchecked:
            return left_at
        return (self.after(left_at) if left_at in self.statuses else None) or next(iter(self.unchecked), None)

    @property
    def summary(self) -> str:
        tally = Counter(self.statuses.values())
        words: dict[Status, str] = {
            "confirmed": "confirmed",
            "corrected": "corrected",
            "absent": "not in your box",
        }
        done = [f"{tally[status]} {word}" for status, word in words.items() if tally[status]]
        if not done:
            return f"{count(len(self.paths), 'entry', 'entries')} to check."
        return f"{listed(done)}. " + (
            f"{len(self.unchecked)} still to check." if self.unchecked else "That is all of them."
        )


def mark_printed(draft: PackDraft, path: Names) -> None:
    draft.set((*path, SOURCE), PRINTED)
    draft.end_step()


def _to_check(draft: PackDraft, table: Table, sources: Sequence[str]) -> list[Names]:
    box = hints_for(draft.game).tables.get(".".join(table.path), TableHint()).box
    part = part_at(draft.standard, table.path)
    entries = (
        {(*table.path, key): entry for key, entry in part.items()} if table.keyed else {table.path: part}
    )
    return [
        path for path, entry in entries.items() if box == "all" or (box != "none" and entry.source in sources)
    ]


def _status(draft: PackDraft, table: Table, path: Names) -> Status:
    entry, usual = part_at(draft.content, path), part_at(draft.standard, path)
    if entry is None:
        return "absent"
    if entry.source != PRINTED or not draft.fits(path):
        return "unchecked"
    names = (name for name in own_fields(table) if name not in NOT_FROM_A_BOX)
    return "confirmed" if all(getattr(entry, name) == getattr(usual, name) for name in names) else "corrected"

"""One state of a pack that is being edited. What it comes to is worked out only when asked for."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.editing.document import Document
from game.packs.checking import Merged, merge_packs
from game.packs.encoding import plain_text
from game.packs.merging import MergedEntries
from game.packs.pack import Pack, pack_from_tables
from game.packs.pictures import named_in
from game.packs.problems import PackError, Problem
from game.packs.syntax import parse


@dataclass(frozen=True)
class Version:
    path: Path
    document: Document
    may_have_slips: bool = True
    """An edit makes no line unreadable, so a text without such lines is not parsed whole again."""
    own_pictures: dict[str, str] = field(default_factory=dict)
    """Those that the file came with, by their keys. The document is without their table."""
    earlier: MergedEntries = field(default_factory=dict, compare=False)
    """Shared with the versions that are edited from this one, so that only a changed entry is merged."""

    @cached_property
    def pack(self) -> Pack:
        """Raises `PackError` if the text is no pack."""
        if self.may_have_slips:
            pack = pack_from_tables(self.path, *parse(self.path, plain_text(self.document.raw)))
        else:
            pack = pack_from_tables(self.path, dict(self.document.tables), self.document.lines, [])
        return replace(pack, pictures=named_in(self.document.raw, self.own_pictures))

    @cached_property
    def merged(self) -> Merged:
        return merge_packs(self.pack.game, [self.pack], self.earlier)

    @property
    def content(self) -> Any:
        return self.merged.content

    @cached_property
    def problems(self) -> list[Problem]:
        problems = self.merged.all_problems()
        return PackError(problems).problems if problems else []

    def moved(self, path: Path) -> "Version":
        return self if path == self.path else replace(self, path=path)

    def edited(self, document: Document) -> "Version":
        if document is self.document:
            return self
        return replace(self, document=document, may_have_slips=bool(self.pack.slips))

"""A pack that is open in the editor: its edits, their undo, and its file."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.core.rules import AnyRules
from game.core.words import listed
from game.editing import edits
from game.editing.pack_file import PackFile
from game.editing.plain_values import as_plain, part_at, plain_names
from game.editing.replaying import replayed
from game.editing.statements import Names
from game.editing.version import Version
from game.packs import folders
from game.packs.checking import Applied, apply_packs
from game.packs.encoding import read_bytes, size_excess
from game.packs.merging import REMOVE
from game.packs.notation import written
from game.packs.pack import FORMAT, stem
from game.packs.pictures import named_in
from game.packs.problems import PackError
from game.pictures import store
from game.pictures.limits import PictureError, check_total
from game.rules import standard_rules
from game.storage.disk import in_plain_words, is_missing, write_atomically, write_new
from game.storage.locks import Lock

_MOST_STEPS = 500
_LOCK_PATIENCE = _RENAME_PATIENCE = 0.5
_MOST_CLASHES_TOLD = 3
_COPY_MARK = " (edited)"


class Saved(NamedTuple):
    ok: bool
    """If not, the edits are still in the draft, and `save` can be called again."""
    notice: str = ""
    """What the player should be told, if anything."""
    cause: str = ""
    """Of a failure, in a few words."""


class _Step(NamedTuple):
    before: Version
    after: Version
    path: Names


class PackDraft:
    """A path is a tuple of names, as `check-pack` prints them. A table may be given by its one name.

    A value that does not fit is kept and saved like any other, and is listed in `problems`.
    """

    def __init__(self, file: PackFile) -> None:
        self.game = file.version.pack.game
        self.standard: Any = standard_rules(self.game).content
        self.replaces: Path | None = None
        """The file that was opened, if the edits have had to go to another."""
        self._file = file
        self._version = file.version
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._typing = False

    @staticmethod
    def open(path: Path) -> "PackDraft":
        """Raises `PackError` if the file is too broken to edit."""
        return PackDraft(PackFile.of(path, read_bytes(path)))

    @staticmethod
    def new(game: str, name: str, path: Path) -> "PackDraft":
        """No file is made until there is an edit to save."""
        lines = (f"format = {FORMAT}", f"game = {written(game)}", f"name = {written(name)}", "")
        return PackDraft(PackFile.of(path, os.linesep.join(lines).encode()))

    @property
    def path(self) -> Path:
        """It changes if `save` has to write a copy."""
        return self._file.version.path

    @property
    def name(self) -> str:
        return self._version.pack.name

    @property
    def content(self) -> Any:
        """The standard content with all of the pack that fits. It is the same object until the next edit."""
        return self._version.content

    @property
    def problems(self) -> dict[Names, str]:
        """All that `check-pack` finds without playing. Those of the whole pack are under `()`."""
        told: dict[Names, str] = {}
        for problem in self._version.problems:
            path = tuple(filter(None, problem.where.split(".")))
            told[path] = f"{told[path]}; {problem.cause}" if path in told else problem.cause
        return told

    def fits(self, path: Names) -> bool:
        """Whether every value that is given under `path` is in `content`. It is quicker than `problems`."""
        places = (plain_names(tuple(each.where.split("."))) for each in self._version.merged.misfits)
        return all(place[: len(path)] != plain_names(path) for place in places)

    def check(self) -> Applied:
        """All of `check-pack`, with its trial games. Raises `PackError`."""
        return apply_packs(self.game, [self._version.pack])

    @property
    def rules(self) -> AnyRules:
        """With `content`, playable or not."""
        return type(standard_rules(self.game))(self.content)

    def value(self, path: Names) -> Any:
        """For a form: the plain value as it was typed, even if it does not fit. `None` if there is none."""
        return edits.typed_value(self._version, path)

    def given(self, path: Names) -> Any:
        """What the pack itself says at `path`, or `None`."""
        return part_at(self._version.document.tables, path)

    def keys(self, table: Names | str) -> list[str]:
        """A table's entries, with the added ones that are not in `content` because they are unfinished."""
        given, usual = self.given(_path(table)), part_at(self.standard, _path(table))
        added = [key for key in given if key not in usual] if isinstance(given, dict) else []
        return [*dict.fromkeys((*part_at(self.content, _path(table)), *added))]

    def removed(self, table: Names | str) -> list[str]:
        """The standard entries that the pack takes out."""
        kept = part_at(self.content, _path(table))
        return [key for key in part_at(self.standard, _path(table)) if key not in kept]

    def is_one_sided(self, entry: Names) -> bool:
        """Whether an added card has one face for both sides. To set a field of one side parts them."""
        return edits.is_one_sided(self._version, entry)

    def set(self, path: Names, value: object) -> None:
        """`value` is plain or from the content, and `None` clears an optional field.

        Until `end_step` or another edit, further values for the same path join this step of undo.
        """
        version = edits.with_value(self._version, path, value)
        if version is self._version:
            return
        if self._typing and self._done and self._done[-1].path == path:
            self._version = self._done.pop().before
        self._take(version, path)
        self._typing = True

    def add_picture(self, data: bytes, replacing: str = "") -> str:
        """The art to `set` in place of `replacing`. Raises `PictureError` if the pack has no room."""
        others = named_in(self._version.document.raw.replace(replacing, "", 1), self._version.own_pictures)
        name = store.add(data)
        _check_pictures({*others.values(), name})
        return name

    def reset(self, path: Names) -> None:
        """Back to the standard game. An entry that the pack added goes."""
        self._take(edits.without_value(self._version, path), path)

    def add(self, table: Names | str, fields: Mapping[str, object], key: str = "") -> str:
        """The new entry's key, which is a free one like `key`, or like the entry's name."""
        key = edits.free_key(self._version, _path(table), key or str(fields.get("name", "")))
        self.add_as((*_path(table), key), fields)
        return key

    def add_as(self, entry: Names, fields: Mapping[str, object]) -> None:
        """For an entry whose key is its name, such as a word to draw."""
        self._take(edits.with_given(self._version, entry, as_plain(fields)), entry)

    def duplicate(self, table: Names | str, key: str) -> str:
        return self.add(table, edits.copy_of(self._version, (*_path(table), key)), key)

    def remove(self, table: Names | str, key: str) -> None:
        entry = (*_path(table), key)
        self._take(edits.without_entry(self._version, entry), entry)

    def restore(self, table: Names | str, key: str) -> None:
        """Bring back a standard entry, as it was when it was removed."""
        entry = (*_path(table), key)
        self._take(edits.without_value(self._version, (*entry, REMOVE)), entry)

    def end_step(self) -> None:
        """For when the focus leaves a field."""
        self._typing = False

    @contextmanager
    def one_step(self, path: Names) -> Iterator[None]:
        """The edits inside the block are undone together."""
        self.end_step()
        before, done = self._version, [*self._done]
        try:
            yield
        finally:
            after, self._version, self._done = self._version, before, done
            self._take(after, path)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Names | None:
        """The path of the edit that was taken back, if there was one."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Names | None:
        return self._reverse(self._undone, self._done)

    @property
    def unsaved(self) -> bool:
        return self._version.document != self._file.version.document

    def save(self) -> Saved:
        """Write the edits, and take in what another program has changed meanwhile. It raises nothing."""
        try:
            with Lock(self.path, _LOCK_PATIENCE):
                return Saved(True, self._save())
        except OSError as error:
            cause = in_plain_words(error)
            return Saved(False, f"{self.path.name} could not be saved: {cause}.", cause)

    def _take(self, version: Version, path: Names) -> None:
        self.end_step()
        if version.document != self._version.document:
            self._done = [*self._done[1 - _MOST_STEPS :], _Step(self._version, version, path)]
            self._undone = []
        self._version = version

    def _reverse(self, steps: list[_Step], others: list[_Step]) -> Names | None:
        """What another program has changed since the step stays."""
        self.end_step()
        if not steps:
            return None
        step, now = steps.pop(), self._version
        unchanged = step.after.document == now.document
        self._version = step.before if unchanged else replayed(step.after, step.before, now)[0]
        others.append(_Step(now, self._version, step.path))
        return step.path

    def _save(self) -> str:
        if folders.is_shipped(self.path):
            return self._save_copy("The example stays as it was.") if self.unsaved else ""
        exists = not is_missing(self.path)
        if exists and (obstacle := self._take_in()):
            return self._save_copy(f"{obstacle}, so it was left as it is.") if self.unsaved else ""
        return self._write(self._version.moved(self.path), exists=exists) if self.unsaved else ""

    def _take_in(self) -> str:
        """Make the unsaved edits again in the file as it now is, or say why they cannot be."""
        if self.path.read_bytes() == self._file.data:
            return ""
        changed = f"{self.path.name} was changed in another program"
        try:
            theirs = PackFile.of(self.path, read_bytes(self.path))
        except PackError:
            return f"{changed} and cannot be read now"
        if theirs.version.pack.game != self.game:
            return f"{changed} and is for another game now"
        version, clashes = replayed(self._file.version, self._version, theirs.version)
        if clashes:
            places = [".".join(plain_names(path)) for path in clashes[:_MOST_CLASHES_TOLD]]
            return f"{changed}, also at {listed(places)}"
        self._file, self._version = theirs, version
        self.end_step()
        return ""

    def _save_copy(self, why: str) -> str:
        """The copy has a name of its own, so that set-up does not list two alike."""
        opened, copy = self.path, next(folders.free_names(stem(self.path)))
        name = f"{self.name.removesuffix(_COPY_MARK)}{_COPY_MARK}"
        self._write(edits.with_given(self._version, ("name",), name).moved(copy), exists=False)
        self.replaces = opened
        self.end_step()
        return f"{why} Your edits are in {copy.name}."

    def _write(self, version: Version, *, exists: bool) -> str:
        path, file = version.path, self._file.holding(version)
        if excess := _excess(file):
            raise OSError(errno.EFBIG, excess)
        if exists:
            write_atomically(path, file.data, _RENAME_PATIENCE)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_new(path, file.data)
        recoded = file.encoding != self._file.encoding
        self._file, self._version = file, file.version
        return f"{path.name} is now in UTF-8, which has every letter." if recoded else ""


def _check_pictures(names: Iterable[str]) -> None:
    check_total([len(store.data_of(name)) for name in names])


def _excess(file: PackFile) -> str:
    """The limit that would keep this file from being read again, if there is one."""
    try:
        _check_pictures(file.version.pack.pictures.values())
    except PictureError as error:
        return str(error)
    return size_excess(file.data)


def _path(table: Names | str) -> Names:
    return (table,) if isinstance(table, str) else table

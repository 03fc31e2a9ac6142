"""The player's saved games: finding them, opening them and putting them away."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from game.core.errors import BadInputError
from game.core.match import Match
from game.core.seats import Seat
from game.storage.disk import set_aside, write_atomically
from game.storage.home import data_home
from game.storage.locks import Lock
from game.storage.save_file import DamagedSaveError, SaveFile, read_save_file
from game.storage.saves import load


@dataclass(frozen=True, slots=True)
class Saved:
    """What a list says about a save. No position is decoded for it, so it is quick to get."""

    path: Path
    played: datetime
    game: str = ""
    seats: tuple[Seat, ...] = ()
    decisions: int = 0
    finished: bool = False
    problem: str = ""
    """Why nothing more can be said about it."""


def saved_games() -> Iterator[Saved]:
    """The most recently played first. Each file is read only when it is reached."""
    dated = []
    with suppress(OSError):
        for path in _folder().glob("*.json"):
            with suppress(OSError):  # Another running copy may have just deleted it.
                dated.append((path.lstat().st_mtime_ns, path))
    for nanoseconds, path in sorted(dated, reverse=True):
        played = datetime.fromtimestamp(nanoseconds / 1e9)
        try:
            file = _outline(path)
        except BadInputError as error:
            yield Saved(path, played, problem=str(error))
        else:
            yield Saved(path, played, file.game, file.seats, len(file.steps), file.finished)


def latest_unfinished() -> Saved | None:
    """The game that Continue opens."""
    return next((saved for saved in saved_games() if not (saved.finished or saved.problem)), None)


def resume(path: Path) -> tuple[Match[Any, Any], str | None]:
    """The match autosaved at `path`, and a notice to show if the save before it had to stand in."""
    try:
        return load(path), None
    except DamagedSaveError as damage:
        try:
            match = load(previous(path))
            kept = set_aside(path)
        except (BadInputError, OSError):
            raise damage from None
    with suppress(OSError):  # the next autosave tries again, and reports it
        write_atomically(path, previous(path).read_bytes())
    return match, f"The latest save was damaged, and is kept as {kept.name}. This is the one before it."


def delete(path: Path) -> None:
    """Remove a save and the files that go with it, or raise `OSError`, as when it is being played."""
    with Lock(path):
        for each in (path, previous(path), thumbnail(path)):
            each.unlink(missing_ok=True)


def new_path(game: str) -> Path:
    return _folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{token_hex(4)}.json"


def is_listed(path: Path) -> bool:
    return path.parent == _folder()


def previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def thumbnail(path: Path) -> Path:
    return path.with_suffix(".jpg")


def _folder() -> Path:
    return data_home() / "saves"


def _outline(path: Path) -> SaveFile:
    try:
        return read_save_file(path)
    except DamagedSaveError as damage:
        try:
            return read_save_file(previous(path))
        except BadInputError:
            raise damage from None

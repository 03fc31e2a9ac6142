"""The player's saved games: finding them, opening them and putting them away."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.core.errors import BadInputError
from game.core.match import Match
from game.core.seats import Seat
from game.rules import rules_type
from game.storage.disk import set_aside, write_atomically
from game.storage.home import data_home
from game.storage.locks import Lock
from game.storage.saves.decoding import last_view
from game.storage.saves.encoding import SaveEncoder
from game.storage.saves.files import load
from game.storage.saves.pictures import side_file
from game.storage.saves.play_order import play_order, played_last
from game.storage.saves.save_file import DamagedSaveError, SaveFile, read_save_file, reporting_damage
from game.storage.write_queue import Write


@dataclass(frozen=True, slots=True)
class Saved:
    """What a list says about a save. No position is decoded for it, so it is quick to get."""

    path: Path
    played: datetime
    game: str = ""
    seats: tuple[Seat, ...] = ()
    decisions: int = 0
    finished: bool = False
    name: str = ""
    daily: date | None = None
    problem: str = ""
    """Why nothing more can be said about it."""


class Details(NamedTuple):
    """What a list can add about a save, at the cost of decoding one position."""

    options: dict[str, Any]
    house_rules: bool
    view: Any
    """An onlooker's, of the last position."""


def saved_games() -> Iterator[Saved]:
    """The most recently played first. Each file is read only when it is reached."""
    dated = []
    with suppress(OSError):
        for path in _folder().glob("*.json"):
            with suppress(OSError):  # Another running copy may have just deleted it.
                dated.append((path.lstat().st_mtime_ns, path))
    places = {name: place for place, name in enumerate(play_order())}
    dated.sort(reverse=True)  # This decides among those that the order does not have.
    for nanoseconds, path in sorted(dated, key=lambda each: places.get(each[1].name, len(places))):
        played = datetime.fromtimestamp(nanoseconds / 1e9)
        try:
            file = _outline(path)
        except BadInputError as error:
            yield Saved(path, played, problem=str(error))
        else:
            yield Saved(
                path, played, file.game, file.seats, len(file.steps), file.finished, file.name, file.daily
            )


def latest_unfinished() -> Saved | None:
    """The game that Continue opens."""
    return next((saved for saved in saved_games() if not (saved.finished or saved.problem)), None)


def details(path: Path) -> Details:
    """Raises `BadInputError`."""
    file = _outline(path)
    with reporting_damage(path):
        options = msgspec.json.decode(file.options, type=rules_type(file.game).schema.options)
        return Details(msgspec.to_builtins(options), file.house_rules, last_view(file))


def rename(path: Path, name: str) -> None:
    """Raises `BadInputError`, or `OSError`, as when it is being played."""
    with Lock(path):
        file, before = _outline(path), path.stat()
        renamed = replace(file, name=name)
        # Sealing a file that was changed elsewhere would excuse it from being checked when it loads.
        write_atomically(
            path, msgspec.json.encode(renamed.sealed() if file.seal == file.sealed().seal else renamed)
        )
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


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
        for each in (path, previous(path), thumbnail(path), side_file(path)):
            each.unlink(missing_ok=True)


def copy_writes(match: Match[Any, Any]) -> tuple[Write, Write]:
    """The writes that add a match to the library as it stands."""
    path, data = new_path(match.rules.key), SaveEncoder(match).encode(match)
    return played_last(path), Write("the copy of that game", partial(write_atomically, path, data))


def new_path(game: str) -> Path:
    return _folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{token_hex(4)}.json"


def is_listed(path: Path) -> bool:
    return path.suffix == ".json" and os.path.realpath(path.parent) == os.path.realpath(_folder())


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

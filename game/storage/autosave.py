"""Each match's own save, kept up to date in the background, and finding it again for Continue."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from game.core.errors import BadInputError
from game.core.match import Match, Step
from game.core.seats import Seat
from game.storage.disk import in_plain_words, set_aside, write_atomically
from game.storage.encoding import SaveEncoder
from game.storage.home import data_home
from game.storage.save_file import DamagedSaveError, SaveFile, read_save_file
from game.storage.saves import load


class Autosave:
    """Writes a match to `path`, or to a new file of its own, without holding up the caller."""

    def __init__(self, match: Match[Any, Any], path: Path | None = None) -> None:
        self.path = path or _new_path(match.rules.key)
        self.failure: str | None = None
        """Why the latest write failed, in a player's words. The next one that succeeds clears it."""
        self._match = match
        self._encoder = SaveEncoder(match)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._queued: Future[None] | None = None

    def save(self) -> None:
        """Have the match written as it is now, in place of any write that has not begun."""
        if self._queued:
            self._queued.cancel()
        match = self._match
        self._queued = self._writer.submit(self._write, match.seats, tuple(match.steps), tuple(match.states))

    def close(self) -> None:
        """Wait for the last write. There can be no more after this."""
        self._writer.shutdown()

    def _write(self, seats: Sequence[Seat], steps: Sequence[Step], states: Sequence[Any]) -> None:
        try:
            data = self._encoder.encode(seats, steps, states)
            # A copy rather than a rename, so that there is no moment without a save at `path`.
            if self.path.exists():
                write_atomically(_previous(self.path), self.path.read_bytes())
            write_atomically(self.path, data)
        except Exception as error:  # nobody waits on this thread, so whatever escaped would go unseen
            self.failure = f"The game could not be saved: {in_plain_words(error)}."
        else:
            self.failure = None


@dataclass(frozen=True, slots=True)
class Resumable:
    """What the title screen says about the game that Continue would open."""

    path: Path
    game: str
    seats: tuple[Seat, ...]
    decisions: int


def latest_unfinished() -> Resumable | None:
    """The most recently played autosave that is not over. No position is decoded, so this is quick."""
    for path in _newest_first():
        file = _outline(path)
        if file and not file.finished:
            return Resumable(path, file.game, file.seats, len(file.steps))
    return None


def resume(path: Path) -> tuple[Match[Any, Any], str | None]:
    """The match autosaved at `path`, and a notice to show if the save before it had to stand in."""
    try:
        return load(path), None
    except DamagedSaveError as damage:
        try:
            match = load(_previous(path))
            kept = set_aside(path)
        except (BadInputError, OSError):
            raise damage from None
    with suppress(OSError):  # the next autosave tries again, and reports it
        write_atomically(path, _previous(path).read_bytes())
    return match, f"The latest save was damaged, and is kept as {kept.name}. This is the one before it."


def _folder() -> Path:
    return data_home() / "saves"


def _new_path(game: str) -> Path:
    return _folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{token_hex(4)}.json"


def _previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def _newest_first() -> list[Path]:
    try:
        return sorted(_folder().glob("*.json"), key=lambda path: path.lstat().st_mtime_ns, reverse=True)
    except OSError:
        return []


def _outline(path: Path) -> SaveFile | None:
    with suppress(BadInputError):
        try:
            return read_save_file(path)
        except DamagedSaveError:
            return read_save_file(_previous(path))
    return None

"""Each match's own save, and its result once it has one, kept up to date in the background."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from game.core.match import Match
from game.pictures.store import used_by
from game.storage.disk import copy_atomically, is_missing, sweep_drafts, write_atomically, write_new
from game.storage.home import data_home
from game.storage.locks import InUseError, Lock, sweep_locks
from game.storage.practice import counts_in_records, mark_imported
from game.storage.results import Notes, has_result, result_write
from game.storage.saves.encoding import SaveEncoder
from game.storage.saves.library import is_listed, new_path, previous
from game.storage.saves.pictures import side_file, write_side_file
from game.storage.saves.play_order import played_last
from game.storage.write_queue import Write, WriteQueue

GAME = "the game"
"""The subject of a save's `Write`."""
_FORKED = "That game is already open, so here it goes on as a copy, which does not count in your records."
_IN_PLACE = "Every move is saved to {}. This game does not count in your records."
_STALE_SECONDS = 3600
"""No write takes this long, so a draft of this age was left by a kill."""


class Autosave:
    """Writes a match to `path`, or to a new file of its own, which no other running copy may then change."""

    def __init__(
        self,
        match: Match[Any, Any],
        path: Path | None = None,
        notes: Callable[[Match[Any, Any]], Notes] = lambda match: Notes({}, 0),
    ) -> None:
        self.path = path or new_path(match.rules.key)
        self.notice: str | None = None
        """What the player should know about where the match is saved."""
        if not is_listed(self.path):
            mark_imported(match)
            self.notice = _IN_PLACE.format(self.path)
        try:
            self._lock = Lock(self.path)
        except InUseError:
            self.path, self.notice, match.practice = new_path(match.rules.key), _FORKED, True
            self._lock = Lock(self.path)
        self._recorded = has_result(match, self.path)
        match.practice |= self._recorded  # A kill can come between the result and the last save.
        self._match = match
        self._notes = notes
        self._encoder = SaveEncoder(match)
        self._listed = is_listed(self.path)
        self._handed_over = False
        self._has_pictures = bool(used_by(match.rules.content))
        self._without_pictures: Match[Any, Any] | None = None
        """The match as it was last written, if its pictures are in the side file."""
        self.write_queue = WriteQueue()
        self._sweeper = Thread(target=_sweep, name="sweeper")
        self._sweeper.start()
        if path and self.path != path:
            self.save()

    @property
    def writing(self) -> bool:
        return self.write_queue.busy

    @property
    def failure(self) -> str | None:
        """Why the latest write failed, in a player's words. It is retried until it succeeds."""
        return next((failure.cause for failure in self.write_queue.failures), None)

    def wait(self) -> None:
        """Until the latest write has been tried. Done before each change, so that a kill loses just one."""
        self.write_queue.wait()

    def save(self) -> None:
        """Have the match written as it is now, without holding up the caller."""
        match, writes = self._match.branch(len(self._match.steps)), list[Write]()
        if match.outcome() and not self._recorded and counts_in_records(match):
            self._recorded = True
            # First: after a kill between the two, the game just ends again.
            writes.append(result_write(match, self.path, self._notes(match)))
        if self._listed:
            writes.append(played_last(self.path))
        self._handed_over = True
        self.write_queue.put(*writes, Write(GAME, partial(self._write, match), self.path))

    def flush(self) -> bool:
        """Whether all that was saved is on the disk, after another attempt at whatever is not."""
        if not self._handed_over and is_missing(self.path):
            self.save()
        return self.write_queue.flush()

    def save_copy(self, folder: Path) -> Path:
        """Write the match to a new file in `folder`, or raise `OSError`."""
        path = folder / new_path(self._match.rules.key).name
        folder.mkdir(parents=True, exist_ok=True)
        write_new(path, SaveEncoder(self._match).encode(self._match))
        return path

    def close(self) -> None:
        """Make a last attempt at what is owed. There can be no more writes after this."""
        self.write_queue.close()
        if self._without_pictures and self.write_queue.settled:
            self._embed_pictures(self._without_pictures)
        self._sweeper.join()
        self._lock.release()

    def _write(self, match: Match[Any, Any]) -> None:
        self._lock.renew()
        if self._has_pictures and (not self._without_pictures or is_missing(side_file(self.path))):
            write_side_file(self.path, match.rules.content)
        data = self._encoder.encode(match, with_pictures=False)
        # A copy rather than a rename, so that there is no moment without a save at `path`.
        with suppress(OSError):  # The save itself may still fit, and matters more.
            copy_atomically(self.path, previous(self.path))
        write_atomically(self.path, data)
        self._without_pictures = match if self._has_pictures else None

    def _embed_pictures(self, match: Match[Any, Any]) -> None:
        """So that the save is one file to send. If this fails, the side file goes on serving."""
        self._without_pictures = None
        with suppress(OSError):
            write_atomically(self.path, self._encoder.encode(match))
            side_file(self.path).unlink()


def _sweep() -> None:
    made_before = time.time() - _STALE_SECONDS
    with suppress(OSError):
        sweep_drafts(data_home(), made_before)
        sweep_locks(made_before)

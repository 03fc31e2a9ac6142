"""Each match's own save, and its result once it has one, kept up to date in the background."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.match import Match, Step
from game.storage.disk import copy_atomically, in_plain_words, sweep_drafts, write_atomically
from game.storage.encoding import SaveEncoder
from game.storage.home import data_home
from game.storage.library import new_path, previous
from game.storage.locks import InUseError, Lock, sweep_locks
from game.storage.results import Notes, drop_result, keep_result

_FORKED = "That game is already open, so here it goes on as a copy, with a save of its own."
_LITTER_SECONDS = 3600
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
        """Why `path` is not the one that was asked for."""
        self.failure: str | None = None
        """Why the latest write failed, in a player's words. The next one that succeeds clears it."""
        try:
            self._lock = Lock(self.path)
        except InUseError:
            self.path, self.notice = new_path(match.rules.key), _FORKED
            self._lock = Lock(self.path)
        self._match = match
        self._notes = notes
        self._ending: Step | None = None
        """The last decision of the game, once its result has been seen to."""
        self._encoder = SaveEncoder(match)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._writer.submit(_sweep)
        self._latest: Future[None] | None = None
        if self.notice:
            self.save()

    @property
    def writing(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def wait(self) -> None:
        """Until the disk has caught up. Done before each change, it leaves a kill just that one to lose."""
        if self._latest:
            self._latest.result()

    def save(self) -> None:
        """Have the match written as it is now, without holding up the caller."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._write, self._match.branch(len(self._match.steps)))

    def close(self) -> None:
        """Wait for the last write. There can be no more after this."""
        self._writer.shutdown()
        self._lock.release()

    def _write(self, match: Match[Any, Any]) -> None:
        try:
            self._settle_result(match)  # First: after a kill between the two, the game just ends again.
            data = self._encoder.encode(match)
            # A copy rather than a rename, so that there is no moment without a save at `path`.
            if self.path.exists():
                copy_atomically(self.path, previous(self.path))
            write_atomically(self.path, data)
        except Exception as error:  # nobody waits on this thread, so whatever escaped would go unseen
            self.failure = f"The game could not be saved: {in_plain_words(error)}."
        else:
            self.failure = None

    def _settle_result(self, match: Match[Any, Any]) -> None:
        """Once for each ending, so that a change of seats afterwards changes no record."""
        ending = match.steps[-1] if match.outcome() else None
        if ending is self._ending:
            return
        if ending and not match.practice and any(seat.is_human for seat in match.seats):
            keep_result(match, self.path, self._notes(match))
        else:
            drop_result(match, self.path)
        self._ending = ending


def _sweep() -> None:
    made_before = time.time() - _LITTER_SECONDS
    sweep_drafts(data_home(), made_before)
    sweep_locks(made_before)

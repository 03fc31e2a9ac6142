"""Each match's own save, and its result once it has one, kept up to date in the background."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.match import Match
from game.core.messages import Event
from game.storage.disk import copy_atomically, in_plain_words, sweep_drafts, write_atomically
from game.storage.encoding import SaveEncoder
from game.storage.home import data_home
from game.storage.library import new_path, previous
from game.storage.locks import InUseError, Lock, sweep_locks
from game.storage.results import keep_result

Tally = Callable[[Iterable[Event]], dict[str, int]]
"""Counts the rolls in a game's events, by face."""

_FORKED = "That game is already open, so here it goes on as a copy, with a save of its own."
_LITTER_SECONDS = 3600
"""No write takes this long, so a draft of this age was left by a kill."""


class Autosave:
    """Writes a match to `path`, or to a new file of its own, which no other running copy may then change."""

    def __init__(self, match: Match[Any, Any], path: Path | None = None, tally: Tally | None = None) -> None:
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
        self._tally = tally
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
            # The result goes first: after a kill between the two, the last decision is just made again.
            if match.outcome() and not match.practice and any(seat.is_human for seat in match.seats):
                events = (event for step in match.steps for event in step.events)
                keep_result(match, self.path, self._tally(events) if self._tally else {})
            data = self._encoder.encode(match.seats, match.steps, match.states)
            # A copy rather than a rename, so that there is no moment without a save at `path`.
            if self.path.exists():
                copy_atomically(self.path, previous(self.path))
            write_atomically(self.path, data)
        except Exception as error:  # nobody waits on this thread, so whatever escaped would go unseen
            self.failure = f"The game could not be saved: {in_plain_words(error)}."
        else:
            self.failure = None


def _sweep() -> None:
    made_before = time.time() - _LITTER_SECONDS
    sweep_drafts(data_home(), made_before)
    sweep_locks(made_before)

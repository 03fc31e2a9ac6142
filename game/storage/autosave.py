"""Each match's own save, and its result once it has one, kept up to date in the background."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.core.match import Match
from game.core.messages import Event
from game.storage.disk import in_plain_words, write_atomically
from game.storage.encoding import SaveEncoder
from game.storage.library import new_path, previous
from game.storage.results import keep_result

Tally = Callable[[Iterable[Event]], dict[str, int]]
"""Counts the rolls in a game's events, by face."""


class Autosave:
    """Writes a match to `path`, or to a new file of its own, without holding up the caller."""

    def __init__(self, match: Match[Any, Any], path: Path | None = None, tally: Tally | None = None) -> None:
        self.path = path or new_path(match.rules.key)
        self.failure: str | None = None
        """Why the latest write failed, in a player's words. The next one that succeeds clears it."""
        self._match = match
        self._tally = tally
        self._encoder = SaveEncoder(match)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._queued: Future[None] | None = None

    def save(self) -> None:
        """Have the match written as it is now, in place of any write that has not begun."""
        if self._queued:
            self._queued.cancel()
        self._queued = self._writer.submit(self._write, self._match.branch(len(self._match.steps)))

    def close(self) -> None:
        """Wait for the last write. There can be no more after this."""
        self._writer.shutdown()

    def _write(self, match: Match[Any, Any]) -> None:
        try:
            # The result goes first: after a kill between the two, the last decision is just made again.
            if match.outcome() and not match.practice and any(seat.is_human for seat in match.seats):
                events = (event for step in match.steps for event in step.events)
                keep_result(match, self.path, self._tally(events) if self._tally else {})
            data = self._encoder.encode(match.seats, match.steps, match.states)
            # A copy rather than a rename, so that there is no moment without a save at `path`.
            if self.path.exists():
                write_atomically(previous(self.path), self.path.read_bytes())
            write_atomically(self.path, data)
        except Exception as error:  # nobody waits on this thread, so whatever escaped would go unseen
            self.failure = f"The game could not be saved: {in_plain_words(error)}."
        else:
            self.failure = None

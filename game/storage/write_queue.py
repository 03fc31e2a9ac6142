"""Writes files on a background thread, and retries each write until it succeeds."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from threading import Condition, Thread
from time import monotonic
from typing import NamedTuple, Protocol

from game.storage.disk import in_plain_words, is_missing

_RETRY_SECONDS = (0.02, 0.1, 0.3, 0.6, 1.0)
"""After the first failure, the second, and so on. The last repeats."""
_QUIET_FAILURES = 3
"""A virus scanner often holds a new file for this many attempts, which is not worth a warning."""
_CHECK_SECONDS = 2.0
"""Between checks that the files written are still there."""


class Write(NamedTuple):
    subject: str
    """What the player would lose, such as "the game"."""
    run: Callable[[], None]
    """Raises if it fails. It may be run again, even after it has succeeded."""
    path: Path | None = None
    """The file that it makes. If that goes missing, the write is owed again."""


class Failure(NamedTuple):
    subject: str
    cause: str
    persistent: bool


class PendingWrites(Protocol):
    """What a `WriteQueue` tells the screens, and so does anything else that retries its writes."""

    @property
    def settled(self) -> bool: ...

    @property
    def failures(self) -> list[Failure]: ...

    def flush(self) -> bool: ...


@dataclass
class _Entry:
    write: Write
    owed: bool = True
    requested: bool = True
    """An attempt has been asked for, and has not ended."""
    failures: int = 0
    cause: str = ""
    due: float = 0


class WriteQueue:
    """A write takes the place of an earlier one to the same path. Writes are first tried in their order."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, _Entry] = {}
        self._changed = Condition()
        self._closed = False
        self._thread = Thread(target=self._work, name="write-queue", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Whether an attempt is under way, or a write has yet to be tried."""
        with self._changed:
            return any(entry.requested for entry in self._entries.values())

    @property
    def settled(self) -> bool:
        """Whether everything is on the disk."""
        with self._changed:
            return not any(entry.owed for entry in self._entries.values())

    @property
    def failures(self) -> list[Failure]:
        """The writes that are owed because their last attempt failed."""
        with self._changed:
            failed = [entry for entry in self._entries.values() if entry.failures]
            return [Failure(e.write.subject, e.cause, e.failures > _QUIET_FAILURES) for e in failed]

    def put(self, *writes: Write) -> None:
        with self._changed:
            for write in writes:
                key = write.path or write
                earlier = self._entries.pop(key, None) or _Entry(write)
                self._entries[key] = _Entry(write, failures=earlier.failures, cause=earlier.cause)
            self._changed.notify_all()

    def wait(self) -> None:
        """Until each write has been tried once. It never waits out the pause before a retry."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or not self.busy)

    def flush(self) -> bool:
        """Try at once whatever is owed or has gone missing, and say whether everything is on the disk."""
        self.wait()
        self._find_missing()
        with self._changed:
            for entry in self._entries.values():
                entry.requested = entry.owed
            self._changed.notify_all()
        self.wait()
        return self.settled

    def close(self) -> None:
        """Make a last attempt. What fails then is given up."""
        if not self._closed:
            self.flush()
            with self._changed:
                self._closed = True
                self._changed.notify_all()
            self._thread.join()

    def _work(self) -> None:
        while not self._closed:
            if entry := self._next():
                self._attempt(entry)
            elif not self._closed:
                self._find_missing()

    def _next(self) -> _Entry | None:
        """A write that is due, or else `None` after a pause."""
        with self._changed:
            owed = [entry for entry in self._entries.values() if entry.owed]
            now = monotonic()
            entry = next((entry for entry in owed if entry.requested or entry.due <= now), None)
            if entry:
                entry.requested = True
            elif not self._closed:
                self._changed.wait(min((each.due - now for each in owed), default=_CHECK_SECONDS))
            return entry

    def _attempt(self, entry: _Entry) -> None:
        cause = None
        try:
            entry.write.run()
        except Exception as error:  # nobody waits on this thread, so whatever escaped would go unseen
            cause = in_plain_words(error)
        with self._changed:
            entry.requested, entry.owed, entry.cause = False, cause is not None, cause or ""
            entry.due = monotonic() + _RETRY_SECONDS[min(entry.failures, len(_RETRY_SECONDS) - 1)]
            entry.failures = entry.failures + 1 if entry.owed else 0
            if not (entry.owed or entry.write.path) and self._entries.get(entry.write) is entry:
                del self._entries[entry.write]
            self._changed.notify_all()

    def _find_missing(self) -> None:
        with self._changed:
            written = [entry for entry in self._entries.values() if not entry.owed]
        missing = [entry for entry in written if entry.write.path and is_missing(entry.write.path)]
        with self._changed:
            for entry in missing:
                entry.owed = True

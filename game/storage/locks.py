"""Keeping two running copies off one file. The system frees these locks however a process ends."""

import errno
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Self

from game.storage.disk import is_missing
from game.storage.home import data_home

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NAME_LENGTH = 16
_POLL_SECONDS = 0.005


class InUseError(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "it is open in another window")


class Lock:
    """Held from its making until `release`. Where the disk allows no locks, the game goes on without."""

    def __init__(self, guarded: Path, patience: float = 0) -> None:
        """Raises `InUseError` if another still holds it after `patience` seconds."""
        name = sha256(os.fsencode(os.path.normcase(os.path.realpath(guarded)))).hexdigest()[:_NAME_LENGTH]
        self._path = _folder() / f"{name}.lock"
        self._held = _acquire(self._path, patience)

    def renew(self) -> None:
        """Take the lock again if its file was deleted or could not be made. Raises `InUseError`."""
        if self._held and is_missing(self._path):
            self._held.release()
            self._held = None
        self._held = self._held or _acquire(self._path, 0)

    def release(self) -> None:
        if self._held:
            _remove(self._held)
            self._held = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def sweep_locks(made_before: float) -> None:
    """Remove the files of locks whose holders were killed."""
    for path in _folder().glob("*.lock"):
        with suppress(OSError):
            if path.stat().st_mtime < made_before and (held := _acquire(path, 0)):
                _remove(held)


def _acquire(path: Path, patience: float) -> "BaseFileLock | None":
    from filelock import FileLock, Timeout  # Late, because the title screen needs no lock.

    # A soft lock is a marker file, which would outlive a killed holder.
    lock = FileLock(path, thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire(patience, _POLL_SECONDS)
    except Timeout:
        raise InUseError from None
    except OSError:
        return None
    return lock


def _remove(lock: "BaseFileLock") -> None:
    with suppress(OSError):  # Windows refuses, and there filelock removes the file itself.
        Path(lock.lock_file).unlink()
    lock.release()


def _folder() -> Path:
    return data_home() / "locks"

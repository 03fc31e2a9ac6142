"""Keeping two running copies off one file. The system frees these locks however a process ends."""

import errno
import os
import sys
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO, Self

from game.storage.home import data_home

if sys.platform == "win32":
    import msvcrt

    def _seize(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error

else:
    import fcntl

    def _seize(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


_NAME_LENGTH = 16
_RETRY_SECONDS = 0.005


class InUseError(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "it is open in another window")


class Lock:
    """Held from its making until `release`. Where the disk allows no locks, the game goes on without."""

    def __init__(self, guarded: Path, patience: float = 0) -> None:
        """Raises `InUseError` if another still holds it after `patience` seconds."""
        name = sha256(os.fsencode(os.path.normcase(os.path.realpath(guarded)))).hexdigest()[:_NAME_LENGTH]
        self._file: BinaryIO | None = None
        deadline = time.monotonic() + patience
        while self._file is None:
            try:
                self._file = _take(_folder() / f"{name}.lock")
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise InUseError from None
                time.sleep(_RETRY_SECONDS)
            except OSError:
                return

    def release(self) -> None:
        if self._file:
            _give_up(self._file)
            self._file = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def sweep_locks(made_before: float) -> None:
    """Remove the files of locks whose holders were killed."""
    for path in _folder().glob("*.lock"):
        with suppress(OSError):
            if path.stat().st_mtime < made_before and (file := _take(path)):
                _give_up(file)


def _take(path: Path) -> BinaryIO | None:
    """`None` if its last holder removed the file between our opening it and our locking it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        _seize(file)
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                return file
    except OSError:
        file.close()
        raise
    file.close()
    return None


def _give_up(file: BinaryIO) -> None:
    if sys.platform == "win32":  # It removes no file that is open, here or in the next holder.
        file.close()
    with suppress(OSError):
        Path(file.name).unlink()
    file.close()


def _folder() -> Path:
    return data_home() / "locks"

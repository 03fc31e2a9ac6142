"""Changing files so that neither a power cut nor a full disk loses what was there."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Leave `path` either as it was or holding all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Move a file that cannot be used to a free name beside it, where nothing will write over it."""
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def in_plain_words(error: Exception) -> str:
    """The cause of a failure without its error number, such as "no space left on device"."""
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)

"""Changing files so that neither a power cut nor a full disk loses what was there."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_DRAFT = re.compile(r".+\.(json|previous|jpg)\.\d+\.tmp")
_RENAME_PAUSES = (0.01, 0.03, 0.1)


def write_atomically(path: Path, data: bytes) -> None:
    """Leave `path` either as it was or holding all of `data`."""
    with _drafting(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def copy_atomically(source: Path, path: Path) -> None:
    """By a second name for the same data where the disk allows it, which writes nothing."""
    try:
        with _drafting(path) as draft:
            draft.hardlink_to(source.resolve())
    except OSError:
        write_atomically(path, source.read_bytes())


def sweep_drafts(folder: Path, made_before: float) -> None:
    """Remove what writes that were killed left in a folder, and in those directly inside it."""
    for path in (*folder.glob("*.tmp"), *folder.glob("*/*.tmp")):
        with suppress(OSError):
            if _DRAFT.fullmatch(path.name) and path.stat().st_mtime < made_before:
                path.unlink()


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """The name of a file that takes the place of `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        for pause in _RENAME_PAUSES:
            with suppress(PermissionError):  # Windows refuses while another program is reading `path`.
                draft.replace(path)
                return
            time.sleep(pause)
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

"""Changing files so that neither a power cut nor a full disk loses what was there."""

import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

RENAME_PATIENCE = 10.0
"""Seconds for which a scanner or a sync tool on Windows may hold a file. No frame should wait this long."""
_RENAME_PAUSE = 0.05
_DRAFT = re.compile(r".+\.(json|previous|pictures|jpg|toml)\.\d+\.tmp")
_DRAFT_NAME_LENGTH = 55
"""So that the longest name that a disk allows still has room for a draft."""


def write_atomically(path: Path, data: bytes, patience: float = 0) -> None:
    """Leave `path` either as it was or holding all of `data`. A refused rename is retried for `patience`."""
    path = Path(os.path.realpath(path))  # A rename would replace a link, and not the file behind it.
    path.parent.mkdir(parents=True, exist_ok=True)
    with _drafting(path) as draft:
        _write_durably(draft, data)
        _rename(draft, path, patience)


def write_new(path: Path, data: bytes) -> None:
    """Leave all of `data` at `path`, or no file. Raises `FileExistsError` if anything is there already."""
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    with _drafting(path) as draft:
        _write_durably(draft, data)
        try:
            path.hardlink_to(draft)  # Unlike a rename, it replaces nothing and waits for no reader.
        except FileExistsError:
            raise
        except OSError:
            _rename(draft, path, RENAME_PATIENCE)


def copy_atomically(source: Path, path: Path) -> None:
    """By a second name for the same data where the disk allows it, which writes nothing."""
    try:
        with _drafting(path) as draft:
            draft.hardlink_to(source.resolve())
            draft.replace(path)
    except OSError:
        write_atomically(path, source.read_bytes())


def is_missing(path: Path) -> bool:
    """A file that cannot be looked at is not known to be missing."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def sweep_drafts(folder: Path, made_before: float) -> None:
    """Remove what writes that were killed left in a folder, and in those directly inside it."""
    for path in (*folder.glob("*.tmp"), *folder.glob("*/*.tmp")):
        with suppress(OSError):
            if _DRAFT.fullmatch(path.name) and path.stat().st_mtime < made_before:
                path.unlink()


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """The name of a temporary file beside `path`, which is gone after the block."""
    draft = path.with_name(f"{path.name[-_DRAFT_NAME_LENGTH:]}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)  # One that could not be removed may be a second name for a save.
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_durably(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # There `fsync` leaves the data in the drive's own cache.
            import fcntl

            with suppress(OSError):  # Network disks do not support it.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _rename(draft: Path, path: Path, patience: float) -> None:
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(PermissionError):  # Windows refuses while another program has either file open.
            draft.replace(path)
            return
        time.sleep(_RENAME_PAUSE)
    draft.replace(path)


def set_aside(path: Path) -> Path:
    """Move a file that cannot be used to a free name beside it, where nothing will write over it."""
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def in_plain_words(error: Exception) -> str:
    """The cause of a failure without its error number, such as "no space left on device"."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way"
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)

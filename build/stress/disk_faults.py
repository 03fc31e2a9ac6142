"""Faults of the data folder, made at the system calls so that they work for any user and on any system."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch


@contextmanager
def _refusing(code: int, calls: tuple[str, ...], folder: Path) -> Iterator[None]:
    """`calls` are methods of `Path`. They fail inside `folder`, except that files can still be read."""

    def failing(name: str, real: Callable[..., Any]) -> Callable[..., Any]:
        def call(path: Path, *arguments: Any, **keywords: Any) -> Any:
            mode = (arguments[0] if arguments else keywords.get("mode", "r")) if name == "open" else "w"
            if "r" in mode or not path.resolve().is_relative_to(folder.resolve()):
                return real(path, *arguments, **keywords)
            if code == errno.ENOSPC and name == "open":  # A full disk still makes the empty file.
                real(path, *arguments, **keywords).close()
            raise OSError(code, os.strerror(code))

        return call

    with ExitStack() as patches:
        for name in calls:
            patches.enter_context(patch.object(Path, name, failing(name, getattr(Path, name))))
        yield


@contextmanager
def _deleted(folder: Path) -> Iterator[None]:
    shutil.rmtree(folder, ignore_errors=True)
    yield


FAULTS: dict[str, Callable[[Path], AbstractContextManager[None]]] = {
    "full": partial(_refusing, errno.ENOSPC, ("open",)),
    "read-only": partial(_refusing, errno.EROFS, ("open", "replace", "hardlink_to", "unlink")),
    "locked": partial(_refusing, errno.EACCES, ("replace",)),
    "deleted": _deleted,
}
"""Each takes the folder, and lasts for a `with` block."""

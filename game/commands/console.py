"""The terminal, which may be missing, borrowed from a parent process, or a pipe."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_PROGRESS_SECONDS = 0.1


def open_streams(*, borrow_console: bool) -> None:
    """Make printing safe. A windowed binary starts with no streams, and a name may fit no encoding."""
    device = os.devnull
    if sys.platform == "win32" and borrow_console and None in (sys.stdout, sys.stderr):
        from game.commands.windows_console import attach_to_launcher

        device = "CONOUT$" if attach_to_launcher() else device
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(device).open("w", encoding="utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)


def abandon_stdout() -> None:
    """Python flushes stdout as it exits, which would complain again about a closed pipe."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def with_progress(items: Iterable[T], total: int, noun: str) -> Iterator[T]:
    """Pass `items` on, counting them on a line that only a terminal gets and that is wiped afterwards."""
    if not sys.stderr.isatty():
        yield from items
        return
    line, due = "", monotonic()
    try:
        for done, item in enumerate(items, start=1):
            if monotonic() >= due:
                line, due = f"{done} of {total} {noun}", monotonic() + _PROGRESS_SECONDS
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

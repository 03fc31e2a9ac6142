"""The terminal, which may be missing, borrowed from a parent process, or a pipe."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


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


def with_progress(items: Iterable[T], total: int, noun: str) -> Iterable[T]:
    """Pass `items` on, counting them on a line that only a terminal gets and that is wiped afterwards."""
    from tqdm import tqdm  # Late: only long commands need it.

    return tqdm(items, total=total, unit=f" {noun}", leave=False, disable=None)

"""Long work in another process, so that the window keeps its frame rate and can stop it at once."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_NICENESS = 5
"""Lowers the process's priority, so that drawing comes first where cores are few."""
_POLL_SECONDS = 0.05


class _End(NamedTuple):
    error: str = ""


def from_another_process(name: str, work: Callable[[], Iterable[T]], cancelled: Event) -> Iterator[T]:
    """What `work` yields there, until it ends or is `cancelled`. This waits, so call it from a thread.

    Raises `RuntimeError` if the work fails, and `EOFError` if its process dies.
    """
    # A forked child would inherit the window, the audio device and any lock that a thread held.
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(far_end, work), name=name, daemon=True)
    with pipe:
        with far_end:  # Left open here, it would hide the process's death.
            process.start()
        try:
            while not cancelled.is_set():
                if not pipe.poll(_POLL_SECONDS):
                    continue
                if not isinstance(message := pipe.recv(), _End):
                    yield message
                elif message.error:
                    raise RuntimeError(message.error)
                else:
                    return
        finally:
            process.kill()
            process.join()


def run_in_background() -> None:
    """For a child process to call first. It gives way to the window, and ends with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to both; it is the window's.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    Thread(target=_follow_parent, daemon=True).start()


def _serve(pipe: Connection, work: Callable[[], Iterable[object]]) -> None:
    run_in_background()
    with suppress(BrokenPipeError):  # The window has gone.
        try:
            for message in work():
                pipe.send(message)
            pipe.send(_End())
        except Exception:
            pipe.send(_End(traceback.format_exc()))


def _follow_parent() -> None:
    """End with the window even in the middle of a thought, when nothing is using the pipe."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

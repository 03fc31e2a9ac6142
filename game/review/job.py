"""Runs a review in another process, so that the window keeps its frame rate and can stop it at once."""

import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import Any

from game.core.match import Match
from game.review.analysis import Analysis, Verdict
from game.review.decisions import SeatHistory, history_of
from game.review.report import Review, worded

_NICENESS = 5
"""Lowers the process's priority, so that drawing comes first where cores are few."""
_POLL_SECONDS = 0.05


class ReviewJob:
    """Starts at once, and ends with a `review` or a `failure` unless it is cancelled. Nothing here waits."""

    def __init__(self, match: Match[Any, Any], seat: int) -> None:
        self.percent = 0
        self.review: Review | None = None
        self.failure: str | None = None
        """The details, for a log."""
        self._cancelled = Event()
        # Starting a process waits for it to read its arguments, so a thread does that and then listens.
        self._thread = Thread(target=self._run, args=(match, seat), name="review", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        """False once the process has gone, however it ended."""
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self, match: Match[Any, Any], seat: int) -> None:
        try:
            history = history_of(match, seat)
            if verdict := self._analyse(history):
                self.review = worded(history, verdict, match.seats)
        except Exception:
            self.failure = traceback.format_exc()

    def _analyse(self, history: SeatHistory) -> Verdict | None:
        # A forked child would inherit the window, the audio device and any lock that a thread held.
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(far_end, history), name="review", daemon=True)
        with pipe:
            with far_end:  # Left open here, it would hide the process's death.
                process.start()
            try:
                while not self._cancelled.is_set():
                    match pipe.recv() if pipe.poll(_POLL_SECONDS) else None:
                        case int(percent):
                            self.percent = percent
                        case str(trace):
                            raise RuntimeError(trace)
                        case Verdict() as verdict:
                            return verdict
                return None
            finally:
                process.kill()
                process.join()


def _serve(pipe: Connection, history: SeatHistory) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to both; it is the window's.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(BrokenPipeError):  # The window has gone.
        try:
            analysis = Analysis(history)
            for percent in analysis.run():
                pipe.send(percent)
            pipe.send(analysis.verdict)
        except Exception:
            pipe.send(traceback.format_exc())

"""Runs a review in another process, so that the window keeps its frame rate and can stop it at once."""

import traceback
from collections.abc import Iterator
from functools import partial
from threading import Event, Thread
from typing import Any

from game.ai.background import from_another_process
from game.core.match import Match
from game.review.analysis import Analysis, Verdict
from game.review.decisions import SeatHistory, history_of
from game.review.report import Review, worded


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
        verdict = None
        for message in from_another_process("review", partial(_analysed, history), self._cancelled):
            if isinstance(message, int):
                self.percent = message
            else:
                verdict = message
        return verdict


def _analysed(history: SeatHistory) -> Iterator[int | Verdict | None]:
    analysis = Analysis(history)
    yield from analysis.run()
    yield analysis.verdict

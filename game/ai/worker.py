"""AI seats think in another process, so that a slow or broken policy cannot stall or crash the window."""

import logging
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game import ai
from game.ai.policy import Choice, Situation
from game.core.messages import Action

TIME_CAP = 5.0
"""Seconds from a question to its fallback."""
START_GRACE = 25.0
"""Added for a worker's first question. Without it, a machine slow to start one would never get a move."""
_COURTESY = 5
"""The worker's niceness: where cores are few, a frame comes before a thought."""

Decide = Callable[[str, Situation[Any]], Choice]

_log = logging.getLogger(__name__)


@dataclass
class _Question:
    kind: str
    situation: Situation[Any]
    is_legal: Callable[[Action], bool] | None
    deadline: float
    reply: Choice | str | None = None
    """The choice, or why there will be none. `None` while the worker is thinking."""


class Thinker:
    """Asks one question at a time and always gets a legal answer. No method waits for the worker."""

    def __init__(
        self,
        time_cap: float = TIME_CAP,
        *,
        clock: Callable[[], float] = time.monotonic,
        decide: Decide = ai.decide,
    ) -> None:
        self.fallbacks = 0
        """How many questions got the most passive action because the worker failed."""
        self._time_cap = time_cap
        self._clock = clock
        self._decide = decide
        self._worker: _Worker | None = None
        self._question: _Question | None = None

    @property
    def busy(self) -> bool:
        """Whether a question has been asked and `poll` has yet to return its answer."""
        return self._question is not None

    def start(self) -> None:
        """Have a worker running, so that the next question does not wait for its imports."""
        if self._worker and self._worker.process.is_alive():
            return
        self._retire()
        try:
            self._worker = _Worker(self._decide)
        except OSError:
            _log.exception("The AI worker could not be started")

    def ask(
        self, kind: str, situation: Situation[Any], is_legal: Callable[[Action], bool] | None = None
    ) -> None:
        """Put a question, in place of any that is still open.

        A reply must be one of the listed actions, unless `is_legal` is given to judge free text and strokes.
        """
        self.cancel()
        self.start()
        seconds = self._time_cap + (START_GRACE if self._worker and self._worker.is_new else 0)
        self._question = _Question(kind, situation, is_legal, self._clock() + seconds)
        if self._worker:
            self._worker.put(self._question)
        else:
            self._question.reply = "there is no worker"

    def poll(self) -> Choice | None:
        """The answer to the open question, once, or `None` if there is none yet."""
        question = self._question
        if question is None:
            return None
        reply = question.reply
        if reply is None:
            if self._clock() < question.deadline:
                return None
            reply = f"it took more than {self._time_cap:g} s"
        self._question = None
        is_legal = question.is_legal or question.situation.actions.__contains__
        if isinstance(reply, Choice) and is_legal(reply.action):
            return reply
        reason = reply if isinstance(reply, str) else f"it gave the unlisted {reply!r}"
        _log.warning("Seat %d (%s) plays a fallback: %s", question.situation.seat, question.kind, reason)
        self.fallbacks += 1
        self._retire()
        return Choice(question.situation.actions[0])

    def cancel(self) -> None:
        """Drop the open question. A worker still on it goes too, or the next would queue behind it."""
        if self._question and not isinstance(self._question.reply, Choice):
            self._retire()
        self._question = None

    def close(self) -> None:
        self._question = None
        self._retire()

    def _retire(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None


class _Worker:
    """The process, and the window's end of the pipe to it."""

    def __init__(self, decide: Decide) -> None:
        # A forked child would inherit the window, the audio device and any lock that a thread held.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._questions = SimpleQueue[_Question | None]()
        self.is_new = True
        self.process = context.Process(target=_serve, args=(far_end, decide), name="thinker", daemon=True)
        with far_end:  # Left open here, it would hide the worker's death from the courier.
            self.process.start()
        # A write larger than the pipe's buffer waits for the reader, so a thread carries it.
        self._courier = Thread(target=self._carry_all, name="courier", daemon=True)
        self._courier.start()

    def put(self, question: _Question) -> None:
        self.is_new = False
        self._questions.put(question)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._questions.put(None)
        self._courier.join()
        self._pipe.close()

    def _carry_all(self) -> None:
        while question := self._questions.get():
            self._carry(question)

    def _carry(self, question: _Question) -> None:
        try:
            self._pipe.send((question.kind, question.situation))
            question.reply = self._pipe.recv()
        except (EOFError, OSError):
            question.reply = "the worker died"
        except Exception:
            question.reply = traceback.format_exc()


def _serve(pipe: Connection, decide: Decide) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C to both; it is the window's.
    if sys.platform != "win32":
        os.nice(_COURTESY)
    Thread(target=_follow_parent, daemon=True).start()
    try:
        while True:
            pipe.send(_think(decide, *pipe.recv()))
    except (EOFError, OSError):
        return  # The window has gone.


def _think(decide: Decide, kind: str, situation: Situation[Any]) -> Choice | str:
    try:
        return decide(kind, situation)
    except Exception:
        return traceback.format_exc()


def _follow_parent() -> None:
    """End with the window even in the middle of a thought, when nothing is reading the pipe."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

"""AI seats think in another process, so that a slow or broken policy cannot stall or crash the window."""

import logging
import multiprocessing
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game import ai
from game.ai.background import run_in_background
from game.ai.policy import Choice, Situation
from game.core.messages import Action

TIME_CAP = 5.0
"""Seconds from a question until a quicker level is asked instead."""
SEARCH_SHARE = 0.7
"""The part of that time after which a search stops, and gives the best move that it has found."""
START_GRACE = 25.0
"""Added for a worker's first question. Without it, a machine slow to start one would never get a move."""

Decide = Callable[[str, Situation[Any]], Choice]
Report = Callable[[str, str], None]
"""Takes a sentence for the player, and the details for a log."""

_QUICKER = dict(zip(ai.LEVELS[1:], ai.LEVELS, strict=False))
_log = logging.getLogger(__name__)


@dataclass
class _Question:
    kind: str
    situation: Situation[Any]
    is_legal: Callable[[Action], bool] | None
    asked_of: str
    """The seat's own kind, for which `kind` may be standing in."""
    errors: list[str] = field(default_factory=list)
    """What went wrong with the kinds that were asked before, other than slowness."""
    deadline: float = 0
    reply: Choice | str | None = None
    """The choice, or why there will be none. `None` while the worker is thinking."""


class AiWorker:
    """Asks one question at a time and always gets a legal answer. No method waits for the worker."""

    def __init__(
        self,
        time_cap: float = TIME_CAP,
        *,
        clock: Callable[[], float] = time.monotonic,
        decide: Decide = ai.decide,
        report: Report = lambda message, details: None,
    ) -> None:
        self.fallbacks = 0
        """How many times a level failed to answer, so that a quicker one or a passive action stood in."""
        self._report = report
        self._failing: set[str] = set()
        """The kinds whose failure has been reported, and that have not answered since."""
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
            self._worker = _Worker(self._decide, SEARCH_SHARE * self._time_cap)
        except OSError:
            _log.exception("The AI worker could not be started")

    def ask(
        self, kind: str, situation: Situation[Any], is_legal: Callable[[Action], bool] | None = None
    ) -> None:
        """Put a question, in place of any that is still open.

        A reply must be one of the listed actions, unless `is_legal` is given to judge free text and strokes.
        """
        self.cancel()
        self._put(_Question(kind, situation, is_legal, kind))

    def _put(self, question: _Question) -> None:
        self.start()
        seconds = self._time_cap + (START_GRACE if self._worker and self._worker.is_new else 0)
        self._question, question.deadline = question, self._clock() + seconds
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
        if reply is None and self._clock() < question.deadline:
            return None
        self._question = None
        is_legal = question.is_legal or question.situation.actions.__contains__
        if isinstance(reply, Choice) and is_legal(reply.action):
            if question.errors:
                self._tell(question, f"so {question.kind.capitalize()} made that move instead")
            else:
                self._failing.discard(question.asked_of)
            return reply
        return self._fall_back(
            question, f"it gave the unlisted {reply!r}" if isinstance(reply, Choice) else reply
        )

    def _fall_back(self, question: _Question, error: str | None) -> Choice | None:
        """Ask the next quicker level, or else give the most passive action. With no `error`, time ran out."""
        situation, reason = question.situation, error or f"it took more than {self._time_cap:g} s"
        _log.warning("Seat %d (%s) gave no move: %s", situation.seat, question.kind, reason)
        self.fallbacks += 1
        self._retire()
        if situation.for_human:  # A hint is Hard's or nothing, and says so itself.
            return Choice(situation.actions[0])
        if quicker := _QUICKER.get(question.kind):
            errors = [*question.errors, *filter(None, [error])]
            self._put(_Question(quicker, situation, question.is_legal, question.asked_of, errors))
            return None
        question.errors.append(reason)
        self._tell(question, "so its seat made the most passive move")
        return Choice(situation.actions[0])

    def _tell(self, question: _Question, consequence: str) -> None:
        if question.asked_of not in self._failing:
            self._failing.add(question.asked_of)
            message = f"The {question.asked_of.capitalize()} AI failed to choose a move, {consequence}."
            self._report(message, "\n".join(question.errors))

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

    def __init__(self, decide: Decide, search_seconds: float) -> None:
        # A forked child would inherit the window, the audio device and any lock that a thread held.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._questions = SimpleQueue[_Question | None]()
        self.is_new = True
        self.process = context.Process(
            target=_serve, args=(far_end, decide, search_seconds), name="thinker", daemon=True
        )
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


def _serve(pipe: Connection, decide: Decide, search_seconds: float) -> None:
    run_in_background()
    try:
        while True:
            pipe.send(_think(decide, search_seconds, *pipe.recv()))
    except (EOFError, OSError):
        return  # The window has gone.


def _think(decide: Decide, seconds: float, kind: str, situation: Situation[Any]) -> Choice | str:
    deadline = time.monotonic() + seconds
    try:
        return decide(kind, replace(situation, out_of_time=lambda: time.monotonic() >= deadline))
    except Exception:
        return traceback.format_exc()

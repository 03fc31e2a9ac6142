"""Hints that humans have asked for. There is one AI worker, so they are worked out one at a time."""

from collections.abc import Callable

from game.ai.policy import Choice
from game.ai.worker import AiWorker


class AdviceQueue:
    """`ask` has the worker start on a seat's decision."""

    def __init__(self, worker: AiWorker, ask: Callable[[int], None]) -> None:
        self._worker = worker
        self._ask = ask
        self._waiting: list[int] = []
        self._started = False
        self._ready: dict[int, Choice] = {}

    def request(self, seat: int) -> None:
        if seat not in self._waiting:
            self._waiting.append(seat)

    def collect(self, seat: int) -> Choice | None:
        """The seat's advice, once, when it is ready. Call it only while no AI seat needs the worker."""
        if self._waiting and not self._started:
            self._ask(self._waiting[0])
            self._started = True
        if self._started and (choice := self._worker.poll()):
            self._ready[self._waiting.pop(0)], self._started = choice, False
        return self._ready.pop(seat, None)

    def position_changed(self, still_deciding: list[int]) -> None:
        """The worker has been stopped. Those who are still deciding keep their places."""
        self._waiting = [seat for seat in (*self._ready, *self._waiting) if seat in still_deciding]
        self._started, self._ready = False, {}

"""Runs AI policies in the calling process, so that tests and stress runs repeat exactly."""

from collections.abc import Callable
from random import Random
from typing import Any

from game import ai
from game.ai.policy import Choice, Situation
from game.ai.worker import AiWorker

_HARD_SHARE = 0.05
_DELAY_CHANCE = 0.25


class InlineWorker(AiWorker):
    """Answers at the first poll.

    Given `random`, it delays some answers by a few polls, and saves time by asking Medium most of the
    questions that are put to Hard.
    """

    def __init__(self, random: Random | None = None) -> None:
        super().__init__()
        self._random = random
        self._choice: Choice | None = None

    @property
    def busy(self) -> bool:
        return self._choice is not None

    def ask(self, kind: str, situation: Situation[Any], is_legal: Callable[..., bool] | None = None) -> None:
        if self._random and kind == "hard" and self._random.random() > _HARD_SHARE:
            kind = "medium"
        self._choice = ai.decide(kind, situation)

    def poll(self) -> Choice | None:
        if self._choice is None or (self._random and self._random.random() < _DELAY_CHANCE):
            return None
        choice, self._choice = self._choice, None
        return choice

    def cancel(self) -> None:
        self._choice = None

    def start(self) -> None:
        """There is no process to start."""

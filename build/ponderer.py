"""A stand-in for the AI worker, for runs that must be cheap and repeatable."""

from collections.abc import Callable
from random import Random
from typing import Any

from game import ai
from game.ai.policy import Choice, Situation
from game.ai.worker import AiWorker

_HARD_THOUGHTS = 0.05


class Ponderer(AiWorker):
    """Thinks in this process, for a seeded number of frames. Medium stands in for most of Hard's thoughts."""

    def __init__(self, random: Random) -> None:
        super().__init__()
        self._random = random
        self._asked: tuple[str, Situation[Any]] | None = None

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def ask(self, kind: str, situation: Situation[Any], is_legal: Callable[..., bool] | None = None) -> None:
        spared = kind == ai.ADVISER and self._random.random() > _HARD_THOUGHTS
        self._asked = "medium" if spared else kind, situation

    def poll(self) -> Choice | None:
        if self._asked is None or self._random.randrange(4) == 0:
            return None
        asked, self._asked = self._asked, None
        return ai.decide(*asked)

    def cancel(self) -> None:
        self._asked = None

    def start(self) -> None:
        """There is no worker to start."""

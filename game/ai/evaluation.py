"""Judging a position by a weighted sum of its features. `build/training/tune.py` fits the weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from math import tanh
from operator import mul
from typing import Any, Generic, NamedTuple

import msgspec

from game.core.outcome import Outcome
from game.core.rules import S

BIAS = "bias"
"""The name of the weight that is added whatever the features are."""


class SelfPlayTable(NamedTuple):
    """A table for self-play."""

    seats: str
    """As for `--seats`."""
    options: tuple[str, ...] = ()
    """As for `--set`."""


@dataclass(frozen=True)
class Evaluation(Generic[S]):
    game: str
    names: Sequence[str]
    features: Callable[[S, int], Sequence[float]]
    """A number for each of the `names`, from one seat's side of the table."""
    applies: Callable[[S], bool]
    """Whether it is a position of the kind that the search stops at. Only those are learned from."""
    result: Callable[[Outcome, int], float]
    """What is to be predicted."""
    is_chance: bool
    """The result lies between 0 and 1, so the sum is taken as its log-odds."""
    self_play_tables: Sequence[SelfPlayTable]
    """With a `hard` seat among them, each fit learns from play under the one before, so no two are alike."""

    def __call__(self, state: Any, seat: int) -> float:
        bias, weights = self._weights
        total: float = bias + sum(map(mul, weights, self.features(state, seat)))
        return (1 + tanh(total / 2)) / 2 if self.is_chance else total

    @cached_property
    def _weights(self) -> tuple[float, list[float]]:
        text = (files("assets") / "evaluations" / f"{self.game}.toml").read_bytes()
        weights = msgspec.toml.decode(text, type=dict[str, float])
        return weights[BIAS], [weights[name] for name in self.names]

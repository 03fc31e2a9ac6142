"""Looking ahead without peeking: each option is tried in states that were dealt at random to fit a view."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from typing import Any, Generic, NamedTuple, TypeVar

from game.ai.policy import Situation
from game.core.chance import Chance

T = TypeVar("T")


class Budget(NamedTuple):
    """Effort is counted in trials and never in time, so that a seed repeats on any machine."""

    trials: int
    """The most for one decision, over all its options, though each gets one batch whatever it is."""
    batch: int = 4
    """How many more states each option is tried in before the losers are dropped."""
    doubt: float = 2.0
    """An option is dropped once it trails the leader by this many standard errors."""
    loyalty: float = 0.0
    """The first option is passed over only for one that leads it by this many standard errors."""


@dataclass
class Estimate(Generic[T]):
    option: T
    results: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        return fmean(self.results)

    def leads(self, other: "Estimate[T]", errors: float) -> bool:
        """Whether it did better by more than that many standard errors, in the states that both met."""
        gaps = [ours - theirs for ours, theirs in zip(self.results, other.results, strict=False)]
        mean = fmean(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / max(1, len(gaps) - 1)
        return mean > errors * sqrt(variance / len(gaps))


def search(
    situation: Situation[Any], options: Sequence[T], trial: Callable[[Any, T, Chance], float], budget: Budget
) -> list[Estimate[T]]:
    """An estimate for each option, with the one to take first.

    `trial` is given a state of its own, an option and a random stream, and says how well that turns out.
    Every option meets the same states and the same streams, so that luck cancels out between them.
    """
    estimates = [Estimate(option) for option in options]
    running, spent, worlds = estimates, 0, _worlds(situation)
    while not spent or (len(running) > 1 and spent + budget.batch * len(running) <= budget.trials):
        for _, (world, cursor) in zip(range(budget.batch), worlds, strict=False):
            for estimate in running:
                estimate.results.append(trial(world.copy(), estimate.option, Chance(cursor)))
            if situation.out_of_time and situation.out_of_time():
                spent = budget.trials
                break
        spent += budget.batch * len(running)
        running = _contenders(running, budget.doubt)
    best = max(running, key=lambda estimate: estimate.value)
    if running[0] is estimates[0] and not best.leads(estimates[0], budget.loyalty):
        best = estimates[0]
    return [best, *(estimate for estimate in estimates if estimate is not best)]


def _worlds(situation: Situation[Any]) -> Iterator[tuple[Any, int]]:
    while True:
        world = situation.rules.sample(situation.view, situation.chance)
        yield world, Chance.seeded(situation.chance.cursor, "trial").cursor


def _contenders(running: Sequence[Estimate[T]], doubt: float) -> list[Estimate[T]]:
    leader = max(running, key=lambda estimate: estimate.value)
    return [estimate for estimate in running if not leader.leads(estimate, doubt)]

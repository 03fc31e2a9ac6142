"""How a pack's games differ from the standard ones, and how far that can be trusted."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.commands.report import Z_SCORE
from game.trial.job import Played

Pairs = Sequence[tuple[Played, Played]]


class Difference(NamedTuple):
    """Two means, and the 95% interval of the pack's less the standard game's."""

    standard: float
    pack: float
    low: float
    high: float

    @property
    def change(self) -> float:
        return self.pack - self.standard

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


def in_wins(pairs: Pairs) -> Difference:
    """Agresti and Min's interval for paired proportions.

    It adds half a pair of each kind, so that games that never differ do not claim to be certain.
    """
    changes, weight = [pack.win - standard.win for standard, pack in pairs], len(pairs) + 2
    centre = sum(changes) / weight
    reach = Z_SCORE * sqrt(((sum(each**2 for each in changes) + 1) / weight - centre**2) / weight)
    standard, pack = (fmean(game.win for game in side) for side in zip(*pairs, strict=True))
    return Difference(standard, pack, max(-1, centre - reach), min(1, centre + reach))


def in_length(pairs: Pairs) -> Difference:
    return _in_means([(standard.length, pack.length) for standard, pack in pairs])


def in_score(pairs: Pairs) -> Difference:
    return _in_means([(standard.score, pack.score) for standard, pack in pairs])


def _in_means(values: Sequence[tuple[int, int]]) -> Difference:
    """It takes at least two pairs."""
    changes = [pack - standard for standard, pack in values]
    centre, reach = fmean(changes), Z_SCORE * stdev(changes) / sqrt(len(changes))
    standard, pack = map(fmean, zip(*values, strict=True))
    return Difference(standard, pack, centre - reach, centre + reach)

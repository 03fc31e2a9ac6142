"""A test of fairness for seeded draws."""

from collections import Counter
from collections.abc import Hashable, Iterable

_ONE_IN_A_THOUSAND = 3.09
"""Standard deviations."""


def is_uniform(draws: Iterable[Hashable], outcomes: Iterable[Hashable]) -> bool:
    """Whether exactly `outcomes` were drawn, and evenly enough to pass a chi-squared test."""
    seen = Counter(draws)
    expected = seen.total() / len(seen)
    statistic = sum((times - expected) ** 2 / expected for times in seen.values())
    return set(seen) == set(outcomes) and statistic < _critical_value(len(seen) - 1)


def _critical_value(freedom: int) -> float:
    """The Wilson-Hilferty approximation."""
    variance = 2 / (9 * freedom)
    return freedom * (1 - variance + _ONE_IN_A_THOUSAND * variance**0.5) ** 3

"""Finds a seat's costliest decisions.

Every decision at which Hard would have played otherwise gets a few trials, and the worst-looking get more.
Those were picked partly for their bad luck, so the last few are measured afresh, and only that counts.
"""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.policy import Choice
from game.core.messages import Action
from game.review.comparison import Comparison, hards_choice
from game.review.decisions import SeatHistory
from game.review.methods import METHODS

MOST_SHOWN = 5
_FULLY_SCREENED = 60
"""With more decisions to screen than this, they share the trials that this many would get."""
_RANKED, _CONFIRMED = 14, 7
"""How many decisions go on to the second stage, and to the third."""
_CERTAINTY = 2.5
"""A cost must be this many standard errors above nothing. Luck alone does that about once in a hundred."""
_MARGIN = 2
"""In standard errors, for an interval of about 95%."""
_STAGE_ENDS = (0, 15, 50, 65, 100)
"""In percent of the work: the start, then asking Hard, screening, ranking and confirming."""
_log = logging.getLogger(__name__)

_Gaps = dict[Comparison, list[float]]


class Cost(NamedTuple):
    """What one decision lost against Hard's move, in the game's unit."""

    position: int
    advice: Choice
    amount: float
    margin: float
    trials: int
    repeats: int
    """At how many other decisions Hard would have made the same move instead, for the same reason."""


class Verdict(NamedTuple):
    costs: Sequence[Cost]
    """The greatest first."""
    judged: int
    agreed: int
    """How many of the judged moves were Hard's own."""
    unproven: int
    """How many more looked costly in the fresh trials, but by too little to tell from luck."""
    skipped: int
    """How many moves or positions today's rules do not allow."""


class Analysis:
    """`verdict` is set once `run` has been iterated to its end."""

    verdict: Verdict

    def __init__(self, history: SeatHistory) -> None:
        self._history = history
        self._method = METHODS[history.rules.key]
        self._skipped: set[int] = set()
        self._agreed = 0
        self._advice_given = Counter[tuple[Action, str]]()

    def run(self) -> Iterator[int]:
        """Does the work, and yields each percentage from 1 to 100 as it is reached."""
        reached = 0
        for stage, share in self._stages():
            start, end = _STAGE_ENDS[stage : stage + 2]
            percent = int(start + share * (end - start))
            yield from range(reached + 1, percent + 1)
            reached = percent
        yield from range(reached + 1, 101)

    def _stages(self) -> Iterator[tuple[int, float]]:
        effort, gaps = self._method.effort, _Gaps()
        yield from ((0, share) for share in self._ask_hard(gaps))
        self._advice_given = Counter(map(_advice_of, gaps))
        screening = max(1, effort.screening * _FULLY_SCREENED // max(len(gaps), _FULLY_SCREENED))
        yield from ((1, share) for share in self._add_trials(gaps, screening))
        gaps = {each: gaps[each] for each in _worst(gaps, _RANKED)}
        yield from ((2, share) for share in self._add_trials(gaps, effort.ranking))
        fresh: _Gaps = {each: [] for each in _worst(gaps, _CONFIRMED)}
        yield from ((3, share) for share in self._add_trials(fresh, effort.confirming))
        self.verdict = self._verdict(fresh)

    def _ask_hard(self, gaps: _Gaps) -> Iterator[float]:
        """Adds each decision at which Hard differs."""
        rules, seat, decisions, _ = self._history
        for done, decision in enumerate(decisions, 1):
            if decision.played not in decision.actions:
                self._skipped.add(decision.position)
                continue
            with self._skipping_if_outdated(decision.position):
                advice = hards_choice(rules, seat, decision)
                if advice.action == decision.played:
                    self._agreed += 1
                else:
                    gaps[Comparison(rules, seat, decision, advice)] = []
            yield done / len(decisions)

    def _add_trials(self, gaps: _Gaps, trials: int) -> Iterator[float]:
        for done in range(trials):
            for index, (comparison, results) in enumerate(gaps.items(), 1):
                with self._skipping_if_outdated(comparison.decision.position):
                    results.append(comparison.trial())
                yield (done + index / len(gaps)) / trials
        for comparison in [each for each in gaps if each.decision.position in self._skipped]:
            del gaps[comparison]

    @contextmanager
    def _skipping_if_outdated(self, position: int) -> Iterator[None]:
        """Older rules may have reached a position that today's AI cannot play. Any other error is a bug."""
        try:
            yield
        except Exception:
            if not self._history.older_rules:
                raise
            _log.debug("Decision %d cannot be reviewed", position + 1, exc_info=True)
            self._skipped.add(position)

    def _verdict(self, fresh: _Gaps) -> Verdict:
        costs, unproven = [], 0
        for comparison, gaps in fresh.items():
            amount, error = fmean(gaps), stdev(gaps) / sqrt(len(gaps))
            if amount < self._method.least_cost:
                continue
            if amount > _CERTAINTY * error:
                position, repeats = (
                    comparison.decision.position,
                    self._advice_given[_advice_of(comparison)] - 1,
                )
                costs.append(Cost(position, comparison.advice, amount, _MARGIN * error, len(gaps), repeats))
            else:
                unproven += 1
        costs.sort(key=lambda cost: -cost.amount)
        judged = len(self._history.decisions) - len(self._skipped)
        return Verdict(costs[:MOST_SHOWN], judged, self._agreed, unproven, len(self._skipped))


def _worst(gaps: _Gaps, number: int) -> list[Comparison]:
    """Those that have cost most so far, if anything. A mistake that was repeated is there once."""
    worst: dict[tuple[Action, str], Comparison] = {}
    for comparison in sorted(gaps, key=lambda each: -fmean(gaps[each])):
        if fmean(gaps[comparison]) > 0:
            worst.setdefault(_advice_of(comparison), comparison)
    return list(worst.values())[:number]


def _advice_of(comparison: Comparison) -> tuple[Action, str]:
    return comparison.advice.action, comparison.advice.reason

"""How each game is reviewed: its unit, how far a trial looks ahead, and how many trials are spent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.outcome import Outcome
from game.core.rules import AnyRules
from game.host.games.out_alive.standings_text import round_title
from game.rules.out_alive.standings import game_outcome


class Unit(NamedTuple):
    """What a cost is given in."""

    key: str
    """Its name in `--json`."""
    scale: float
    """How many of it make 1 of the game's evaluation."""
    decimals: int
    symbol: str
    """It follows a number directly."""
    subject: str
    """What the cost is taken from."""

    def amount(self, number: float) -> str:
        return f"{number:.{self.decimals}f}{self.symbol}"


class Effort(NamedTuple):
    """Counted in trials and never in time, so that a review repeats on any machine."""

    screening: int
    """For each decision at which Hard would have played otherwise, or fewer if there are very many."""
    ranking: int
    """More, for each of those that look worst."""
    confirming: int
    """Fresh ones, for each of those that still do."""


@dataclass(frozen=True, kw_only=True)
class Method:
    unit: Unit
    least_cost: float
    """In the unit. A smaller difference is within the error of the evaluation itself."""
    effort: Effort
    period: Callable[[Any], int]
    """From a state or a view. Two moves are only ever compared at positions of the same period."""
    periods_ahead: Callable[[Any], int]
    """From the view at a decision: how many periods on its trials end, at the earliest."""
    when: Callable[[Any], str]
    """From a view, the time in the game's own words."""
    judged_in_passing: Callable[[Any], bool] = lambda state: False
    """Whether the evaluation applies to a state between two decisions, where the rules may not stop."""
    outcome: Callable[[AnyRules, Any], Outcome | None] = lambda rules, state: rules.outcome(state)
    """The result at which a trial ends. In a match of several games, it is that of the game in play."""
    own_level: str = "medium"
    """Plays on for the seat that is under review. It is Hard only where Hard is quick enough."""


def _outlive_time(view: Any) -> str:
    return f"{'Night' if view.phase == 'night' else 'Day'} {view.round}" if view.round else "Set-up"


def _ravine_time(view: Any) -> str:
    part = "Night" if view.phase in ("night", "health-check") else "Day"
    return f"{part} {view.night}" if view.night else "The crash"


METHODS = {
    "outlive": Method(
        unit=Unit("survival-points", 1, 1, " SP", "your final lead"),
        least_cost=1,
        effort=Effort(2, 4, 18),
        period=lambda position: position.round,
        periods_ahead=lambda view: view.phase == "night",
        when=_outlive_time,
        judged_in_passing=lambda state: state.phase == "night",
    ),
    "ravine": Method(
        unit=Unit("rescue-percent", 100, 0, "%", "the party’s chance of rescue"),
        least_cost=2,
        effort=Effort(12, 28, 160),
        period=lambda position: position.night,
        periods_ahead=lambda view: 1,
        when=_ravine_time,
    ),
    "out-alive": Method(
        unit=Unit("win-percent", 100, 0, "%", "your chance of winning"),
        least_cost=2,
        effort=Effort(12, 24, 120),
        period=lambda position: position.round,
        periods_ahead=lambda view: 0,
        when=round_title,
        outcome=lambda rules, state: game_outcome(state),
        own_level="hard",
    ),
}

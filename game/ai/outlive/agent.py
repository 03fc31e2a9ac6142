"""One seat at one decision."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from game.ai.outlive.appraisal import Appraisal
from game.ai.outlive.day.rival_moves import event_odds
from game.ai.outlive.day.rival_visits import Visit, horde_visits, possible_visits
from game.ai.outlive.levels import Level
from game.ai.outlive.point_values import point_values_of
from game.ai.policy import Situation
from game.core.messages import Action
from game.rules.outlive.view import View

A = TypeVar("A", bound=Action)
T = TypeVar("T")


class Agent:
    def __init__(self, level: Level, situation: Situation[View]) -> None:
        self.level, self.situation = level, situation
        self.view, self.seat = situation.view, situation.seat
        self.content, self.tribe = self.view.content, self.view.tribes[self.seat]
        self.values = point_values_of(self.view, self.seat, level.weights)

    @cached_property
    def appraisal(self) -> Appraisal:
        odds = event_odds(self.view, self.seat, self.visits if self.view.crises else ())
        return Appraisal(self.view, self.seat, self.values, odds, self.view.foreseen)

    @cached_property
    def visits(self) -> list[Visit]:
        """Where the rivals' inactive heroes may yet go today."""
        view = self.view
        if view.phase != "day":
            return []
        if view.horde is not None and self.level.counts_cards:
            return horde_visits(view, view.horde)
        rivals = (rival for rival in range(len(view.tribes)) if rival != self.seat)
        return [visit for rival in rivals for visit in possible_visits(view, rival)]

    def offered(self, kind: type[A]) -> list[A]:
        return [action for action in self.situation.actions if isinstance(action, kind)]

    def best_with_noise(self, options: Iterable[T], worth: Callable[[T], float]) -> T:
        """The best, after the level's noise is added to each worth."""
        return max(
            options, key=lambda each: worth(each) + self.level.noise * self.situation.chance.fraction()
        )

"""Compares the move that was made with Hard's, by playing both on in states dealt to fit the seat's view."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import inf
from typing import Any, NamedTuple

from game import ai
from game.ai.policy import Choice, Situation
from game.core.chance import Chance
from game.core.messages import Action, Event
from game.core.rules import AnyRules
from game.review.decisions import PastDecision
from game.review.methods import METHODS, Method

_OTHERS_LEVEL = "medium"


class _Checkpoint(NamedTuple):
    period: float
    """Infinite at the end of the game, where the result is exact and can be compared with any period."""
    state: Any


class _CheckpointWatcher(list[Event]):
    """An event list that keeps the first checkpoint that the rules pass while they apply one action."""

    def __init__(self, method: Method, state: Any, horizon: float) -> None:
        super().__init__()
        self.passed: _Checkpoint | None = None
        self._method = method
        self._state = state
        self._horizon = horizon

    def append(self, event: Event) -> None:
        super().append(event)
        method, state = self._method, self._state
        if not self.passed and method.judged_in_passing(state) and method.period(state) >= self._horizon:
            self.passed = _Checkpoint(method.period(state), state.copy())


def hards_choice(rules: AnyRules, seat: int, decision: PastDecision) -> Choice:
    chance = Chance.seeded("review", decision.position)
    return ai.decide(
        ai.ADVISER, Situation(rules, decision.view, seat, decision.actions, chance, for_human=True)
    )


class Comparison:
    def __init__(self, rules: AnyRules, seat: int, decision: PastDecision, advice: Choice) -> None:
        self.decision = decision
        self.advice = advice
        self._rules = rules
        self._seat = seat
        self._method = METHODS[rules.key]
        self._evaluation = ai.evaluation_of(rules.key)
        self._horizon = self._method.period(decision.view) + self._method.periods_ahead(decision.view)
        self._chance = Chance.seeded("review", "trials", decision.position)
        self._replies: dict[Hashable, list[tuple[Any, Action]]] = defaultdict(list)

    def trial(self, *, to_the_end: bool = False) -> float:
        """How much better Hard's move turns out, in the game's unit. Each call deals a new state.

        Both moves meet the same cards and the same rolls, so that most of the luck cancels out.
        """
        world = self._rules.sample(self.decision.view, self._chance)
        horizon = inf if to_the_end else self._horizon
        advised = self._checkpoints(world.copy(), self.advice.action, horizon)
        played = self._checkpoints(world, self.decision.played, horizon)
        after_advised, after_played = next(advised), next(played)
        # The evaluation errs differently in each period, and a period may pass without a checkpoint.
        while after_advised.period != after_played.period and inf not in (
            after_advised.period,
            after_played.period,
        ):
            if after_advised.period < after_played.period:
                after_advised = next(advised)
            else:
                after_played = next(played)
        return self._method.unit.scale * (self._value(after_advised.state) - self._value(after_played.state))

    def _checkpoints(self, state: Any, first: Action, horizon: float) -> Iterator[_Checkpoint]:
        """Plays on from `first`, and pauses wherever the evaluation applies, from the horizon on."""
        rules, method, seat = self._rules, self._method, self._seat
        moves: tuple[Action, ...] = (first,)
        while True:
            watcher = _CheckpointWatcher(method, state, horizon)
            rules.apply(state, seat, moves[-1], watcher)
            if watcher.passed:
                yield watcher.passed
            if method.outcome(rules, state):
                break
            if (period := method.period(state)) >= horizon and self._evaluation.applies(state):
                yield _Checkpoint(period, state)
            waiting = rules.to_act(state)
            seat = self._seat if self._seat in waiting else waiting[0]
            moves += (self._reply(state, seat, moves),)
        yield _Checkpoint(inf, state)

    def _reply(self, state: Any, seat: int, moves: tuple[Action, ...]) -> Action:
        """Each seat plays from its own view. Trials run alike until a card turns up, so replies are kept."""
        view, known = self._rules.view(state, seat), self._replies[seat, hash(moves)]
        for seen, action in known:
            if seen == view:
                return action
        level = self._method.own_level if seat == self._seat else _OTHERS_LEVEL
        chance = Chance.seeded("review", "reply", self.decision.position, len(moves))
        action = ai.decide(
            level, Situation(self._rules, view, seat, self._rules.actions(state, seat), chance)
        ).action
        known.append((view, action))
        return action

    def _value(self, state: Any) -> float:
        outcome = self._method.outcome(self._rules, state)
        return (
            self._evaluation.result(outcome, self._seat) if outcome else self._evaluation(state, self._seat)
        )

"""Hard's search: the best few plans for the Day are played to nightfall, in states dealt to fit the view."""

from collections.abc import Sequence
from itertools import takewhile

import msgspec

from game.ai.outlive.agent import Agent
from game.ai.outlive.day.routes import BY_ESTIMATE, Leg, Planner, Route
from game.ai.outlive.evaluation import EVALUATION, goal_points
from game.ai.outlive.levels import SIMULATED_RIVAL, SearchSettings
from game.ai.outlive.trials import Stop
from game.ai.policy import Situation
from game.ai.search import search
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.outlive.actions import Move
from game.rules.outlive.day.movement import walk
from game.rules.outlive.day.pressure import Press
from game.rules.outlive.day.turns import Act, Turn
from game.rules.outlive.night.steps import Nightfall
from game.rules.outlive.payments.questions import suggestion
from game.rules.outlive.state import State


def best_plan(agent: Agent, plans: Sequence[Route], effort: SearchSettings) -> Route:
    """The plan to follow. They are given with the highest estimate first."""
    plans = [plan for plan in plans[: effort.plans] if plan.estimate >= plans[0].estimate - effort.margin]
    if len(plans) == 1:
        return plans[0]
    day = _DaySimulation(agent)

    def trial(state: State, plan: Route, chance: Chance) -> float:
        day.play(state, plan, chance)
        return (
            EVALUATION(state, agent.seat)
            + goal_points(state, agent.seat)
            + effort.estimate_weight * plan.estimate
        )

    # Each rival adds its own turns to a trial.
    budget = effort.budget._replace(trials=effort.budget.trials // agent.values.rivals)
    return search(agent.situation, plans, trial, budget)[0].option


class _DaySimulation:
    """The seat keeps to its plan while the hauls are still there. Rivals play soundly, from their views."""

    def __init__(self, agent: Agent) -> None:
        self._rules, self._seat = agent.situation.rules, agent.seat
        self._known: dict[bytes, list[Route]] = {}

    def play(self, state: State, plan: Route, chance: Chance) -> None:
        rules, legs = self._rules, list(plan.legs)
        state.pending = (
            *takewhile(lambda task: not isinstance(task, Nightfall), state.pending),
            Stop(),
        )
        steps: list[Action] = []
        while waiting := rules.to_act(state):
            seat, task = waiting[0], state.pending[0]
            actions = rules.actions(state, seat)
            if isinstance(task, Turn) and isinstance(actions[0], Move):
                planned = legs.pop(0) if legs and seat == self._seat else None
                leg = self._leg(state, seat, actions, planned, chance)
                steps = [leg.move, *leg.haul.steps]
            rules.apply(state, seat, _next_step(steps, actions) or _default_action(state, actions))

    def _leg(
        self, state: State, seat: int, actions: Sequence[Action], planned: Leg | None, chance: Chance
    ) -> Leg:
        if planned and planned.move in actions and _is_there(state, seat, planned):
            return planned
        routes = self._moves(state, seat, actions, chance)
        if planned:
            # Sending another hero instead would spoil the rest of the plan.
            alike = [route for route in routes if route.legs[0].move.hero == planned.move.hero]
            return max(alike or routes, key=BY_ESTIMATE).legs[0]
        return max(routes, key=lambda route: route.estimate + SIMULATED_RIVAL.noise * chance.fraction()).legs[
            0
        ]

    def _moves(self, state: State, seat: int, actions: Sequence[Action], chance: Chance) -> list[Route]:
        """Trials run alike until something is turned over, so the moves of each position are cached."""
        view = self._rules.view(state, seat)
        seen = seat, view.tribes, view.sites, view.first_aboard, view.known_piles, view.foreseen[:1]
        if (key := msgspec.msgpack.encode(seen)) not in self._known:
            situation = Situation(self._rules, view, seat, actions, chance)
            self._known[key] = Planner(Agent(SIMULATED_RIVAL, situation)).moves()
        return self._known[key]


def _is_there(state: State, seat: int, leg: Leg) -> bool:
    """Whether the haul can still be begun as planned."""
    probe = state.copy()
    probe.events = []
    walk(probe, seat, leg.move.hero, leg.move.to)
    return leg.haul.first in Act(seat).legal(probe, seat)


def _next_step(steps: list[Action], actions: Sequence[Action]) -> Action | None:
    """Takes it off `steps`, with any before it that the rules have made or barred."""
    for index, step in enumerate(steps):
        if step in actions:
            del steps[: index + 1]
            return step
    return None


def _default_action(state: State, actions: Sequence[Action]) -> Action:
    """For a small decision that the plan does not cover."""
    return suggestion(state) or actions[-1 if isinstance(state.pending[0], Press) else 0]

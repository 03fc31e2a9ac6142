"""Hard's search: the best few plans for the Day are played to nightfall, in states dealt to fit the view."""

from collections.abc import Sequence
from itertools import takewhile

import msgspec

from game.ai.outlive.chief import Chief
from game.ai.outlive.evaluation import EVALUATION
from game.ai.outlive.levels import STAND_IN, Lookahead
from game.ai.outlive.routes import PROMISE, Leg, Planner, Route
from game.ai.policy import Situation
from game.ai.search import search
from game.core.chance import Chance
from game.core.messages import Action
from game.core.task_stack import Task
from game.rules.outlive.actions import Move
from game.rules.outlive.day import Act, Turn
from game.rules.outlive.movement import walk
from game.rules.outlive.night import Nightfall
from game.rules.outlive.payment import suggestion
from game.rules.outlive.pressure import Press
from game.rules.outlive.state import State


class Dusk(Task[State], frozen=True):
    """Takes the Night's place in a trial, and stops the rules there."""

    def proceed(self, state: State) -> bool:
        return False


def look_ahead(me: Chief, plans: Sequence[Route], effort: Lookahead) -> Route:
    """The plan to follow. They are given with the most promising first."""
    plans = [plan for plan in plans[: effort.plans] if plan.promise >= plans[0].promise - effort.margin]
    if len(plans) == 1:
        return plans[0]
    day = _Day(me)

    def trial(state: State, plan: Route, chance: Chance) -> float:
        day.play(state, plan, chance)
        return EVALUATION(state, me.seat) + effort.trust * plan.promise

    return search(me.situation, plans, trial, effort.budget)[0].option


class _Day:
    """The seat keeps to its plan while the hauls are still there. Rivals play soundly, from their views."""

    def __init__(self, me: Chief) -> None:
        self._rules, self._seat = me.situation.rules, me.seat
        self._known: dict[bytes, list[Route]] = {}

    def play(self, state: State, plan: Route, chance: Chance) -> None:
        rules, legs = self._rules, list(plan.legs)
        state.pending = (*takewhile(lambda task: not isinstance(task, Nightfall), state.pending), Dusk())
        steps: list[Action] = []
        while waiting := rules.to_act(state):
            seat, task = waiting[0], state.pending[0]
            actions = rules.actions(state, seat)
            if isinstance(task, Turn) and isinstance(actions[0], Move):
                planned = legs.pop(0) if legs and seat == self._seat else None
                leg = self._leg(state, seat, actions, planned, chance)
                steps = [leg.move, *leg.haul.steps]
            rules.apply(state, seat, _next_step(steps, actions) or _offhand(state, actions))

    def _leg(
        self, state: State, seat: int, actions: Sequence[Action], planned: Leg | None, chance: Chance
    ) -> Leg:
        if planned and planned.move in actions and _is_there(state, seat, planned):
            return planned
        routes = self._moves(state, seat, actions, chance)
        if planned:
            # Sending another hero instead would spoil the rest of the plan.
            alike = [route for route in routes if route.legs[0].move.hero == planned.move.hero]
            return max(alike or routes, key=PROMISE).legs[0]
        return max(routes, key=lambda route: route.promise + STAND_IN.whim * chance.fraction()).legs[0]

    def _moves(self, state: State, seat: int, actions: Sequence[Action], chance: Chance) -> list[Route]:
        """Trials run alike until something is turned over, so each position is thought about once."""
        view = self._rules.view(state, seat)
        seen = seat, view.tribes, view.sites, view.first_aboard, view.known_piles, view.foreseen[:1]
        if (key := msgspec.msgpack.encode(seen)) not in self._known:
            situation = Situation(self._rules, view, seat, actions, chance)
            self._known[key] = Planner(Chief(STAND_IN, situation)).moves()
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


def _offhand(state: State, actions: Sequence[Action]) -> Action:
    """A small decision, made without thought."""
    return suggestion(state) or actions[-1 if isinstance(state.pending[0], Press) else 0]

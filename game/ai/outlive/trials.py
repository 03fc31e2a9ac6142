"""Small decisions are tried out under the real rules, and the one that leaves the best position is taken."""

from collections.abc import Callable, Sequence

from game.ai.outlive.agent import Agent
from game.core.messages import Action
from game.core.task_stack import Task
from game.rules.outlive.day.hunting import Chase
from game.rules.outlive.payments.prices import Bill
from game.rules.outlive.state import State

Judge = Callable[[State], float]
MARGIN = 1e-6
"""Worths closer than this are equal, and the more passive action is taken."""


class Stop(Task[State], frozen=True):
    """Takes the place of the tasks that a trial leaves out, and stops the rules there."""

    def proceed(self, state: State) -> bool:
        return False


def action_worths(agent: Agent, actions: Sequence[Action], judge: Judge) -> dict[Action, float]:
    """The worth of each action. None of them may turn up anything face down, since that is only a guess."""
    if not actions:
        return {}
    state = agent.situation.rules.sample(agent.view, agent.situation.chance)
    return {action: _worth(state, agent.seat, action, judge) for action in actions}


def best(worths: dict[Action, float]) -> Action:
    most = max(worths.values())
    return next(action for action, worth in worths.items() if worth > most - MARGIN)


def _worth(state: State, seat: int, action: Action, judge: Judge) -> float:
    """A purchase or a hunt is followed to its best end."""
    after = state.copy()
    after.events = []
    after.pending[0].resolve(after, seat, action)
    if isinstance(task := after.pending[0], Bill | Chase):
        return max(_worth(after, seat, each, judge) for each in task.legal(after, seat))
    return judge(after)

"""Runs tasks on a made-up state, so that a preview follows the real rules and knows no secret."""

from game.core.chance import Chance
from game.core.task_stack import Task
from game.rules.outlive.state import State
from game.rules.outlive.view import View, sample_state


def trial_state(view: View) -> State:
    """A state that fits the view. Whatever is face down in it is a guess."""
    return sample_state(view, Chance.seeded(0))


def after_tasks(state: State, *tasks: Task[State]) -> State:
    """A copy in which only these tasks have run, up to the first decision. Its `events` are theirs."""
    trial = state.copy()
    trial.pending, trial.events = tasks, []
    run_on(trial)
    return trial


def run_on(trial: State) -> None:
    while trial.pending and trial.pending[0].proceed(trial):
        pass

"""The round, which repeats until the game ends."""

from game.core.task_stack import Task, push
from game.rules.outlive.day.dawn import Dawn
from game.rules.outlive.day.turns import Daybreak
from game.rules.outlive.night.steps import Nightfall
from game.rules.outlive.state import State


class Round(Task[State], frozen=True):
    def run(self, state: State) -> None:
        if state.round == state.rounds:
            state.begin("over")
        else:
            push(state, Dawn(), Daybreak(), Nightfall(), Round())

"""The round cycle, which repeats until rescue or death."""

from game.core.task_stack import Task, push
from game.rules.ravine.day import Dawn, Foraging
from game.rules.ravine.madness import HealthCheck
from game.rules.ravine.night import Nightfall
from game.rules.ravine.prepare import BackAtCamp, Prepare
from game.rules.ravine.shelter import Dusk
from game.rules.ravine.state import State


class Round(Task[State], frozen=True):
    def run(self, state: State) -> None:
        push(state, Nightfall(), HealthCheck(), Dawn(), Foraging(), BackAtCamp(), Prepare(), Dusk(), Round())

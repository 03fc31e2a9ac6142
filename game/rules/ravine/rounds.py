"""The round cycle, which repeats until rescue or death."""

from game.core.task_stack import Task, push
from game.rules.ravine.day import Dawn, Foraging
from game.rules.ravine.madness.health_check import HealthCheck
from game.rules.ravine.night.nightfall import Nightfall
from game.rules.ravine.night.shelter import Dusk
from game.rules.ravine.prepare.phase import BackAtCamp, Prepare
from game.rules.ravine.state import State


class Round(Task[State], frozen=True):
    def run(self, state: State) -> None:
        push(state, Nightfall(), HealthCheck(), Dawn(), Foraging(), BackAtCamp(), Prepare(), Dusk(), Round())

"""The merge: the winners' theft, and the deal."""

from game.core.task_stack import Task
from game.rules.survivor.island.items import pass_blind
from game.rules.survivor.state import TRIBES, State, other_tribe, required


class Merge(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.begin("merge")
        victors = required(state.victors)
        for seat in state.members(victors):
            pass_blind(state, other_tribe(victors), seat, 1, "stolen")
        for tribe in TRIBES:
            members = state.members(tribe)
            share, remainder = divmod(len(state.items(tribe)), len(members))
            for seat in members * share:
                pass_blind(state, tribe, seat, 1, "dealt")
            pass_blind(state, tribe, None, remainder, "returned")
        state.begin("individual")

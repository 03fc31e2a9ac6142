"""Passing the turn, counting rounds, and ending a game in which nobody is rescued."""

from game.core.task_stack import Task, push
from game.rules.out_alive.drawing import Drawing
from game.rules.out_alive.events import RoundBegan, SearchCalledOff, TurnBegan
from game.rules.out_alive.state import PublicState, State
from game.rules.out_alive.turns import Acting, Opening

DRY_ROUNDS = 3
"""The game ends after this many full rounds with no card drawn from the deck."""
LAST_ROUND = 100


class NextTurn(Task[State], frozen=True):
    def run(self, state: State) -> None:
        seat = (state.turn + 1) % len(state.camps)
        if seat == state.first:
            if state.round >= final_round(state):
                state.end_game()
                state.events.append(SearchCalledOff())
                return
            state.round += 1
            state.events.append(RoundBegan(state.round))
        state.turn, state.has_injured = seat, False
        push(state, *(FIRST_TURN if state.round == 1 else LATER_TURN))
        state.events.append(TurnBegan(seat))


FIRST_TURN = (Opening(), NextTurn())
LATER_TURN = (Drawing(), Acting(), NextTurn())


def final_round(public: PublicState) -> int:
    """The round after which the search is called off, as things stand."""
    return min(LAST_ROUND, public.last_drawn + DRY_ROUNDS)

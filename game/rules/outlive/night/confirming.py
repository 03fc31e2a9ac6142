"""The pause before a Dawn, which lets the last seat undo its set-up or Night."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Question, push
from game.rules.outlive.actions import EndNight, EndTurn
from game.rules.outlive.state import PublicState, State


def confirm(state: State, seat: int) -> None:
    if state.options.confirm_turns:
        push(state, Confirm(seat))


class Confirm(Question[State], frozen=True):
    deliberate = True
    expects = "All that is left is to finish, or to undo."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return (EndNight() if state.phase == "night" else EndTurn(),)

    def answer(self, state: State, action: EndNight | EndTurn) -> None:
        pass

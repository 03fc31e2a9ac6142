"""Questions that a seat may always answer either way."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Question
from game.rules.ravine.actions import Agree, Decline
from game.rules.ravine.state import PublicState, State

_ANSWERS = (Decline(), Agree())


class YesOrNo(Question[State], frozen=True):
    deliberate = True

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return _ANSWERS

    def legal(self, state: PublicState, seat: int) -> Iterable[Action]:
        return _ANSWERS

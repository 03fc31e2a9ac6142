"""The die. Every roll is a player's own action."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Question, push
from game.rules.survivor.actions import Roll
from game.rules.survivor.events import Rolled, RollFor, Tied
from game.rules.survivor.state import State

_JUST_ROLL = (Roll(),)


class Throw(Question[State], frozen=True):
    """A seat is to roll the die."""

    deliberate = True
    expects = "Roll the die first."

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return _JUST_ROLL

    legal = candidates

    def roll(self, state: State, purpose: RollFor) -> int:
        state.die = face = state.chance.pick(state.island.die.faces)
        state.emit(Rolled(self.seat, face, purpose))
        return face


class RollOff(Throw, frozen=True):
    """The rollers go in turn, and the highest becomes the reader. Those tied for highest roll again."""

    purpose: RollFor
    rollers: tuple[int, ...]
    faces: tuple[int, ...] = ()

    def answer(self, state: State, action: Roll) -> None:
        faces = (*self.faces, self.roll(state, self.purpose))
        if len(faces) < len(self.rollers):
            push(state, RollOff(self.rollers[len(faces)], self.purpose, self.rollers, faces))
            return
        highest = tuple(seat for seat, face in zip(self.rollers, faces, strict=True) if face == max(faces))
        if len(highest) == 1:
            state.reader = highest[0]
        else:
            state.emit(Tied(highest))
            push(state, roll_off(highest, self.purpose))


def roll_off(seats: Iterable[int], purpose: RollFor) -> RollOff:
    rollers = tuple(seats)
    return RollOff(rollers[0], purpose, rollers)

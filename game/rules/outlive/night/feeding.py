"""Night, step 2: feeding the shelter."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.task_stack import Task, push
from game.rules.outlive.actions import NOTHING, Pay
from game.rules.outlive.components.resources import CAN, MEAT, SUPPLIES
from game.rules.outlive.components.shelter import Casualty, ShelterStep, move_survivors
from game.rules.outlive.components.stores import spend, supplies_held, taps
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.night.rations import SuppliesOwed, may_go_short, servings, supplies_owed
from game.rules.outlive.payments.questions import TokenPayment
from game.rules.outlive.state import PublicState, State


class BeforeFeeding(ShelterStep, frozen=True):
    """The last chance to move survivors before their upkeep is worked out."""

    def finish(self, state: State) -> None:
        if owed := supplies_owed(state, self.seat):
            push(state, Feeding(self.seat, owed))


class Feeding(TokenPayment, frozen=True):
    """Each token paid goes to the next place in `owed`. A seat picks who goes short, if some must."""

    expects = "Feed your survivors first."
    owed: SuppliesOwed
    unfed: SuppliesOwed = ()

    def steps(self, public: PublicState) -> Iterable[Action]:
        return (Pay((token,)) for token in (*SUPPLIES, *taps(public, self.seat), NOTHING))

    def refusal(self, state: PublicState, seat: int, action: Action) -> str | None:
        assert isinstance(action, Pay)
        token = action.tokens[0]
        if token == NOTHING:
            if may_go_short(state, seat, self.owed):
                return None
            return "Nobody goes short while you have a supply to spare for them."
        return super().refusal(state, seat, action) if self._suits(token) else "The airlock takes only water."

    def open_steps(self, public: PublicState) -> Sequence[Action]:
        steps = []
        for token in supplies_held(public, self.seat):
            if self._suits(token):
                steps.append(Pay((token,)))
        if not steps or may_go_short(public, self.seat, self.owed):
            steps.append(Pay((NOTHING,)))
        return steps

    def _suits(self, token: str) -> bool:
        return self.owed[0] != AIRLOCK or token not in (MEAT, CAN)

    def suggestion(self, public: PublicState) -> Action:
        return Pay(servings(public, self.seat, self.owed))

    def answer(self, state: State, action: Pay) -> None:
        served, unfed = [], self.unfed
        for place, token in zip(self.owed, action.tokens, strict=False):
            if token == NOTHING:
                unfed += (place,)
            else:
                served.append(token)
        rest = self.owed[len(action.tokens) :]
        push(state, Feeding(self.seat, rest, unfed) if rest else Starve(self.seat, unfed))
        spend(state, self.seat, served, "feeding")


class Starve(Task[State], frozen=True):
    """The losses wait for the end of the meal, so that a room that gives water works throughout."""

    seat: int
    unfed: SuppliesOwed

    def run(self, state: State) -> None:
        for place in dict.fromkeys(self.unfed):
            missing = self.unfed.count(place)
            if place is None:
                push(state, *[Casualty(self.seat, "feeding")] * missing)
            else:
                lost = min(missing, state.tribes[self.seat].living_in(place))
                move_survivors(state, self.seat, lost, place, None, "feeding")

"""Questions that ask for resources. Each has a suggested answer that settles it in one action."""

from collections.abc import Iterable, Sequence
from typing import Literal

from game.core.messages import Action
from game.core.task_stack import Question, push
from game.rules.outlive.actions import Pay
from game.rules.outlive.components.resources import AMMUNITION, MATERIALS, RESOURCES, SUPPLIES
from game.rules.outlive.components.stores import spend, token_refusal
from game.rules.outlive.events import Why
from game.rules.outlive.night.rations import servings, supplies_owed
from game.rules.outlive.state import PublicState, State

Group = Literal["supply", "material", "material-or-ammunition", "resource"]
GROUPS: dict[Group, tuple[str, ...]] = {
    "supply": SUPPLIES,
    "material": MATERIALS,
    "material-or-ammunition": (*MATERIALS, AMMUNITION),
    "resource": RESOURCES,
}
SINGLES = {resource: Pay((resource,)) for resource in RESOURCES}


class Payment(Question[State], frozen=True):
    def suggestion(self, public: PublicState) -> Action:
        raise NotImplementedError


def suggestion(public: PublicState) -> Action | None:
    """A legal action that settles the payment now being asked for, if one is."""
    task = None if public.over else public.pending[0]
    return task.suggestion(public) if isinstance(task, Payment) else None


def spare(public: PublicState, seat: int) -> dict[str, int]:
    """What is left of each resource once tonight's meal and the broken equipment are provided for."""
    tribe = public.tribes[seat]
    left = tribe.stores.copy()
    needs = servings(public, seat, supplies_owed(public, seat))
    for item in tribe.broken:
        needs += public.content.costs[item]
    for token in needs:
        if left.get(token):
            left[token] -= 1
    return left


def least_missed(public: PublicState, seat: int, kinds: Sequence[str], number: int) -> tuple[str, ...]:
    """Up to `number` tokens to give up: the most spare first, and supplies last among equals."""
    held, left = public.tribes[seat].stores, spare(public, seat)
    ranks = [(left[kind], kind not in SUPPLIES, held[kind], -i) for i, kind in enumerate(kinds) if held[kind]]
    picked: list[str] = []
    while ranks and len(picked) < number:
        ranks.sort()
        to_spare, dispensable, tokens, precedence = ranks.pop()
        picked.append(kinds[-precedence])
        if tokens > 1:
            ranks.append((max(0, to_spare - 1), dispensable, tokens - 1, precedence))
    return tuple(picked)


class TokenPayment(Payment, frozen=True):
    """A payment with too many forms to list. It is made a token at a time, or all at once as suggested."""

    def steps(self, public: PublicState) -> Iterable[Action]:
        """The small actions that make sense, legal or not."""
        raise NotImplementedError

    def open_steps(self, public: PublicState) -> Sequence[Action]:
        """The steps that are not refused. There is always one."""
        raise NotImplementedError

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return dict.fromkeys((*self.legal(state, seat), *self.steps(state)))

    def legal(self, state: PublicState, seat: int) -> Sequence[Action]:
        steps = self.open_steps(state)
        # Beside a single step, the suggestion would hide that the step is forced.
        if len(steps) > 1 and (whole := self.suggestion(state)) not in steps:
            return whole, *steps
        return steps

    def proceed(self, state: State) -> bool:
        """As any question does, but without working out the suggestion."""
        first, *others = self.open_steps(state)
        if not others:
            self.resolve(state, self.seat, first)
        return not others

    def refusal(self, state: PublicState, seat: int, action: Action) -> str | None:
        return token_refusal(state, seat, action.tokens[0]) if isinstance(action, Pay) else None


def singles(public: PublicState, seat: int, kinds: Iterable[str]) -> list[Action]:
    """A payment of one token, for each of these resources that the seat has."""
    stores = public.tribes[seat].stores
    return [SINGLES[kind] for kind in kinds if stores[kind]]


def forfeit(state: State, seat: int, group: Group, why: Why, card: str, amount: int = 1) -> None:
    """Have a seat give up tokens of its choice, as far as it has any."""
    if amount and singles(state, seat, GROUPS[group]):
        push(state, Forfeit(seat, group, why, card, amount))


class Forfeit(TokenPayment, frozen=True):
    expects = "Choose what to give up."
    group: Group
    why: Why
    card: str
    amount: int = 1

    def steps(self, public: PublicState) -> Iterable[Action]:
        return (SINGLES[resource] for resource in GROUPS[self.group])

    def open_steps(self, public: PublicState) -> Sequence[Action]:
        return singles(public, self.seat, GROUPS[self.group])

    def suggestion(self, public: PublicState) -> Action:
        return Pay(least_missed(public, self.seat, GROUPS[self.group], self.amount))

    def answer(self, state: State, action: Pay) -> None:
        spend(state, self.seat, action.tokens, self.why, self.card)
        forfeit(state, self.seat, self.group, self.why, self.card, self.amount - len(action.tokens))

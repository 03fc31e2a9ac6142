"""Questions that ask for resources. Each has a suggested answer that settles it in one action."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from game.core.agenda import push
from game.core.messages import Action
from game.rules.outlive.actions import Pay
from game.rules.outlive.events import Why
from game.rules.outlive.rations import mouths, servings
from game.rules.outlive.resources import MATERIALS, RESOURCES, SUPPLIES
from game.rules.outlive.state import Decision, State, Valley
from game.rules.outlive.stores import spend, token_refusal

Group = Literal["supply", "material", "resource"]
GROUPS: dict[Group, tuple[str, ...]] = {"supply": SUPPLIES, "material": MATERIALS, "resource": RESOURCES}
SINGLES = {resource: Pay((resource,)) for resource in RESOURCES}


class Payment(Decision, frozen=True):
    def suggestion(self, valley: Valley) -> Action:
        raise NotImplementedError


def suggestion(valley: Valley) -> Action | None:
    """A legal action that settles the payment now being asked for, if one is."""
    task = None if valley.over else valley.pending[0]
    return task.suggestion(valley) if isinstance(task, Payment) else None


def spare(valley: Valley, seat: int) -> dict[str, int]:
    """What is left of each resource once tonight's meal and the broken equipment are provided for."""
    tribe = valley.tribes[seat]
    left = tribe.stores.copy()
    repairs = (token for item in tribe.broken for token in valley.content.costs[item])
    for token in (*servings(valley, seat, mouths(valley, seat)), *repairs):
        if left.get(token):
            left[token] -= 1
    return left


def least_missed(valley: Valley, seat: int, kinds: Sequence[str], number: int) -> tuple[str, ...]:
    """Up to `number` tokens: those most to spare, and when none are, anything before a supply."""
    held, left = valley.tribes[seat].stores.copy(), spare(valley, seat)
    picked: list[str] = []
    while len(picked) < number and (choices := [kind for kind in kinds if held[kind]]):
        token = max(choices, key=lambda kind: (left[kind], kind not in SUPPLIES, held[kind]))
        held[token] -= 1
        left[token] = max(0, left[token] - 1)
        picked.append(token)
    return tuple(picked)


class Instalments(Payment, frozen=True):
    """A payment with too many forms to list. It is made a token at a time, or all at once as suggested."""

    def steps(self, valley: Valley) -> Iterable[Action]:
        """The small actions that make sense, legal or not."""
        raise NotImplementedError

    def candidates(self, state: Valley, seat: int) -> Iterable[Action]:
        return dict.fromkeys((*self.legal(state, seat), *self.steps(state)))

    def legal(self, state: Valley, seat: int) -> Iterator[Action]:
        steps = [step for step in self.steps(state) if self.refusal(state, seat, step) is None]
        # Beside a single step, the suggestion would hide that the step is forced.
        if len(steps) > 1 and (whole := self.suggestion(state)) not in steps:
            yield whole
        yield from steps

    def refusal(self, state: Valley, seat: int, action: Action) -> str | None:
        return token_refusal(state, seat, action.tokens[0]) if isinstance(action, Pay) else None


def forfeit(state: State, seat: int, group: Group, why: Why, card: str) -> None:
    """Have a seat give up one token of its choice, if it has any."""
    if any(state.tribes[seat].stores[resource] for resource in GROUPS[group]):
        push(state, Forfeit(seat, group, why, card))


class Forfeit(Instalments, frozen=True):
    expects = "Choose what to give up."
    group: Group
    why: Why
    card: str

    def steps(self, valley: Valley) -> Iterable[Action]:
        return (SINGLES[resource] for resource in GROUPS[self.group])

    def suggestion(self, valley: Valley) -> Action:
        return Pay(least_missed(valley, self.seat, GROUPS[self.group], 1))

    def answer(self, state: State, action: Pay) -> None:
        spend(state, self.seat, action.tokens, self.why, self.card)

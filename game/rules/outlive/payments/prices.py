"""The ways to meet a printed cost, with discounts, water from rooms and a leader's improvising."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from game.core.messages import Action
from game.core.piles import without
from game.rules.outlive.actions import Pay
from game.rules.outlive.components.powers import first_ready, ready, use
from game.rules.outlive.components.resources import MATERIALS, WATER
from game.rules.outlive.components.stores import spend, tap_radiation, taps
from game.rules.outlive.effects import Improvise
from game.rules.outlive.events import Why
from game.rules.outlive.payments.questions import Payment, spare
from game.rules.outlive.state import PublicState, State

Tokens = tuple[str, ...]


class Discount(NamedTuple):
    card: str
    kinds: Tokens
    tokens: int


def lacking(stores: dict[str, int], cost: Tokens) -> Tokens:
    return tuple([token for token, number in _counted(cost) for _ in range(number - stores[token])])


def ways_to_pay(public: PublicState, seat: int, card: str, discounts: Iterable[Discount]) -> Iterator[Pay]:
    """Every payment for an equipment or event that the seat can make. Discounts do not stack."""
    cost = public.content.costs[card]
    yield from _exact_payments(public, seat, cost, ())
    for discount in discounts:
        for reduced in _reductions(cost, discount.kinds, discount.tokens):
            yield from _exact_payments(public, seat, reduced, (discount.card,))


def affordable(
    public: PublicState, seat: int, cards: Iterable[str], discounts: Sequence[Discount]
) -> Iterator[str]:
    """The cards that have `ways_to_pay`. That search is skipped if no discount could cover the lack."""
    stores, prices = public.tribes[seat].stores, public.content.prices
    leeway = len(ready(public, seat, Improvise)) + sum(taps(public, seat).values())
    for discount in discounts:
        leeway += discount.tokens
    for card in cards:
        gap = 0
        for token, number in prices[card]:
            if stores[token] < number:
                gap += number - stores[token]
        if not gap or (gap <= leeway and any(ways_to_pay(public, seat, card, discounts))):
            yield card


def price_refusal(public: PublicState, seat: int, card: str, discounts: Iterable[Discount]) -> str | None:
    if any(ways_to_pay(public, seat, card, discounts)):
        return None
    content = public.content
    cost = content.costs[card]
    short = lacking(public.tribes[seat].stores, cost)
    return f"{content.name(card)} costs {content.amounts(cost)}, and you lack {content.amounts(short)}."


@cache
def _counted(cost: Tokens) -> tuple[tuple[str, int], ...]:
    return tuple((token, cost.count(token)) for token in dict.fromkeys(cost))


@cache
def _reductions(cost: Tokens, kinds: Tokens, tokens: int) -> tuple[Tokens, ...]:
    eligible = [token for token in cost if token in kinds]
    waived = combinations(eligible, min(tokens, len(eligible)))
    return tuple(dict.fromkeys(without(cost, each) for each in waived if each))


def _exact_payments(public: PublicState, seat: int, cost: Tokens, using: Tokens) -> Iterator[Pay]:
    stores = public.tribes[seat].stores
    dry = tuple(token for token in cost if token != WATER) if WATER in cost else cost
    short = lacking(stores, dry)
    if not short:
        forms = [dry]
    elif len(short) == 1 and short[0] in MATERIALS and (leader := first_ready(public, seat, Improvise)):
        rest, using = without(dry, short), (*using, leader)
        forms = [(*rest, material) for material in MATERIALS if stores[material] > rest.count(material)]
    else:
        return
    for water in _water_payments(public, seat, len(cost) - len(dry)):
        for form in forms:
            yield Pay(tuple(sorted((*form, *water))), using)


def _water_payments(public: PublicState, seat: int, water: int) -> Iterable[Tokens]:
    if not water:
        return ((),)
    return selections({WATER: public.tribes[seat].stores[WATER], **taps(public, seat)}, water)


def selections(held: dict[str, int], number: int) -> Iterator[Tokens]:
    """Every way to pick that many tokens."""
    for tokens in combinations_with_replacement(held, number):
        if all(tokens.count(token) <= held[token] for token in tokens):
            yield tokens


class Bill(Payment, frozen=True):
    """A purchase that the seat can afford. There are few ways to pay, so each is one action."""

    expects = "Choose one of the ways to pay."

    def ways(self, public: PublicState) -> Iterable[Pay]:
        raise NotImplementedError

    def candidates(self, state: PublicState, seat: int) -> Sequence[Pay]:
        return [*self.legal(state, seat)]

    def legal(self, state: PublicState, seat: int) -> Iterable[Pay]:
        return dict.fromkeys(self.ways(state))

    def suggestion(self, public: PublicState) -> Action:
        stores, left = public.tribes[self.seat].stores, spare(public, self.seat)

        def burden(way: Pay) -> tuple[int, ...]:
            paid = {resource: way.tokens.count(resource) for resource in stores}
            return (
                max((tap_radiation(public, self.seat, token) for token in way.tokens), default=0),
                sum(paid.values()),
                len(way.using),
                sum(max(0, number - left[resource]) for resource, number in paid.items()),
                sum((stores[resource] - number) ** 2 for resource, number in paid.items()),  # keep a spread
            )

        return min(self.ways(public), key=burden)

    def settle(self, state: State, way: Pay, why: Why, card: str) -> None:
        for each in way.using:
            use(state, self.seat, each)
        spend(state, self.seat, way.tokens, why, card)

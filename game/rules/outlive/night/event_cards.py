"""The event cards: they strike each Day until, in the first step of a Night, somebody solves them."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import Task, push
from game.rules.outlive.actions import Pay, Solve
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.powers import is_sealed, ready
from game.rules.outlive.components.resources import AMMUNITION, MATERIALS, SUPPLIES
from game.rules.outlive.components.shelter import Casualty, ShelterStep, irradiate
from game.rules.outlive.components.stores import spend, transfer
from game.rules.outlive.effects import EventDiscount, Fallout, Looting, Plague, Scarcity, Shortage, Theft
from game.rules.outlive.events import (
    EventIgnored,
    EventRevealed,
    EventSolved,
    EventStruck,
    Passed,
    TilesLooted,
)
from game.rules.outlive.payments.prices import Bill, Discount, affordable, lacking, price_refusal, ways_to_pay
from game.rules.outlive.payments.questions import GROUPS, forfeit
from game.rules.outlive.state import PublicState, State


class RevealEvent(Task[State], frozen=True):
    def run(self, state: State) -> None:
        for card in state.future[:1]:
            state.future = state.future[1:]
            state.revealed += (card,)
            state.crises += (card,)
            state.emit(EventRevealed(card))
        push(state, *map(Strike, state.crises))


class Strike(Task[State], frozen=True):
    """An event takes effect. Those that last all round are looked up with `events_in_force`."""

    card: str

    def run(self, state: State) -> None:
        state.emit(EventStruck(self.card))
        match state.content.event[self.card].effect:
            case Shortage(location, amount):
                _deplete(state, location, amount or state.sites[location].stock // 2, self.card)
            case Scarcity(amount):
                for location, printed in state.content.location.items():
                    if printed.resource in MATERIALS:
                        _deplete(state, location, amount, self.card)
            case Looting():
                for city in state.content.cities:
                    _loot(state, city)
            case _:
                push(state, *[StrikeShelter(seat, self.card) for seat in state.seat_order()])


def _deplete(state: State, location: str, amount: int, card: str) -> None:
    if resource := state.content.location[location].resource:
        transfer(state, resource, min(amount, state.sites[location].stock), location, None, "event", card)


def _loot(state: State, city: str) -> None:
    pile = state.piles[city]
    lost = len(pile) // 2
    state.box += pile[:lost]
    set_pile(state, city, pile[lost:])
    state.emit(TilesLooted(city, lost))


class StrikeShelter(Task[State], frozen=True):
    seat: int
    card: str

    def run(self, state: State) -> None:
        if is_sealed(state, self.seat):
            state.emit(EventIgnored(self.seat, self.card))
            return
        match state.content.event[self.card].effect:
            case Theft(takes, amount, or_survivor):
                stores = state.tribes[self.seat].stores
                if or_survivor and sum(stores[kind] for kind in GROUPS[takes]) < amount:
                    push(state, Casualty(self.seat, "event", self.card))
                else:
                    forfeit(state, self.seat, takes, "event", self.card, amount)
            case Fallout(steps):
                irradiate(state, self.seat, steps, "event", self.card)
            case Plague(survivors):
                push(state, *[Casualty(self.seat, "event", self.card)] * survivors)


def event_discounts(public: PublicState, seat: int) -> list[Discount]:
    return [
        Discount(card, kinds, tokens)
        for card, off in ready(public, seat, EventDiscount)
        for kinds, tokens in (
            (MATERIALS, off.materials),
            ((AMMUNITION,), off.ammunition),
            (SUPPLIES, off.supplies),
        )
    ]


class EventRound(Task[State], frozen=True):
    """The tribes solve one event each in turn, until all have passed."""

    tribes: tuple[int, ...]
    """Those that have not passed, the next one first."""

    def run(self, state: State) -> None:
        if not (self.tribes and state.crises):
            return
        tribe, rest = self.tribes[0], self.tribes[1:]
        state.turn = tribe
        if tribe != state.horde:
            push(state, Solving(tribe, rest))
        elif card := _horde_choice(state, tribe):
            spend(state, tribe, state.content.costs[card], "solving", card)
            _solve(state, tribe, card)
            push(state, EventRound((*rest, tribe)))
        else:
            _pass(state, tribe, rest)


def _horde_choice(public: PublicState, horde: int) -> str | None:
    """The most valuable event that the Horde can pay for, and of equal ones the oldest."""
    content, stores = public.content, public.tribes[horde].stores
    affordable = (card for card in public.crises if not lacking(stores, content.costs[card]))
    return max(affordable, key=lambda card: content.event[card].points, default=None)


def _solve(state: State, tribe: int, card: str) -> None:
    state.crises = without(state.crises, (card,))
    state.tribes[tribe].solved += (card,)
    state.emit(EventSolved(tribe, card))


def _pass(state: State, tribe: int, rest: tuple[int, ...]) -> None:
    state.emit(Passed(tribe))
    push(state, EventRound(rest))


class Solving(ShelterStep, frozen=True):
    expects = "Solve an event, move survivors into built rooms, or pass."
    rest: tuple[int, ...]

    def step_candidates(self, public: PublicState) -> Iterable[Action]:
        return map(Solve, dict.fromkeys(public.crises))

    def step_refusal(self, public: PublicState, action: Solve) -> str | None:
        return price_refusal(public, self.seat, action.event, event_discounts(public, self.seat))

    def step_legal(self, public: PublicState) -> Iterable[Action]:
        seat = self.seat
        return map(
            Solve, affordable(public, seat, dict.fromkeys(public.crises), event_discounts(public, seat))
        )

    def perform(self, state: State, action: Solve) -> None:
        push(state, EventBill(self.seat, action.event))

    def next_task(self) -> Task[State]:
        return EventRound((*self.rest, self.seat))

    def finish(self, state: State) -> None:
        _pass(state, self.seat, self.rest)


class EventBill(Bill, frozen=True):
    card: str

    def ways(self, public: PublicState) -> Iterable[Pay]:
        return ways_to_pay(public, self.seat, self.card, event_discounts(public, self.seat))

    def answer(self, state: State, action: Pay) -> None:
        self.settle(state, action, "solving", self.card)
        _solve(state, self.seat, self.card)

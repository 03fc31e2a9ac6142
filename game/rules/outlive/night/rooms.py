"""Night, step 5: building rooms, and working those that produce something."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from game.core.messages import Action
from game.core.task_stack import Question, push
from game.core.words import count
from game.rules.outlive import effects as fx
from game.rules.outlive.actions import Build, Pay, Scrap, Take, Work
from game.rules.outlive.components.powers import ready, use, use_room
from game.rules.outlive.components.resources import MATERIALS
from game.rules.outlive.components.shelter import (
    ShelterStep,
    gauge_can_fall,
    irradiate,
    move_survivors,
    vacancy_refusal,
)
from game.rules.outlive.components.stores import gain
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.events import RoomBuilt
from game.rules.outlive.night.equipment import can_work, discard, draw_equipment, work_refusal
from game.rules.outlive.payments.prices import Bill, Tokens, selections
from game.rules.outlive.state import PublicState, State

WORKED = (fx.Produce, fx.AnyMaterial, fx.Cure, fx.Nursery, fx.Beacon, fx.Salvage)
"""The effects that `Work` triggers in this step."""

_materials = itemgetter(*MATERIALS)


def room_prices(public: PublicState, seat: int) -> dict[Tokens, int]:
    """The materials that a room costs, by the cards used."""
    cost = public.content.shelter.room_cost
    prices: dict[Tokens, int] = {(): cost}
    for card, off in ready(public, seat, fx.BuildDiscount):
        prices[card,] = max(0, cost - off.materials)
    return prices


def can_build(public: PublicState, seat: int) -> bool:
    held = sum(_materials(public.tribes[seat].stores))
    return held >= public.content.shelter.room_cost or held >= min(room_prices(public, seat).values())


def build(state: State, seat: int, index: int) -> None:
    tribe = state.tribes[seat]
    tribe.set_room(index, replace(tribe.rooms[index], built=True))
    state.emit(RoomBuilt(seat, index))


class Building(ShelterStep, frozen=True):
    expects = "Build a room, use one, move survivors into one, or go on."

    def step_candidates(self, public: PublicState) -> Iterable[Action]:
        tribe = public.tribes[self.seat]
        for index, room in enumerate(tribe.rooms):
            if not room.built:
                yield Build(index)
            elif isinstance(public.content.effects[room.card], WORKED):
                yield Work(index)
        yield from self._scraps(public)

    def _scraps(self, public: PublicState) -> Iterable[Action]:
        tribe = public.tribes[self.seat]
        return map(Scrap, tribe.broken + tribe.fixed) if ready(public, self.seat, fx.Scrapping) else ()

    def step_refusal(self, public: PublicState, action: Build | Work | Scrap) -> str | None:
        match action:
            case Build() if not can_build(public, self.seat):
                held = sum(_materials(public.tribes[self.seat].stores))
                price = min(room_prices(public, self.seat).values())
                return f"A room costs {count(price, 'material')}, and you have {held}."
            case Work(index):
                return work_refusal(public, self.seat, index) or _idle_reason(public, self.seat, index)
        return None

    def step_legal(self, public: PublicState) -> Iterable[Action]:
        seat, builds = self.seat, can_build(public, self.seat)
        for index, room in enumerate(public.tribes[seat].rooms):
            if not room.built:
                if builds:
                    yield Build(index)
            elif room.survivors and _worth_working(public, seat, index):
                yield Work(index)
        yield from self._scraps(public)

    def perform(self, state: State, action: Build | Work | Scrap) -> None:
        match action:
            case Build():
                push(state, RoomBill(self.seat, action.room))
            case Work(index):
                _work(state, self.seat, index)
            case Scrap(item):
                _scrap(state, self.seat, item)


def _worth_working(public: PublicState, seat: int, index: int) -> bool:
    effect = public.content.effects[public.tribes[seat].rooms[index].card]
    return type(effect) in WORKED and can_work(public, seat, index) and not _idle_reason(public, seat, index)


def _idle_reason(public: PublicState, seat: int, index: int) -> str | None:
    tribe = public.tribes[seat]
    room = tribe.rooms[index]
    match public.content.effects[room.card]:
        case fx.Cure() if not gauge_can_fall(public, seat):
            return "Your gauge can go no lower."
        case fx.Nursery(most) if room.survivors >= most:
            return f"The {public.content.name(room.card)} holds at most {count(most, 'survivor')}."
        case fx.Beacon():
            return vacancy_refusal(public, seat, AIRLOCK)
    return None


def _work(state: State, seat: int, index: int) -> None:
    card = state.tribes[seat].rooms[index].card
    use_room(state, seat, index)
    match state.content.effects[card]:
        case fx.Produce(resource, amount):
            gain(state, seat, resource, amount, "bonus", card)
        case fx.AnyMaterial():
            push(state, PickMaterial(seat, card))
        case fx.Cure(steps):
            irradiate(state, seat, -steps, "bonus", card)
        case fx.Nursery():
            move_survivors(state, seat, 1, None, index, "bonus", card)
        case fx.Beacon():
            move_survivors(state, seat, 1, None, AIRLOCK, "bonus", card)
        case fx.Salvage(draws):
            draw_equipment(state, seat, draws)


def _scrap(state: State, seat: int, item: str) -> None:
    use(state, seat, ready(state, seat, fx.Scrapping)[0][0])
    discard(state, seat, item)
    for material, amount in state.content.equipment[item].cost.items():
        gain(state, seat, material, amount, "scrapping", item)


@lru_cache(maxsize=1024)
def _payments(materials: tuple[int, ...], price: int, using: Tokens) -> Sequence[Pay]:
    held = dict(zip(MATERIALS, materials, strict=True))
    return tuple(Pay(tokens, using) for tokens in selections(held, price))


class RoomBill(Bill, frozen=True):
    room: int

    def ways(self, public: PublicState) -> Iterable[Pay]:
        held = _materials(public.tribes[self.seat].stores)
        for using, price in room_prices(public, self.seat).items():
            yield from _payments(held, price, using)

    def answer(self, state: State, action: Pay) -> None:
        self.settle(state, action, "building", state.tribes[self.seat].rooms[self.room].card)
        build(state, self.seat, self.room)


class PickMaterial(Question[State], frozen=True):
    expects = "Choose a material."
    card: str

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(Take, MATERIALS)

    def answer(self, state: State, action: Take) -> None:
        gain(state, self.seat, action.resource, 1, "bonus", self.card)

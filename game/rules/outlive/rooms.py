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
from game.rules.outlive.equipment import can_work, discard, draw_equipment, work_refusal
from game.rules.outlive.events import RoomBuilt
from game.rules.outlive.powers import ready, use, use_room
from game.rules.outlive.prices import Bill, Tokens, selections
from game.rules.outlive.resources import MATERIALS
from game.rules.outlive.shelter import ShelterStep, irradiate, move_survivors, vacancy_refusal
from game.rules.outlive.state import State, Valley
from game.rules.outlive.stores import gain
from game.rules.outlive.tribe import AIRLOCK

WORKED = (fx.Produce, fx.AnyMaterial, fx.Cure, fx.Nursery, fx.Beacon, fx.Salvage)
"""The effects that `Work` sets off in this step."""

_materials = itemgetter(*MATERIALS)


def room_prices(valley: Valley, seat: int) -> dict[Tokens, int]:
    """The materials that a room costs, by the cards used."""
    cost = valley.content.shelter.room_cost
    prices: dict[Tokens, int] = {(): cost}
    for card, off in ready(valley, seat, fx.BuildDiscount):
        prices[card,] = max(0, cost - off.materials)
    return prices


def can_build(valley: Valley, seat: int) -> bool:
    held = sum(_materials(valley.tribes[seat].stores))
    return held >= valley.content.shelter.room_cost or held >= min(room_prices(valley, seat).values())


def build(state: State, seat: int, index: int) -> None:
    tribe = state.tribes[seat]
    tribe.set_room(index, replace(tribe.rooms[index], built=True))
    state.emit(RoomBuilt(seat, index))


class Building(ShelterStep, frozen=True):
    expects = "Build a room, use one, move survivors into one, or go on."

    def business(self, valley: Valley) -> Iterable[Action]:
        tribe = valley.tribes[self.seat]
        for index, room in enumerate(tribe.rooms):
            if not room.built:
                yield Build(index)
            elif isinstance(valley.content.effects[room.card], WORKED):
                yield Work(index)
        yield from self._scraps(valley)

    def _scraps(self, valley: Valley) -> Iterable[Action]:
        tribe = valley.tribes[self.seat]
        return map(Scrap, tribe.broken + tribe.fixed) if ready(valley, self.seat, fx.Scrapping) else ()

    def objection(self, valley: Valley, action: Build | Work | Scrap) -> str | None:
        match action:
            case Build() if not can_build(valley, self.seat):
                held = sum(_materials(valley.tribes[self.seat].stores))
                price = min(room_prices(valley, self.seat).values())
                return f"A room costs {count(price, 'material')}, and you have {held}."
            case Work(index):
                return work_refusal(valley, self.seat, index) or _idle_reason(valley, self.seat, index)
        return None

    def open_business(self, valley: Valley) -> Iterable[Action]:
        seat, builds = self.seat, can_build(valley, self.seat)
        for index, room in enumerate(valley.tribes[seat].rooms):
            if not room.built:
                if builds:
                    yield Build(index)
            elif room.survivors and _worth_working(valley, seat, index):
                yield Work(index)
        yield from self._scraps(valley)

    def conduct(self, state: State, action: Build | Work | Scrap) -> None:
        match action:
            case Build():
                push(state, RoomBill(self.seat, action.room))
            case Work(index):
                _work(state, self.seat, index)
            case Scrap(item):
                _scrap(state, self.seat, item)


def _worth_working(valley: Valley, seat: int, index: int) -> bool:
    effect = valley.content.effects[valley.tribes[seat].rooms[index].card]
    return type(effect) in WORKED and can_work(valley, seat, index) and not _idle_reason(valley, seat, index)


def _idle_reason(valley: Valley, seat: int, index: int) -> str | None:
    tribe = valley.tribes[seat]
    room = tribe.rooms[index]
    match valley.content.effects[room.card]:
        case fx.Cure() if not tribe.gauge:
            return "Your gauge is already at 0."
        case fx.Nursery(most) if room.survivors >= most:
            return f"The {valley.content.name(room.card)} holds at most {count(most, 'survivor')}."
        case fx.Beacon():
            return vacancy_refusal(valley, seat, AIRLOCK)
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

    def ways(self, valley: Valley) -> Iterable[Pay]:
        held = _materials(valley.tribes[self.seat].stores)
        for using, price in room_prices(valley, self.seat).items():
            yield from _payments(held, price, using)

    def answer(self, state: State, action: Pay) -> None:
        self.settle(state, action, "building", state.tribes[self.seat].rooms[self.room].card)
        build(state, self.seat, self.room)


class PickMaterial(Question[State], frozen=True):
    expects = "Choose a material."
    card: str

    def candidates(self, state: Valley, seat: int) -> Iterable[Action]:
        return map(Take, MATERIALS)

    def answer(self, state: State, action: Take) -> None:
        gain(state, self.seat, action.resource, 1, "bonus", self.card)

"""Drawing and pairing equipment, and Night, step 6: fixing it."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import push
from game.rules.outlive.actions import Fix, Pay, Work
from game.rules.outlive.components.piles import next_equipment
from game.rules.outlive.components.powers import use_room
from game.rules.outlive.components.resources import MATERIALS
from game.rules.outlive.components.shelter import ShelterStep
from game.rules.outlive.content import Content
from game.rules.outlive.effects import FixDiscount
from game.rules.outlive.events import EquipmentDiscarded, EquipmentDrawn, EquipmentFixed
from game.rules.outlive.payments.prices import Bill, Discount, affordable, price_refusal, ways_to_pay
from game.rules.outlive.state import PublicState, State


def partner(content: Content, item: str, among: Iterable[str]) -> str | None:
    """The other half of the item's symbol, if it is there."""
    tiles = content.equipment
    if symbol := tiles[item].symbol:
        for other in among:
            if tiles[other].symbol == symbol and other != item:
                return other
    return None


def pairs(content: Content, items: Iterable[str]) -> int:
    symbols = [symbol for item in items if (symbol := content.equipment[item].symbol)]
    return sum(symbols.count(symbol) // 2 for symbol in set(symbols))


def draw_equipment(state: State, tribe: int, number: int) -> None:
    """A tile that the tribe owns is discarded and replaced, as long as there is one that it does not."""
    holder = state.tribes[tribe]
    while number and not all(map(holder.owns, (*state.equipment_deck, *state.discards))):
        item = next_equipment(state)
        assert item is not None
        if kept := not holder.owns(item):
            holder.broken += (item,)
            number -= 1
        else:
            state.discards += (item,)
        state.emit(EquipmentDrawn(tribe, item, kept))


def discard(state: State, tribe: int, item: str) -> None:
    holder = state.tribes[tribe]
    holder.broken, holder.fixed = without(holder.broken, (item,)), without(holder.fixed, (item,))
    state.discards += (item,)
    state.emit(EquipmentDiscarded(tribe, item))


def fix(state: State, tribe: int, item: str) -> None:
    holder = state.tribes[tribe]
    holder.broken = without(holder.broken, (item,))
    holder.fixed += (item,)
    state.emit(EquipmentFixed(tribe, item))


def fix_discounts(public: PublicState, seat: int) -> list[Discount]:
    """A room that draws is used twice: first for the draw, and then for the discount."""
    effects, found = public.content.by_effect[FixDiscount], []
    for room in public.tribes[seat].rooms:
        if room.built and room.card in effects and public.is_full(room):
            off = effects[room.card]
            if room.uses == (1 if off.draws else 0):
                found.append(Discount(room.card, MATERIALS, off.materials))
    return found


def can_work(public: PublicState, seat: int, index: int) -> bool:
    room = public.tribes[seat].rooms[index]
    return public.is_full(room) and not room.uses


def work_refusal(public: PublicState, seat: int, index: int) -> str | None:
    if can_work(public, seat, index):
        return None
    room = public.tribes[seat].rooms[index]
    tile = public.content.room[room.card]
    if public.is_full(room):
        return f"The {tile.name} has already worked this round."
    return f"The {tile.name} works only when full: it has {room.survivors} of {tile.slots} survivors."


class Fixing(ShelterStep, frozen=True):
    expects = "Fix broken equipment, move survivors into built rooms, or go on."

    def step_candidates(self, public: PublicState) -> Iterable[Action]:
        return *map(Work, self._drawing_rooms(public)), *map(Fix, public.tribes[self.seat].broken)

    def step_refusal(self, public: PublicState, action: Fix | Work) -> str | None:
        if isinstance(action, Work):
            return work_refusal(public, self.seat, action.room)
        return price_refusal(public, self.seat, action.item, fix_discounts(public, self.seat))

    def step_legal(self, public: PublicState) -> Iterable[Action]:
        seat = self.seat
        for index in self._drawing_rooms(public):
            if can_work(public, seat, index):
                yield Work(index)
        if broken := public.tribes[seat].broken:
            yield from map(Fix, affordable(public, seat, broken, fix_discounts(public, seat)))

    def _drawing_rooms(self, public: PublicState) -> list[int]:
        effects, rooms = public.content.by_effect[FixDiscount], enumerate(public.tribes[self.seat].rooms)
        return [i for i, room in rooms if room.built and room.card in effects and effects[room.card].draws]

    def perform(self, state: State, action: Fix | Work) -> None:
        if isinstance(action, Fix):
            push(state, FixBill(self.seat, action.item))
            return
        card = state.tribes[self.seat].rooms[action.room].card
        use_room(state, self.seat, action.room)
        draw_equipment(state, self.seat, state.content.by_effect[FixDiscount][card].draws)


class FixBill(Bill, frozen=True):
    item: str

    def ways(self, public: PublicState) -> Iterable[Pay]:
        return ways_to_pay(public, self.seat, self.item, fix_discounts(public, self.seat))

    def answer(self, state: State, action: Pay) -> None:
        self.settle(state, action, "fixing", self.item)
        fix(state, self.seat, self.item)

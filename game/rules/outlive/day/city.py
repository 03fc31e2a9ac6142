"""The cities: equipment on show, search tiles, and the characters among them."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import Question, Task, push
from game.rules.outlive import effects as fx
from game.rules.outlive.actions import Decline, Look, Trade
from game.rules.outlive.components.piles import look_through, set_pile
from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.components.resources import AMMUNITION, GOODS, MATERIALS
from game.rules.outlive.components.shelter import gain_survivors
from game.rules.outlive.components.stores import gain, lose, token_refusal
from game.rules.outlive.day.gathering import NO_ACTIONS, take_medicine
from game.rules.outlive.events import CardUsed, EquipmentTaken, Searched
from game.rules.outlive.payments.questions import forfeit
from game.rules.outlive.state import PublicState, State

EMPTY_PILE = "The search pile is empty until Dawn."


def take_refusal(public: PublicState, item: str) -> str | None:
    if public.tribes[public.active.tribe].owns(item):
        return f"You already own the {public.content.name(item)}."
    return None if public.active.actions else NO_ACTIONS


def take_equipment(state: State, item: str) -> None:
    outing = state.active
    site = state.sites[outing.location]
    outing.actions -= 1
    site.display = without(site.display, (item,))
    state.tribes[outing.tribe].broken += (item,)
    state.emit(EquipmentTaken(outing.tribe, item, outing.location))


def surveys(public: PublicState, seat: int) -> Sequence[Look]:
    return [*map(Look, public.content.cities)] if ready(public, seat, fx.Survey) else ()


def open_surveys(public: PublicState, seat: int) -> Sequence[Look]:
    if not ready(public, seat, fx.Survey):
        return ()
    return [Look(city) for city in public.content.cities if not survey_refusal(public, seat, city)]


def survey_refusal(public: PublicState, seat: int, city: str) -> str | None:
    if city in public.tribes[seat].looked:
        return "You already know that pile."
    return None if public.sites[city].tiles else EMPTY_PILE


def survey(state: State, seat: int, city: str) -> None:
    use(state, seat, ready(state, seat, fx.Survey)[0][0])
    look_through(state, seat, city)


def search_refusal(public: PublicState) -> str | None:
    if not public.sites[public.active.location].tiles:
        return EMPTY_PILE
    return None if public.active.actions else NO_ACTIONS


def search(state: State) -> None:
    """A tribe enters each city at most once a round, so "once per city" is once an activation."""
    outing = state.active
    outing.actions -= 1
    if not outing.searched:
        outing.searched = True
        for card, extra in ready(state, outing.tribe, fx.ExtraSearch):
            push(state, *[DrawTile(outing.tribe, outing.location, card)] * extra.tiles)
    draw_tile(state, outing.tribe, outing.location)


class DrawTile(Task[State], frozen=True):
    seat: int
    city: str
    card: str | None = None
    """The room that draws it."""

    def run(self, state: State) -> None:
        if state.piles[self.city]:
            if self.card:
                state.emit(CardUsed(self.seat, self.card))
            draw_tile(state, self.seat, self.city)


def draw_tile(state: State, tribe: int, city: str) -> None:
    resolve_tile(state, tribe, turn_tile(state, tribe, city))


def turn_tile(state: State, tribe: int, city: str) -> str:
    tile = state.piles[city][0]
    set_pile(state, city, state.piles[city][1:])
    state.sites[city].drawn += (tile,)
    state.emit(Searched(tribe, city, tile))
    return tile


def resolve_tile(state: State, tribe: int, tile: str) -> None:
    match state.content.search[tile].effect:
        case fx.Loot() as loot:
            gain(state, tribe, loot.resource, 1, "search", tile)
        case fx.Pills():
            take_medicine(state, tribe, "search", tile)
        case fx.Cupboard():
            _strip_cupboard(state, tribe)
        case fx.Refugee():
            gain_survivors(state, tribe, 1, "search", tile)
        case fx.Raider() if tribe == state.horde:
            _rob_horde(state, tribe, tile)
        case fx.Raider():
            forfeit(state, tribe, "resource", "search", tile)
        case fx.Merchant() if tribe != state.horde:
            push(state, Barter(tribe, tile))


def _strip_cupboard(state: State, tribe: int) -> None:
    if state.outing is None or state.outing.found_cupboard:
        return
    state.outing.found_cupboard = True
    for card, cupboards in ready(state, tribe, fx.Cupboards):
        state.emit(CardUsed(tribe, card))
        for resource, amount in cupboards.gains.items():
            gain(state, tribe, resource, amount, "bonus", card)


def _rob_horde(state: State, horde: int, tile: str) -> None:
    stores = state.tribes[horde].stores
    resource = AMMUNITION if stores[AMMUNITION] else max(GOODS, key=lambda good: stores[good])
    lose(state, horde, resource, min(1, stores[resource]), "search", tile)


class Barter(Question[State], frozen=True):
    expects = "Trade one material for another, or decline."
    tile: str

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return Decline(), *(Trade(give, take) for give, take in permutations(MATERIALS, 2))

    def refusal(self, state: PublicState, seat: int, action: Trade | Decline) -> str | None:
        return token_refusal(state, seat, action.give) if isinstance(action, Trade) else None

    def answer(self, state: State, action: Trade | Decline) -> None:
        if isinstance(action, Trade):
            lose(state, self.seat, action.give, 1, "search", self.tile)
            gain(state, self.seat, action.take, 1, "search", self.tile)

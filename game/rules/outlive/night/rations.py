"""The supplies that a shelter owes, and the suggested way to pay them."""

from collections.abc import Sequence

from game.rules.outlive.actions import NOTHING
from game.rules.outlive.components.powers import events_in_force
from game.rules.outlive.components.resources import CAN, MEAT, WATER
from game.rules.outlive.components.stores import tap_radiation, taps
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.effects import Hunger
from game.rules.outlive.state import PublicState

SuppliesOwed = tuple[Place | None, ...]
"""The place that each supply is owed to. `None` is the shelter as a whole, which an event makes hungrier."""


def supplies_owed(public: PublicState, seat: int) -> SuppliesOwed:
    """The airlock first, since it takes only water, then the full rooms, and then the rest."""
    tribe, content = public.tribes[seat], public.content
    thirst = content.hardship.airlock_water
    owed: list[Place | None] = [AIRLOCK] * thirst[min(tribe.airlock, len(thirst) - 1)]
    rest: list[Place | None] = []
    occupied = tribe.airlock > 0
    for index, room in enumerate(tribe.rooms):
        if room.survivors:
            occupied = True
            (owed if public.is_full(room) else rest).extend([index] * content.room[room.card].upkeep)
    if occupied:
        for hunger in events_in_force(public, seat, Hunger):
            rest += [None] * hunger.supplies
    return tuple(owed + rest)


def tap_water(public: PublicState, seat: int, *, tainted: bool) -> list[str]:
    """A token for each water that rooms can give, either with a rise of the gauge or without."""
    water = []
    for card, left in taps(public, seat).items():
        if bool(tap_radiation(public, seat, card)) == tainted:
            water += [card] * left
    return water


def may_go_short(public: PublicState, seat: int, owed: SuppliesOwed) -> bool:
    """Whether as many supplies can be given, without raising the gauge, if the first one owed is not."""
    stores = public.tribes[seat].stores
    water, food = stores[WATER] + len(tap_water(public, seat, tainted=False)), stores[MEAT] + stores[CAN]
    return _most_fed(owed[1:], water, food) == _most_fed(owed, water, food)


def _most_fed(owed: SuppliesOwed, water: int, food: int) -> int:
    thirsty = owed.count(AIRLOCK)
    return min(len(owed) - thirsty + min(thirsty, water), water + food)


def servings(public: PublicState, seat: int, owed: SuppliesOwed) -> tuple[str, ...]:
    """A token for each supply owed. Perishable ones go first, and full rooms are the last to go short."""
    water = [WATER] * public.tribes[seat].stores[WATER]
    if not taps(public, seat):
        return _share_out(public, seat, owed, water)
    water = tap_water(public, seat, tainted=False) + water
    plain = _share_out(public, seat, owed, water)
    if NOTHING in plain and (tainted := tap_water(public, seat, tainted=True)):
        helped = _share_out(public, seat, owed, tainted + water)
        if helped.count(NOTHING) < plain.count(NOTHING):
            return helped
    return plain


def _share_out(public: PublicState, seat: int, owed: SuppliesOwed, water: Sequence[str]) -> tuple[str, ...]:
    tribe = public.tribes[seat]
    meat, cans = [MEAT] * tribe.stores[MEAT], [CAN] * tribe.stores[CAN]
    thirsty = owed.count(AIRLOCK)
    drunk = min(thirsty, len(water))
    if drunk and (food := len(water) + len(meat) + len(cans)) < len(owed):
        vital = sum(isinstance(place, int) and public.is_full(tribe.rooms[place]) for place in owed)
        drunk = max(0, min(drunk, food - vital))
    served = (*water[:drunk], *[NOTHING] * (thirsty - drunk), *meat, *water[drunk:], *cans)
    return served[: len(owed)] + (NOTHING,) * (len(owed) - len(served))

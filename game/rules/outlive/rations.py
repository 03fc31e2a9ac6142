"""What feeding a shelter takes, and a good way to share out what there is."""

from collections.abc import Sequence

from game.rules.outlive.actions import NOTHING
from game.rules.outlive.effects import Hunger
from game.rules.outlive.powers import suffered
from game.rules.outlive.resources import CAN, MEAT, WATER
from game.rules.outlive.state import Valley
from game.rules.outlive.stores import tap_radiation, taps
from game.rules.outlive.tribe import AIRLOCK, Place

Mouths = tuple[Place | None, ...]
"""The place that each supply is owed to. `None` is the shelter as a whole, which an event makes hungrier."""


def mouths(valley: Valley, seat: int) -> Mouths:
    """The airlock first, since it takes only water, then the full rooms, and then the rest."""
    tribe, content = valley.tribes[seat], valley.content
    thirst = content.hardship.airlock_water
    owed: list[Place | None] = [AIRLOCK] * thirst[min(tribe.airlock, len(thirst) - 1)]
    rest: list[Place | None] = []
    occupied = tribe.airlock > 0
    for index, room in enumerate(tribe.rooms):
        if room.survivors:
            occupied = True
            (owed if valley.is_full(room) else rest).extend([index] * content.room[room.card].upkeep)
    if occupied:
        for hunger in suffered(valley, seat, Hunger):
            rest += [None] * hunger.supplies
    return tuple(owed + rest)


def tap_water(valley: Valley, seat: int, *, tainted: bool) -> list[str]:
    """A token for each water that rooms can give, either with a rise of the gauge or without."""
    water = []
    for card, left in taps(valley, seat).items():
        if bool(tap_radiation(valley, seat, card)) == tainted:
            water += [card] * left
    return water


def may_go_short(valley: Valley, seat: int, owed: Mouths) -> bool:
    """Whether as many supplies can be given, without raising the gauge, if the next mouth gets none."""
    stores = valley.tribes[seat].stores
    water, food = stores[WATER] + len(tap_water(valley, seat, tainted=False)), stores[MEAT] + stores[CAN]
    return _most_fed(owed[1:], water, food) == _most_fed(owed, water, food)


def _most_fed(owed: Mouths, water: int, food: int) -> int:
    thirsty = owed.count(AIRLOCK)
    return min(len(owed) - thirsty + min(thirsty, water), water + food)


def servings(valley: Valley, seat: int, owed: Mouths) -> tuple[str, ...]:
    """A token for each mouth. What will not keep goes first, and full rooms are the last to go short."""
    water = [WATER] * valley.tribes[seat].stores[WATER]
    if not taps(valley, seat):
        return _share_out(valley, seat, owed, water)
    water = tap_water(valley, seat, tainted=False) + water
    plain = _share_out(valley, seat, owed, water)
    if NOTHING in plain and (tainted := tap_water(valley, seat, tainted=True)):
        helped = _share_out(valley, seat, owed, tainted + water)
        if helped.count(NOTHING) < plain.count(NOTHING):
            return helped
    return plain


def _share_out(valley: Valley, seat: int, owed: Mouths, water: Sequence[str]) -> tuple[str, ...]:
    tribe = valley.tribes[seat]
    meat, cans = [MEAT] * tribe.stores[MEAT], [CAN] * tribe.stores[CAN]
    thirsty = owed.count(AIRLOCK)
    drunk = min(thirsty, len(water))
    if drunk and (food := len(water) + len(meat) + len(cans)) < len(owed):
        vital = sum(isinstance(place, int) and valley.is_full(tribe.rooms[place]) for place in owed)
        drunk = max(0, min(drunk, food - vital))
    served = (*water[:drunk], *[NOTHING] * (thirsty - drunk), *meat, *water[drunk:], *cans)
    return served[: len(owed)] + (NOTHING,) * (len(owed) - len(served))

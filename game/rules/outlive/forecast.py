"""What tonight would do to a shelter if nothing changed before it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.outlive.actions import NOTHING
from game.rules.outlive.radiation import shielding, wave
from game.rules.outlive.rations import mouths, servings, tap_water
from game.rules.outlive.resources import CAN, MEAT, WATER
from game.rules.outlive.state import Valley
from game.rules.outlive.stores import tap_radiation
from game.rules.outlive.tribe import AIRLOCK


class Forecast(NamedTuple):
    water_needed: int
    """By the airlock."""
    water: int
    """Tokens, and what rooms give without raising the gauge."""
    food_needed: int
    """By the rooms and any event, in any supplies."""
    food: int
    """Meat, cans, and the water that the airlock leaves."""
    starved: int
    """The survivors lost with the suggested feeding."""
    wave: int
    blocked: int
    """By those who are left after that feeding."""
    radiation: int
    """The steps taken, with any from the water used. Those past the gauge's top each cost a survivor."""


def forecast(valley: Valley, seat: int) -> Forecast:
    stores, owed = valley.tribes[seat].stores, mouths(valley, seat)
    meal = servings(valley, seat, owed)
    fed = valley.tribes[seat].copy()
    anywhere = 0
    for place in (place for place, token in zip(owed, meal, strict=True) if token == NOTHING):
        if place is None:
            anywhere += 1
        elif fed.living_in(place):
            fed.house(place, -1)
    left = max(0, fed.survivors - anywhere)
    fed.airlock = min(fed.airlock, left)  # The airlock bears what the rooms cannot.
    after = replace(valley, tribes=[*valley.tribes[:seat], fed, *valley.tribes[seat + 1 :]])
    thirsty, water = owed.count(AIRLOCK), stores[WATER] + len(tap_water(valley, seat, tainted=False))
    strength = wave(after, seat)
    blocked = min(strength, shielding(after, seat))
    return Forecast(
        water_needed=thirsty,
        water=water,
        food_needed=len(owed) - thirsty,
        food=stores[MEAT] + stores[CAN] + max(0, water - thirsty),
        starved=valley.tribes[seat].survivors - left,
        wave=strength,
        blocked=blocked,
        radiation=strength - blocked + sum(tap_radiation(valley, seat, token) for token in set(meal)),
    )

"""What tonight would do to a shelter if nothing changed before it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.outlive.actions import NOTHING
from game.rules.outlive.components.resources import CAN, MEAT, WATER
from game.rules.outlive.components.stores import tap_radiation
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.night.radiation import blocked, wave
from game.rules.outlive.night.rations import SuppliesOwed, servings, supplies_owed, tap_water
from game.rules.outlive.state import PublicState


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


class Rations(NamedTuple):
    """The first fields of a `Forecast`, for a whole meal or the rest of one."""

    water_needed: int
    water: int
    food_needed: int
    food: int


def rations(public: PublicState, seat: int, owed: SuppliesOwed) -> Rations:
    stores, thirsty = public.tribes[seat].stores, owed.count(AIRLOCK)
    water = stores[WATER] + len(tap_water(public, seat, tainted=False))
    return Rations(thirsty, water, len(owed) - thirsty, stores[MEAT] + stores[CAN] + max(0, water - thirsty))


def radiation_deaths(public: PublicState, seat: int, steps: int) -> int:
    """The survivors that so many steps of the gauge would cost."""
    tribe = public.tribes[seat]
    return max(0, min(tribe.survivors, tribe.gauge + steps - public.content.shelter.gauge))


def next_round(public: PublicState) -> PublicState:
    """The same table a round later, for asking about the next wave."""
    return replace(public, round=public.round + 1)


def forecast(public: PublicState, seat: int) -> Forecast:
    owed = supplies_owed(public, seat)
    meal = servings(public, seat, owed)
    fed = public.tribes[seat].copy()
    anywhere = 0
    for place in (place for place, token in zip(owed, meal, strict=True) if token == NOTHING):
        if place is None:
            anywhere += 1
        elif fed.living_in(place):
            fed.house(place, -1)
    left = max(0, fed.survivors - anywhere)
    fed.airlock = min(fed.airlock, left)  # The airlock bears what the rooms cannot.
    after = replace(public, tribes=[*public.tribes[:seat], fed, *public.tribes[seat + 1 :]])
    strength, stopped = wave(after, seat), blocked(after, seat)
    return Forecast(
        *rations(public, seat, owed),
        starved=public.tribes[seat].survivors - left,
        wave=strength,
        blocked=stopped,
        radiation=strength - stopped + sum(tap_radiation(public, seat, token) for token in set(meal)),
    )

"""How well the heroes stand for the next Day."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from statistics import fmean

from game.ai.outlive.point_values import PointValues
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.content import Content
from game.rules.outlive.day.hunting import base_meat
from game.rules.outlive.state import PublicState

CACHE_SIZE = 4096
USUAL_KILLS = 2
"""How many of a species a tribe usually kills."""
HUNT_SHARE = 0.8
"""The share of a hunter's actions that can usually go on meat."""

MeatRates = tuple[tuple[str, float], ...]
"""The meat that an action brings at each hunting ground."""


def meat_rates(public: PublicState, seat: int) -> MeatRates:
    """Halfway between the prey on show and the usual prey, since it may be gone by tomorrow."""
    content, usual = public.content, _usual_meat_rate(public.content)
    return tuple(
        [
            (ground, (usual + base_meat(public, seat, prey) / content.prey[prey].strength) / 2)
            for ground in content.grounds
            if (prey := public.sites[ground].prey)
        ]
    )


def _usual_meat_rate(content: Content) -> float:
    common = [tile for tile in content.prey.values() if tile.copies and not tile.expansion]
    return fmean([fmean(tile.meat[:USUAL_KILLS]) / tile.strength for tile in common]) if common else 0.0


def usual_supplies(values: PointValues) -> float:
    """What the heroes would bring home on a Day when all went for supplies, and could go anywhere."""
    content = values.content
    rates = tuple((ground, _usual_meat_rate(content)) for ground in content.grounds)
    return max(1.0, _most_supplies(content, [Hero(strength) for strength in content.setup.heroes], rates))


def position_value(values: PointValues, heroes: Sequence[Hero], rates: MeatRates) -> float:
    """The supplies that the heroes could fetch tomorrow, and their choice of locations."""
    return _position_value(values, frozenset([Hero(hero.strength, hero.at) for hero in heroes]), rates)


@lru_cache(CACHE_SIZE)
def _position_value(values: PointValues, heroes: frozenset[Hero], rates: MeatRates) -> float:
    content, weights = values.content, values.weights
    ordered = sorted(heroes, key=attrgetter("strength"))
    strongest = {
        place: hero.strength for hero in ordered for place in content.walks[hero.at] if place != hero.at
    }
    food_reach = weights.eve_food_reach if values.nights == 1 else weights.food_reach
    return weights.reach * sum(strongest.values()) + food_reach * round(
        _most_supplies(content, ordered, rates), 6
    )


def _most_supplies(content: Content, heroes: Sequence[Hero], rates: MeatRates) -> float:
    """With each hero at a different location. A survivor counts as the supply that would recruit one."""
    best: dict[frozenset[str], float] = {frozenset(): 0.0}
    for hero in heroes:
        yields = _supplies_in_reach(content, hero, dict(rates))
        for taken, supplies in list(best.items()):
            for location, more in yields:
                if location not in taken and supplies + more > best.get(visited := taken | {location}, 0.0):
                    best[visited] = supplies + more
    return max(best.values())


def _supplies_in_reach(content: Content, hero: Hero, rates: dict[str, float]) -> list[tuple[str, float]]:
    yields = []
    for location in content.walks[hero.at]:
        printed = content.location[location]
        supplies = max(
            min(hero.strength, printed.stock[0]) * (printed.resource in SUPPLIES),
            hero.strength * HUNT_SHARE * rates.get(location, 0.0),
            *[slot.cans + slot.survivors for slot in printed.slots if slot.strength <= hero.strength],
        )
        if supplies and location != hero.at:
            yields.append((location, supplies))
    return yields

"""How well the heroes stand for the next Day."""

from operator import attrgetter

from game.ai.outlive.point_values import PointValues
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.tribe import Hero


def position_value(values: PointValues, heroes: tuple[Hero, ...]) -> float:
    """Each location counts for the strongest hero that can walk to it, and those with food count most."""
    content, weights = values.content, values.weights
    strongest: dict[str, int] = {}
    for hero in sorted(heroes, key=attrgetter("strength")):
        for location, steps in content.distances[hero.at].items():
            if steps > content.setup.reach:
                break
            if steps:
                strongest[location] = hero.strength
    points = 0.0
    for location, strength in strongest.items():
        printed = content.location[location]
        feeds = printed.slots or printed.resource in SUPPLIES
        points += strength * (weights.food_reach if feeds else weights.reach)
    return points

"""How well the heroes stand for the next Day."""

from game.ai.outlive.outlook import Outlook
from game.rules.outlive.resources import SUPPLIES
from game.rules.outlive.tribe import Hero


def footing(outlook: Outlook, heroes: tuple[Hero, ...]) -> float:
    """Each location counts for the strongest hero that can walk to it, and those with food count most."""
    content, weights = outlook.content, outlook.weights
    walkers = [(content.distances[hero.at], hero.strength) for hero in heroes]
    points, reach = 0.0, content.setup.reach
    for location, printed in content.location.items():
        strongest = max([strength for steps, strength in walkers if 0 < steps[location] <= reach], default=0)
        points += strongest * (
            weights.food_reach if printed.slots or printed.resource in SUPPLIES else weights.reach
        )
    return points

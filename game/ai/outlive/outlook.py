"""The time that a tribe has left, and the prices that follow from it."""

from math import prod

from msgspec.structs import replace

from game.ai.outlive.weights import Weights
from game.rules.outlive.effects import Hardy
from game.rules.outlive.powers import ready
from game.rules.outlive.resources import AMMUNITION, CAN, MATERIALS, MEAT, SURVIVOR, WATER
from game.rules.outlive.state import Valley
from game.rules.outlive.tribe import Tribe

EVENTS, FEED, RADIATION, RECRUIT, ROOMS, FIX, UPKEEP = range(7)
"""The steps of the Night, in order. By day they all lie ahead."""


class Outlook:
    def __init__(self, valley: Valley, seat: int, weights: Weights) -> None:
        self.valley, self.seat, self.weights = valley, seat, weights
        self.content, self.tribe = valley.content, valley.tribes[seat]
        self.nights = nights = valley.rounds - max(1, valley.round)
        """Those after tonight."""
        self.survivor = weights.survivor if nights else self.content.shelter.survivor_points
        self.upkeep = weights.last_meal + weights.meal * (nights - 1) if nights else 0.0
        """The cost of finding one supply on each of those nights."""
        hardiness = prod(each.divisor for _, each in ready(valley, seat, Hardy))
        self.gauge = (weights.gauge if nights else 1.0) / hardiness
        self.spite = weights.spite / (len(valley.tribes) - 1)
        supply = self.upkeep / nights if nights else weights.last_meal
        self.price: dict[str, float] = {
            **dict.fromkeys((MEAT, WATER, SURVIVOR), supply),
            **dict.fromkeys(MATERIALS, weights.material),
            CAN: weights.can,
            AMMUNITION: weights.ammunition,
        }
        """What it is worth to gain one of these in a later round."""

    def imagine(self, tribe: Tribe) -> Valley:
        """The valley with this in place of the seat's tribe."""
        tribes = self.valley.tribes.copy()
        tribes[self.seat] = tribe
        return replace(self.valley, tribes=tribes)

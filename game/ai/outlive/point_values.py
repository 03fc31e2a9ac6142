"""The time that a tribe has left, and the prices that follow from it."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import prod

from game.ai.outlive.weights import Weights
from game.rules.outlive.components.powers import is_sealed, ready
from game.rules.outlive.components.resources import AMMUNITION, CAN, MATERIALS, MEAT, SURVIVOR, WATER
from game.rules.outlive.components.shelter import gauge_can_fall
from game.rules.outlive.content import Content
from game.rules.outlive.effects import Hardy
from game.rules.outlive.state import PublicState

EVENTS, FEED, RADIATION, RECRUIT, ROOMS, FIX, UPKEEP = range(7)
"""The steps of the Night, in order. By day they all lie ahead."""
CACHED_VALUES = 16
"""How many are remembered, with all that was worked out under them. A round at four seats needs no more."""


@dataclass(frozen=True)
class PointValues:
    """All that prices depend on. It seldom changes in a round, so what is worked out from it is kept."""

    content: Content = field(hash=False)
    weights: Weights
    nights: int
    """Those after tonight."""
    rivals: int
    solo: bool
    strengths: tuple[int, ...]
    rooms: tuple[str, ...]
    unbuilt: int
    irradiated: bool
    sealed: bool
    hardiness: int
    """What the gauge is divided by."""

    @cached_property
    def survivor(self) -> float:
        return self.weights.survivor if self.nights else self.content.shelter.survivor_points

    @cached_property
    def upkeep(self) -> float:
        """The cost of finding one supply on each of the later Nights."""
        return self.weights.last_meal + self.weights.meal * (self.nights - 1) if self.nights else 0.0

    @cached_property
    def gauge(self) -> float:
        return (self.weights.gauge if self.nights else 1.0) / self.hardiness

    @cached_property
    def rival_loss(self) -> float:
        return self.weights.rival_loss / self.rivals

    @cached_property
    def price(self) -> dict[str, float]:
        """What it is worth to gain one of these in a later round."""
        supply = self.upkeep / self.nights if self.nights else self.weights.last_meal
        return {
            **dict.fromkeys((MEAT, WATER, SURVIVOR), supply),
            **dict.fromkeys(MATERIALS, self.weights.material),
            CAN: self.weights.can,
            AMMUNITION: self.weights.ammunition,
        }


def point_values_of(public: PublicState, seat: int, weights: Weights) -> PointValues:
    tribe = public.tribes[seat]
    values = PointValues(
        content=public.content,
        weights=weights,
        nights=public.rounds - max(1, public.round),
        rivals=len(public.tribes) - 1,
        solo=public.horde is not None,
        strengths=tuple([hero.strength for hero in tribe.heroes]),
        rooms=tuple([room.card for room in tribe.rooms]),
        unbuilt=sum([not room.built for room in tribe.rooms]),
        irradiated=gauge_can_fall(public, seat),
        sealed=is_sealed(public, seat),
        hardiness=prod([each.divisor for _, each in ready(public, seat, Hardy)]),
    )
    return _interned(values)


@lru_cache(CACHED_VALUES)
def _interned(values: PointValues) -> PointValues:
    """Equal outlooks share one object, and so its prices."""
    return values

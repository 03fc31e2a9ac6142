"""What a tribe's resources are worth with the rounds that it has left."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import prod

from game.ai.outlive.goal_bonuses import NO_BONUSES, GoalBonuses, goal_bonuses
from game.ai.outlive.weights import Weights
from game.rules.outlive.challenges.changes import Raid
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.powers import is_sealed, ready
from game.rules.outlive.components.resources import AMMUNITION, MATERIALS, SUPPLIES, SURVIVOR
from game.rules.outlive.content import Content
from game.rules.outlive.effects import Hardy
from game.rules.outlive.state import PublicState

EVENTS, FEED, RADIATION, RECRUIT, RECRUITING, ROOMS, FIX, REPAIRS, UPKEEP = range(9)
"""How far the Night has got. By day it all lies ahead.

`RECRUITING` and `REPAIRS` are `RECRUIT` and `FIX` with nobody leaving the airlock first.
"""
CACHED_VALUES = 32
"""How many are kept, with all that was worked out from them. A round at four seats needs no more."""


@dataclass(frozen=True)
class PointValues:
    """All that prices depend on. It seldom changes in a round, so it is the key of the AI's caches."""

    content: Content = field(hash=False)
    weights: Weights
    nights: int
    """Those after tonight."""
    rivals: int
    solo: bool
    rooms: tuple[str, ...]
    sealed: bool
    goals: GoalBonuses
    raid: Raid | None
    hardiness: int
    """What the gauge is divided by."""

    @cached_property
    def survivor(self) -> float:
        return self.content.shelter.survivor_points + self.goals.survivor

    @cached_property
    def gauge(self) -> float:
        return (self.weights.gauge if self.nights else 1.0) / self.hardiness + self.goals.gauge

    @cached_property
    def rival_loss(self) -> float:
        return self.weights.rival_loss / self.rivals

    @cached_property
    def price(self) -> dict[str, float]:
        """What it is worth to gain one of these in a later round."""
        weights = self.weights
        share = weights.eve_share + (1 - weights.eve_share) * min(1, max(0, self.nights - 1) / 2)
        return {
            **dict.fromkeys((*SUPPLIES, SURVIVOR), weights.supply),
            **dict.fromkeys(MATERIALS, weights.material * share),
            AMMUNITION: weights.ammunition * share,
        }

    @cached_property
    def before_the_game(self) -> "PointValues":
        """The same tribe's values with every round still to come."""
        return _interned(replace(self, nights=len(self.content.hardship.waves), sealed=False))

    def room_points(self, full: int) -> float:
        points = self.content.shelter.room_points
        return points[min(full, len(points) - 1)] + self.goals.for_rooms(full)

    def item_points(self, item: str) -> float:
        return self.content.equipment[item].points + self.goals.item + self.goals.card(item)

    @cached_property
    def pair_points(self) -> float:
        return self.content.shelter.pair_points + self.goals.pair

    def event_points(self, event: str) -> float:
        return self.content.event[event].points + self.goals.event + self.goals.card(event)

    def thirst(self, airlock: int) -> int:
        water = self.content.hardship.airlock_water
        return water[max(0, min(airlock, len(water) - 1))]


def point_values_of(
    public: PublicState, seat: int, weights: Weights, *, for_goals: bool = True
) -> PointValues:
    tribe = public.tribes[seat]
    values = PointValues(
        content=public.content,
        weights=weights,
        nights=public.rounds - max(1, public.round),
        rivals=len(public.tribes) - 1,
        solo=public.horde is not None,
        rooms=tuple([room.card for room in tribe.rooms]),
        sealed=is_sealed(public, seat),
        goals=goal_bonuses(public) if for_goals else NO_BONUSES,
        raid=in_force(public, Raid),
        hardiness=prod([each.divisor for _, each in ready(public, seat, Hardy)]),
    )
    return _interned(values)


@lru_cache(CACHED_VALUES)
def _interned(values: PointValues) -> PointValues:
    """Equal values share one object, and so its cached properties."""
    return values

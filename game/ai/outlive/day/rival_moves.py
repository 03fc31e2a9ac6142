"""What the other tribes are likely to do today, and what that means for a move."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.outlive.agent import Agent
from game.ai.outlive.day.hauls import Haul
from game.rules.outlive.components.resources import GOODS, SUPPLIES
from game.rules.outlive.day.movement import destinations
from game.rules.outlive.day.pressure import threats
from game.rules.outlive.state import PublicState

LOST_TO_FIRST_PICK = 0.3
"""The share of a haul that is lost when a rival has had first pick of the prey, the slots or the tiles."""


def pressure_gains(public: PublicState, seat: int, hero: int, location: str) -> dict[int, int]:
    """The tokens that each rival would owe that hero there, as far as it has any."""
    return {
        threat.victim: min(threat.owed, held)
        for threat in threats(public, seat, hero, location)
        if (held := sum([public.tribes[threat.victim].stores[good] for good in GOODS]))
    }


class Visit(NamedTuple):
    """An inactive rival hero that could come to a location."""

    tribe: int
    strength: int
    chance: float
    turns: int
    """How many its tribe has left today."""

    def before(self, wait: int) -> float:
        """The chance that it comes while the seat takes that many other turns."""
        return self.chance * min(1.0, wait / self.turns)

    def after(self, wait: int) -> float:
        return self.chance - self.before(wait)


class Rivals:
    """`wait` is how many of the seat's turns come before the move in question."""

    def __init__(self, agent: Agent) -> None:
        self._values, self._public, self._seat = agent.values, agent.view, agent.seat
        self._visits: dict[str, list[Visit]] = {location: [] for location in agent.content.location}
        for rival in range(len(self._public.tribes)):
            for location, visit in self._visits_by(rival) if rival != agent.seat else ():
                self._visits[location].append(visit)

    def _visits_by(self, rival: int) -> Iterator[tuple[str, Visit]]:
        """Each hero is as likely to go one way as another, but a tribe visits a location only once."""
        tribe = self._public.tribes[rival]
        reach = {hero: destinations(self._public, rival, hero) for hero in tribe.inactive}
        ways = [(hero, location, 1 / len(each)) for hero, each in reach.items() for location in each]
        crowd = dict.fromkeys(self._visits, 0.0)
        for _, location, chance in ways:
            crowd[location] += chance
        for hero, location, chance in ways:
            yield (
                location,
                Visit(rival, tribe.heroes[hero].strength, chance / max(1, crowd[location]), len(reach)),
            )

    def standing(self, hero: int, location: str, wait: int) -> float:
        """The points in being there: pressure given, less pressure to come, and being first aboard."""
        values, public, weights = self._values, self._public, self._values.weights
        strength = public.tribes[self._seat].heroes[hero].strength
        taken = sum(pressure_gains(public, self._seat, hero, location).values())
        risked = sum(
            visit.after(wait) * max(0, visit.strength - strength) for visit in self._visits[location]
        )
        points = (taken * weights.pressure_gain - risked * weights.pressure_risk) * (1 + values.rival_loss)
        if values.content.location[location].slots and public.first_aboard is None and public.horde is None:
            points += weights.first_player / (1 + wait)
        return points

    def forestalled(self, location: str, haul: Haul, wait: int) -> float:
        """The share of the haul that rivals are likely to take first."""
        stock, wanted = self._public.sites[location].stock, self._from_stock(location, haul)
        lost = sum(
            visit.before(wait)
            * (min(1, max(0, wanted + visit.strength - stock) / wanted) if wanted else LOST_TO_FIRST_PICK)
            for visit in self._visits[location]
        )
        return min(1.0, self._values.weights.rival_first * lost)

    def denied(self, location: str, haul: Haul, wait: int) -> float:
        """The points in leaving too little of the stock for the rivals who come later."""
        values, taken = self._values, self._from_stock(location, haul)
        if not (taken and self._visits[location]):
            return 0.0
        left = self._public.sites[location].stock - taken
        missed = sum(
            visit.after(wait) * min(taken, max(0, visit.strength - left)) for visit in self._visits[location]
        )
        if self._public.horde is not None and values.content.location[location].resource in SUPPLIES:
            # The Horde's supplies become survivors, and the later they come the fewer go on feeding them.
            return missed * values.content.horde.survivor_points / (1 + values.nights)
        return missed * values.rival_loss

    def _from_stock(self, location: str, haul: Haul) -> int:
        resource = self._values.content.location[location].resource
        return sum(amount for token, amount in haul.tokens if token == resource and amount > 0)

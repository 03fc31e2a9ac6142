"""What the other tribes are likely to do today, and what that means for a move."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.outlive.chief import Chief
from game.ai.outlive.hauls import Haul
from game.rules.outlive.movement import destinations
from game.rules.outlive.pressure import threats
from game.rules.outlive.resources import GOODS, SUPPLIES
from game.rules.outlive.state import Valley

SPOILED = 0.3
"""The share of a haul that is lost when a rival has had first pick of the prey, the slots or the tiles."""


def extorted(valley: Valley, seat: int, hero: int, location: str) -> dict[int, int]:
    """The tokens that each rival would owe that hero there, as far as it has any."""
    return {
        threat.victim: min(threat.owed, held)
        for threat in threats(valley, seat, hero, location)
        if (held := sum([valley.tribes[threat.victim].stores[good] for good in GOODS]))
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

    def __init__(self, me: Chief) -> None:
        self._outlook, self._valley, self._seat = me.outlook, me.view, me.seat
        self._visits: dict[str, list[Visit]] = {location: [] for location in me.content.location}
        for rival in range(len(self._valley.tribes)):
            for location, visit in self._visits_by(rival) if rival != me.seat else ():
                self._visits[location].append(visit)

    def _visits_by(self, rival: int) -> Iterator[tuple[str, Visit]]:
        """Each hero is as likely to go one way as another, but a tribe visits a location only once."""
        tribe = self._valley.tribes[rival]
        reach = {hero: destinations(self._valley, rival, hero) for hero in tribe.inactive}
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
        outlook, valley, weights = self._outlook, self._valley, self._outlook.weights
        strength = valley.tribes[self._seat].heroes[hero].strength
        taken = sum(extorted(valley, self._seat, hero, location).values())
        risked = sum(
            visit.after(wait) * max(0, visit.strength - strength) for visit in self._visits[location]
        )
        points = (taken * weights.bullying - risked * weights.wariness) * (1 + outlook.spite)
        if outlook.content.location[location].slots and valley.first_aboard is None and valley.horde is None:
            points += weights.first_player / (1 + wait)
        return points

    def forestalled(self, location: str, haul: Haul, wait: int) -> float:
        """The share of the haul that rivals are likely to take first."""
        stock, wanted = self._valley.sites[location].stock, self._from_stock(location, haul)
        lost = sum(
            visit.before(wait)
            * (min(1, max(0, wanted + visit.strength - stock) / wanted) if wanted else SPOILED)
            for visit in self._visits[location]
        )
        return min(1.0, self._outlook.weights.haste * lost)

    def denied(self, location: str, haul: Haul, wait: int) -> float:
        """The points in leaving too little of the stock for the rivals who come later."""
        outlook, taken = self._outlook, self._from_stock(location, haul)
        if not (taken and self._visits[location]):
            return 0.0
        left = self._valley.sites[location].stock - taken
        missed = sum(
            visit.after(wait) * min(taken, max(0, visit.strength - left)) for visit in self._visits[location]
        )
        if self._valley.horde is not None and outlook.content.location[location].resource in SUPPLIES:
            # The Horde's supplies become survivors, and the later they come the fewer go on feeding them.
            return missed * outlook.content.horde.survivor_points / (1 + outlook.nights)
        return missed * outlook.spite

    def _from_stock(self, location: str, haul: Haul) -> int:
        resource = self._outlook.content.location[location].resource
        return sum(amount for token, amount in haul.tokens if token == resource and amount > 0)

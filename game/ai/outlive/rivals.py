"""What the other tribes are likely to do today, and what that means for a move."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.outlive.hauls import Haul
from game.ai.outlive.outlook import Outlook
from game.rules.outlive.movement import destinations
from game.rules.outlive.pressure import threats
from game.rules.outlive.resources import GOODS, SUPPLIES

SPOILED = 0.3
"""The share of a haul that is lost when a rival has had first pick of the prey, the slots or the tiles."""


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

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._valley = outlook, outlook.valley
        self._visits: dict[str, list[Visit]] = {location: [] for location in outlook.content.location}
        for rival in range(len(self._valley.tribes)):
            for location, visit in self._visits_by(rival) if rival != outlook.seat else ():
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
        strength = outlook.tribe.heroes[hero].strength
        taken = sum(
            min(threat.owed, sum(valley.tribes[threat.victim].stores[good] for good in GOODS))
            for threat in threats(valley, outlook.seat, hero, location)
        )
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

"""What the other tribes' likely moves mean for one of the seat's: pressure, lost hauls and lost events."""

from collections.abc import Iterable
from functools import cache

from game.ai.outlive.day.rival_visits import Visit
from game.ai.outlive.point_values import PointValues
from game.rules.outlive.challenges.changes import Ambush, Contagion, Pillage
from game.rules.outlive.challenges.horde_twists import contagion
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import GOODS, SUPPLIES
from game.rules.outlive.day.pressure import threats
from game.rules.outlive.effects import Armour
from game.rules.outlive.payments.prices import lacking
from game.rules.outlive.state import PublicState

LOST_TO_FIRST_PICK = 0.3
"""The share of a haul that is lost when a rival has had first pick of the prey, the slots or the tiles."""
UNCONTESTED = 0.95
"""The odds of getting an event that the tribe can pay for. Short of 1, so that it solves without delay."""
CONTESTED = 0.1
"""The same when a tribe earlier in the order can pay for it too."""
PURPOSE = 2.0
"""How much likelier a seat is to make a move that pays for an event than any other."""
RIVAL_MATERIAL = 0.3
"""What a material or ammunition is worth to a rival, apart from the events on show."""
PILLAGE = 1.4
"""How much more pressure costs when the attacker picks what it takes."""
ODDS_STEPS = 8
"""Odds are rounded to this many steps, so that cached estimates are met again."""


def pressure_gains(public: PublicState, seat: int, hero: int, location: str) -> dict[int, int]:
    """The tokens that each rival would owe that hero there, as far as it has any."""
    return {
        threat.victim: min(threat.owed, held)
        for threat in threats(public, seat, hero, location)
        if (held := sum([public.tribes[threat.victim].stores[good] for good in GOODS]))
    }


def rival_worth(public: PublicState, values: PointValues, rival: int, stores: dict[str, int]) -> float:
    """The points that a rival would make of these stores."""
    content, left, worth = public.content, stores.copy(), 0.0
    for card in sorted(public.crises, key=lambda card: -content.event[card].points):
        if not lacking(left, content.costs[card]):
            # An event that it cannot pay for tonight may still be its own on a later Night.
            worth += content.event[card].points * (2 / 3 if values.nights else 1) + values.goals.horde_event
            for token in content.costs[card]:
                left[token] -= 1
    supplies = sum([left[supply] for supply in SUPPLIES])
    supply = horde_supply(values) if rival == public.horde else values.weights.supply
    return worth + supplies * supply + (sum(left.values()) - supplies) * RIVAL_MATERIAL


def horde_supply(values: PointValues) -> float:
    """A supply becomes a survivor, and each later meal costs the Horde a share of its survivors."""
    horde = values.content.horde
    points = horde.survivor_points + values.goals.horde_survivor
    return points * (1 - 1 / horde.fed_by_a_supply) ** values.nights


def event_odds(public: PublicState, seat: int, visits: Iterable[Visit] = ()) -> tuple[float, ...]:
    """For each unsolved event, the chance that no tribe that solves before this one takes it."""
    lead = public.turn if public.step == "events" and public.turn is not None else public.next_first
    tribes = len(public.tribes)
    earlier = [rival for rival in range(tribes) if (rival - lead) % tribes < (seat - lead) % tribes]
    visits, odds = [visit for visit in visits if visit.tribe in earlier], []
    for card in public.crises:
        cost = public.content.costs[card]
        taken = float(any(not lacking(public.tribes[rival].stores, cost) for rival in earlier))
        for visit in () if taken else visits:
            if not lacking(visit.stores, cost):
                taken += visit.chance * _share_of_the_day(public, visit)
        taken = round(min(1.0, taken) * ODDS_STEPS) / ODDS_STEPS
        odds.append(UNCONTESTED + taken * (CONTESTED - UNCONTESTED))
    return tuple(odds)


def _share_of_the_day(public: PublicState, visit: Visit) -> float:
    """A played-out Day has a visit for each of its turns, all with the same stores."""
    if visit.tribe != public.horde:
        return PURPOSE
    return len(visit.turns) / len(public.tribes[visit.tribe].inactive)


class Rivals:
    """`wait` is how many of the seat's turns come before the move in question."""

    def __init__(self, public: PublicState, seat: int, values: PointValues, visits: Iterable[Visit]) -> None:
        self._values, self._public, self._seat = values, public, seat
        self._visits: dict[str, list[Visit]] = {location: [] for location in public.sites}
        for visit in visits:
            self._visits[visit.location].append(visit)
        self._armour = sum(armour.pressure for _, armour in ready(public, seat, Armour))
        self._ambush = in_force(public, Ambush) is not None
        self._contagion = rule.steps if (rule := in_force(public, Contagion)) else 0
        self._risk = values.weights.pressure_risk * (PILLAGE if in_force(public, Pillage) else 1)
        self.standing = cache(self._standing)
        self.forestalled = cache(self._forestalled)
        self.denied = cache(self._denied)

    def _standing(self, hero: int, location: str, wait: int) -> float:
        """The points in being there: pressure given, less pressure and contagion, and being first aboard."""
        values, public, weights = self._values, self._public, self._values.weights
        waiting, visits = public.tribes[self._seat].heroes[hero], self._visits[location]
        taken = sum(pressure_gains(public, self._seat, hero, location).values())
        exposed = [(visit.after(wait), visit) for visit in visits]
        if self._ambush and waiting.at:
            exposed += [(visit.before(wait), visit) for visit in self._visits[waiting.at]]
        risked = sum(
            chance * max(0, visit.strength - waiting.strength - self._armour) for chance, visit in exposed
        )
        points = (taken * weights.pressure_gain - risked * self._risk) * (1 + values.rival_loss)
        if self._contagion:
            later = self._contagion * sum(visit.before(wait) for visit in visits)
            points -= (contagion(public, self._seat, location) + later) * values.gauge
        if values.content.location[location].slots and public.first_aboard is None and public.horde is None:
            points += weights.first_player / (1 + wait)
        return points

    def _forestalled(self, location: str, wanted: int, wait: int) -> float:
        """The share of a haul that rivals are likely to take first. It has `wanted` from the stock."""
        stock = self._public.sites[location].stock
        lost = sum(
            visit.before(wait)
            * (min(1, max(0, wanted + visit.taken - stock) / wanted) if wanted else LOST_TO_FIRST_PICK)
            for visit in self._visits[location]
        )
        return min(1.0, self._values.weights.rival_first * lost)

    def _denied(self, location: str, taken: int, wait: int) -> float:
        """The points in leaving too little of the stock for the rivals who come later."""
        public, values, points = self._public, self._values, 0.0
        resource, left = values.content.location[location].resource, public.sites[location].stock - taken
        for visit in self._visits[location]:
            if resource and visit.taken > left and (chance := visit.after(wait)):
                poorer = visit.stores | {resource: max(0, visit.stores[resource] - visit.taken + left)}
                points += chance * rival_worth(public, values, visit.tribe, visit.stores)
                points -= chance * rival_worth(public, values, visit.tribe, poorer)
        return points * values.weights.denial / values.rivals

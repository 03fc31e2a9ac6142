"""Planning the Day: which hero goes where, in what order, and what it does there."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.hauls import Haul, Scavenger, carried_home
from game.ai.outlive.rivals import Rivals
from game.ai.outlive.works import HARDWARE
from game.rules.outlive.actions import Move
from game.rules.outlive.movement import allowance, destinations, gifts, stride_needed
from game.rules.outlive.state import Outing
from game.rules.outlive.tribe import Hero, Tribe

LOOSE_END = 0.1
"""On the last Day, a material in store for each hero that could still make something of it."""


class Leg(NamedTuple):
    move: Move
    haul: Haul


class Route(NamedTuple):
    """The first few of the moves that are left today."""

    legs: tuple[Leg, ...]
    tribe: Tribe
    """As they would leave it."""
    worth: float
    """Of that tribe."""
    asides: float = 0.0
    """Points that the tribe does not show, such as those from pressure."""


class Planner:
    def __init__(self, me: Chief) -> None:
        self._me = me
        self._scavenger = Scavenger(me)
        self._rivals = rivals = Rivals(me.outlook)
        self._hauls = cache(self._hauls_at)
        self._standing = cache(rivals.standing)
        self._footing = cache(partial(footing, me.outlook))
        self._gifts = cache(partial(gifts, me.view, me.seat))
        self._actions = [allowance(me.view, me.seat, hero) for hero in range(len(me.tribe.heroes))]

    def best_move(self) -> Leg:
        me = self._me
        start = Route((), me.tribe, me.appraisal.worth(me.tribe))
        return self._best(list(self._onward(start)), me.level.routes).legs[0]

    def best_haul(self, outing: Outing) -> Haul:
        """For the hero that is out now."""
        routes = self._finishes(self._me.tribe, outing)
        if len({route.legs[0].haul.first for route in routes}) == 1:
            return routes[0].legs[0].haul
        return self._best(routes, self._me.level.routes // 2).legs[0].haul

    def outing_worth(self, tribe: Tribe, outing: Outing) -> float:
        """The tribe's worth once its hero has made the most of the actions that are left."""
        return max(map(self._promise, self._finishes(tribe, outing)))

    def _finishes(self, tribe: Tribe, outing: Outing) -> list[Route]:
        start, move = Route((), tribe, 0.0), Move(outing.hero, outing.location)
        return list(self._ends(start, tribe, move, self._scavenger.hauls(outing), 0.0))

    def _best(self, routes: list[Route], width: int) -> Route:
        """A beam search: only the `width` most promising routes are followed any further."""
        for _ in routes[0].tribe.inactive if width else ():
            kept: dict[object, Route] = {}
            for route in sorted(routes, key=self._promise, reverse=True):
                kept.setdefault(frozenset(route.legs), route)
                if len(kept) == width:
                    break
            routes = [longer for route in kept.values() for longer in self._onward(route)] or routes
        return self._me.favourite(routes, self._promise)

    def _promise(self, route: Route) -> float:
        outlook, tribe = self._me.outlook, route.tribe
        idle = tribe.inactive
        points = (
            route.worth + route.asides + outlook.weights.action * sum([self._actions[hero] for hero in idle])
        )
        if outlook.nights:
            return points + self._footing(tribe.heroes)
        return points + LOOSE_END * len(idle) * sum(tribe.stores[kind] for kind in HARDWARE)

    def _onward(self, route: Route) -> Iterator[Route]:
        seat, valley = self._me.seat, self._me.outlook.imagine(route.tribe)
        for hero in route.tribe.inactive:
            for location in destinations(valley, seat, hero):
                free = [(card, gift) for card, gift in self._gifts(location) if card not in route.tribe.used]
                arrived = carried_home(
                    valley, route.tribe, Haul(tokens=tuple((each.gain, each.amount) for _, each in free))
                )
                assert arrived is not None
                arrived.set_hero(hero, Hero(arrived.heroes[hero].strength, location, active=True))
                arrived.used += (*dict(free), *filter(None, (stride_needed(valley, seat, hero, location),)))
                standing = self._standing(hero, location, len(route.legs))
                yield from self._ends(
                    route, arrived, Move(hero, location), self._hauls(hero, location), standing
                )

    def _ends(
        self, route: Route, arrived: Tribe, move: Move, hauls: Iterable[Haul], standing: float
    ) -> Iterator[Route]:
        """The route extended by each haul that the tribe can pay for."""
        me, wait = self._me, len(route.legs)
        for haul in hauls:
            if tribe := carried_home(me.view, arrived, haul):
                worth = me.appraisal.worth(tribe)
                asides = route.asides + standing + haul.extra + self._rivals.denied(move.to, haul, wait)
                if wait:
                    gain = max(0.0, worth - route.worth + haul.extra)
                    asides -= gain * self._rivals.forestalled(move.to, haul, wait)
                yield Route((*route.legs, Leg(move, haul)), tribe, worth, asides)

    def _hauls_at(self, hero: int, location: str) -> list[Haul]:
        return self._scavenger.hauls(Outing(self._me.seat, hero, location, self._actions[hero]))

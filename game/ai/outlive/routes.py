"""Planning the Day: which hero goes where, in what order, and what it does there."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.ai.outlive.appraisal import imagine
from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.hauls import Haul, Scavenger, carried_home
from game.ai.outlive.rivals import Rivals
from game.ai.outlive.works import HARDWARE
from game.rules.outlive.actions import Move
from game.rules.outlive.movement import allowance, destinations, gifts, stride_needed
from game.rules.outlive.state import Outing, Valley
from game.rules.outlive.tribe import Hero, Tribe

LOOSE_END = 0.1
"""On the last Day, a material in store for each hero that could still make something of it."""
PROMISE = attrgetter("promise")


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
    promise: float = 0.0
    """Those two, with what the idle heroes may yet bring and how all stand for tomorrow."""


class Planner:
    def __init__(self, me: Chief) -> None:
        self._me = me
        self._scavenger, self._rivals = Scavenger(me), Rivals(me)
        self._actions = [allowance(me.view, me.seat, hero) for hero in range(len(me.tribe.heroes))]
        self._start = Route((), me.tribe, me.appraisal.worth(me.tribe))
        self._hauls: dict[tuple[int, str], list[Haul]] = {}
        self._standings: dict[tuple[Move, int], float] = {}
        self._stances: dict[tuple[Hero, ...], tuple[float, int]] = {}

    def moves(self) -> list[Route]:
        """Each single move, with each of its hauls."""
        return list(self._onward(self._start))

    def plans(self) -> list[Route]:
        """For each first move that is worth a thought, a route for the whole Day. The best comes first."""
        width = self._me.level.routes
        routes = _distinct(self._widen(self.moves(), width), width)
        reordered = (
            self._follow((leg, *route.legs[:index], *route.legs[index + 1 :]))
            for route in routes
            for index, leg in enumerate(route.legs)
        )
        best: dict[Move, Route] = {}
        for route in sorted(filter(None, reordered), key=PROMISE, reverse=True):
            best.setdefault(route.legs[0].move, route)
        return list(best.values())

    def best_outing(self, outing: Outing) -> Route:
        """The route that begins with the best haul for the hero that is out now."""
        routes = self._finishes(self._me.tribe, outing)
        if len({route.legs[0].haul.first for route in routes}) == 1:
            return max(routes, key=PROMISE)
        return self._me.favourite(self._widen(routes, self._me.level.routes // 2), PROMISE)

    def outing_worth(self, tribe: Tribe, outing: Outing) -> float:
        """The tribe's worth once its hero has made the most of the actions that are left."""
        return max(route.promise for route in self._finishes(tribe, outing))

    def _finishes(self, tribe: Tribe, outing: Outing) -> list[Route]:
        start, move = Route((), tribe, 0.0), Move(outing.hero, outing.location)
        return list(self._ends(start, tribe, move, self._scavenger.hauls(outing), 0.0))

    def _widen(self, routes: list[Route], width: int) -> list[Route]:
        """A beam search: only the `width` most promising routes are followed any further."""
        for _ in routes[0].tribe.inactive if width else ():
            routes = [longer for each in _distinct(routes, width) for longer in self._onward(each)] or routes
        return routes

    def _follow(self, legs: Sequence[Leg]) -> Route | None:
        """`None` if the legs cannot be taken in that order."""
        route: Route | None = self._start
        for move, haul in legs:
            if route is None:
                break
            valley = imagine(self._me.view, self._me.seat, route.tribe)
            if move.to not in destinations(valley, self._me.seat, move.hero):
                return None
            route = next(self._visit(route, valley, move, (haul,)), None)
        return route

    def _onward(self, route: Route) -> Iterator[Route]:
        seat = self._me.seat
        valley = imagine(self._me.view, seat, route.tribe)
        for hero in route.tribe.inactive:
            for location in destinations(valley, seat, hero):
                key = route.tribe.heroes[hero].strength, location
                if key not in self._hauls:
                    self._hauls[key] = self._scavenger.hauls(
                        Outing(seat, hero, location, self._actions[hero])
                    )
                yield from self._visit(route, valley, Move(hero, location), self._hauls[key])

    def _visit(self, route: Route, valley: Valley, move: Move, hauls: Iterable[Haul]) -> Iterator[Route]:
        seat, hero, location = self._me.seat, move.hero, move.to
        arrived = route.tribe.copy()
        for card, gift in gifts(valley, seat, location):
            arrived = carried_home(valley, arrived, Haul(tokens=((gift.gain, gift.amount),))) or arrived
            arrived.used += (card,)
        if stride := stride_needed(valley, seat, hero, location):
            arrived.used += (stride,)
        arrived.set_hero(hero, Hero(arrived.heroes[hero].strength, location, active=True))
        if (key := (move, len(route.legs))) not in self._standings:
            self._standings[key] = self._rivals.standing(hero, location, len(route.legs))
        return self._ends(route, arrived, move, hauls, self._standings[key])

    def _ends(
        self, route: Route, arrived: Tribe, move: Move, hauls: Iterable[Haul], standing: float
    ) -> Iterator[Route]:
        """The route extended by each haul that the tribe can pay for."""
        me, wait = self._me, len(route.legs)
        stance, idle = self._stance(arrived)
        for haul in hauls:
            if tribe := carried_home(me.view, arrived, haul):
                worth = me.appraisal.worth(tribe)
                asides = route.asides + standing + haul.extra + self._rivals.denied(move.to, haul, wait)
                if wait and (gain := worth - route.worth + haul.extra) > 0:
                    asides -= gain * self._rivals.forestalled(move.to, haul, wait)
                promise = worth + asides + stance
                if idle and not me.outlook.nights:
                    promise += LOOSE_END * idle * sum([tribe.stores[kind] for kind in HARDWARE])
                yield Route((*route.legs, Leg(move, haul)), tribe, worth, asides, promise)

    def _stance(self, tribe: Tribe) -> tuple[float, int]:
        """The points in the idle heroes' actions and in where all stand, and how many are idle."""
        if (known := self._stances.get(tribe.heroes)) is None:
            outlook, idle = self._me.outlook, tribe.inactive
            points = outlook.weights.action * sum([self._actions[hero] for hero in idle])
            points += footing(outlook, tribe.heroes) if outlook.nights else 0.0
            known = self._stances[tribe.heroes] = points, len(idle)
        return known


def _distinct(routes: Iterable[Route], most: int) -> list[Route]:
    """The most promising, each in the best order of its legs."""
    kept: dict[frozenset[Leg], Route] = {}
    for route in sorted(routes, key=PROMISE, reverse=True):
        kept.setdefault(frozenset(route.legs), route)
        if len(kept) == most:
            break
    return list(kept.values())

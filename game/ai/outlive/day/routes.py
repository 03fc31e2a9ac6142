"""Planning the Day: which hero goes where, in what order, and what it does there."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.ai.outlive.agent import Agent
from game.ai.outlive.appraisal import with_tribe
from game.ai.outlive.day.hauls import Haul, HaulLister, with_haul
from game.ai.outlive.day.hero_positions import meat_rates, position_value
from game.ai.outlive.day.rival_moves import Rivals
from game.ai.outlive.night.materials_plan import HARDWARE
from game.rules.outlive.actions import Move
from game.rules.outlive.components.tribe import Hero, Tribe
from game.rules.outlive.day.movement import action_count, arrival_bonuses, destinations, stride_needed
from game.rules.outlive.state import Outing, PublicState

LAST_DAY_MATERIAL = 0.1
"""On the last Day, a material in store for each hero that could still make something of it."""
BY_ESTIMATE = attrgetter("estimate")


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
    side_points: float = 0.0
    """Points that the tribe does not show, such as those from pressure."""
    estimate: float = 0.0
    """Those two, with what the idle heroes may yet bring and how all stand for tomorrow."""


class Planner:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._haul_lister, self._rivals = (
            HaulLister(agent),
            Rivals(agent.view, agent.seat, agent.values, agent.visits),
        )
        self._meat_rates = meat_rates(agent.view, agent.seat)
        self._actions = [
            action_count(agent.view, agent.seat, hero) for hero in range(len(agent.tribe.heroes))
        ]
        self._start = Route((), agent.tribe, agent.appraisal.worth(agent.tribe))
        self._hauls: dict[tuple[int, str], list[Haul]] = {}
        self._heroes_worths: dict[tuple[Hero, ...], tuple[float, int]] = {}

    def moves(self) -> list[Route]:
        """Each single move, with each of its hauls."""
        return list(self._onward(self._start))

    def plans(self) -> list[Route]:
        """For each of the better first moves, a route for the whole Day. The best comes first."""
        width = self._agent.level.routes
        routes = _distinct(self._widen(self.moves(), width), width)
        reordered = (
            self._follow((leg, *route.legs[:index], *route.legs[index + 1 :]))
            for route in routes
            for index, leg in enumerate(route.legs)
        )
        best: dict[Move, Route] = {}
        for route in sorted(filter(None, reordered), key=BY_ESTIMATE, reverse=True):
            best.setdefault(route.legs[0].move, route)
        return list(best.values())

    def best_outing(self, outing: Outing) -> Route:
        """The route that begins with the best haul for the hero that is out now."""
        routes = self._finishes(self._agent.tribe, outing)
        if len({route.legs[0].haul.first for route in routes}) == 1:
            return max(routes, key=BY_ESTIMATE)
        return self._agent.best_with_noise(self._widen(routes, self._agent.level.routes // 2), BY_ESTIMATE)

    def outing_worth(self, tribe: Tribe, outing: Outing) -> float:
        """The tribe's worth once its hero has made the most of the actions that are left."""
        return max(route.estimate for route in self._finishes(tribe, outing))

    def _finishes(self, tribe: Tribe, outing: Outing) -> list[Route]:
        start, move = Route((), tribe, 0.0), Move(outing.hero, outing.location)
        return list(self._ends(start, tribe, move, self._haul_lister.hauls(outing), 0.0))

    def _widen(self, routes: list[Route], width: int) -> list[Route]:
        """A beam search: only the `width` best routes are followed any further."""
        for _ in routes[0].tribe.inactive if width else ():
            routes = [longer for each in _distinct(routes, width) for longer in self._onward(each)] or routes
        return routes

    def _follow(self, legs: Sequence[Leg]) -> Route | None:
        """`None` if the legs cannot be taken in that order."""
        route: Route | None = self._start
        for move, haul in legs:
            if route is None:
                break
            public = with_tribe(self._agent.view, self._agent.seat, route.tribe)
            if move.to not in destinations(public, self._agent.seat, move.hero):
                return None
            route = next(self._visit(route, public, move, (haul,)), None)
        return route

    def _onward(self, route: Route) -> Iterator[Route]:
        seat = self._agent.seat
        public = with_tribe(self._agent.view, seat, route.tribe)
        for hero in route.tribe.inactive:
            for location in destinations(public, seat, hero):
                key = route.tribe.heroes[hero].strength, location
                if key not in self._hauls:
                    self._hauls[key] = self._haul_lister.hauls(
                        Outing(seat, hero, location, self._actions[hero])
                    )
                yield from self._visit(route, public, Move(hero, location), self._hauls[key])

    def _visit(self, route: Route, public: PublicState, move: Move, hauls: Iterable[Haul]) -> Iterator[Route]:
        seat, hero, location = self._agent.seat, move.hero, move.to
        arrived = route.tribe.copy()
        for card, gift in arrival_bonuses(public, seat, location):
            arrived = with_haul(public, arrived, Haul(tokens=((gift.gain, gift.amount),))) or arrived
            arrived.used += (card,)
        if stride := stride_needed(public, seat, hero, location):
            arrived.used += (stride,)
        arrived.set_hero(hero, Hero(arrived.heroes[hero].strength, location, active=True))
        return self._ends(route, arrived, move, hauls, self._rivals.standing(hero, location, len(route.legs)))

    def _ends(
        self, route: Route, arrived: Tribe, move: Move, hauls: Iterable[Haul], standing: float
    ) -> Iterator[Route]:
        """The route extended by each haul that the tribe can pay for."""
        agent, wait = self._agent, len(route.legs)
        heroes_worth, idle = self._heroes_worth(arrived)
        resource = agent.content.location[move.to].resource
        for haul in hauls:
            if tribe := with_haul(agent.view, arrived, haul):
                worth, taken = agent.appraisal.worth(tribe), haul.taken(resource)
                side_points = (
                    route.side_points + standing + haul.extra + self._rivals.denied(move.to, taken, wait)
                )
                if wait and (gain := worth - route.worth + haul.extra) > 0:
                    side_points -= gain * self._rivals.forestalled(move.to, taken, wait)
                estimate = worth + side_points + heroes_worth
                if idle and not agent.values.nights:
                    estimate += LAST_DAY_MATERIAL * idle * sum([tribe.stores[kind] for kind in HARDWARE])
                yield Route((*route.legs, Leg(move, haul)), tribe, worth, side_points, estimate)

    def _heroes_worth(self, tribe: Tribe) -> tuple[float, int]:
        """The points in the idle heroes' actions and in where all stand, and how many are idle."""
        if (known := self._heroes_worths.get(tribe.heroes)) is None:
            values, idle = self._agent.values, tribe.inactive
            points = values.weights.action * sum([self._actions[hero] for hero in idle])
            if values.nights:
                points += position_value(values, tribe.heroes, self._meat_rates)
            known = self._heroes_worths[tribe.heroes] = points, len(idle)
        return known


def _distinct(routes: Iterable[Route], most: int) -> list[Route]:
    """The best, each in the best order of its legs."""
    kept: dict[frozenset[Leg], Route] = {}
    for route in sorted(routes, key=BY_ESTIMATE, reverse=True):
        kept.setdefault(frozenset(route.legs), route)
        if len(kept) == most:
            break
    return list(kept.values())

"""How near some cards are to a rescue, and what one more or one fewer would change.

A route is one Survival card for each unmet need, and a Signal. Its promise is the chance of finding every
card that it still lacks. A card is worth the share of all routes' promise that depends on it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import log, prod
from operator import itemgetter
from typing import NamedTuple

from game.ai.out_alive.supply import Supply
from game.core.piles import without
from game.rules.out_alive.content import NEEDS, Cards, Content
from game.rules.out_alive.state import Camp

WaysOut = tuple[tuple[Cards, ...], ...]


class Route(NamedTuple):
    sets: Cards
    cards: Cards
    """All that it takes: the sets, the Signal, their Tools and any cures."""


class _RouteIndex(NamedTuple):
    """Every route, indexed by its demands: a demand is a card and how many copies of it."""

    routes: list[Route]
    demands: list[tuple[str, int]]
    demands_of: list[Callable[[list[float]], Sequence[float]]]
    """For each route, what picks its own out of a list that matches `demands`."""
    users: dict[str, dict[int, list[int]]]
    """For each card and number of copies, the places in `routes` of those that demand it."""


class RescueOdds:
    def __init__(self, ways_out: WaysOut, held: Cards, cures: Cards, supply: Supply) -> None:
        self.held, self._supply = held, supply
        self._route_index = index = _route_index(ways_out, cures)
        odds = [supply.odds(card, number - held.count(card)) for card, number in index.demands]
        self._promises = [prod(demands(odds)) for demands in index.demands_of]
        self.total, self.most = sum(self._promises), max(self._promises)
        self.best = index.routes[self._promises.index(self.most)]

    @cached_property
    def spare(self) -> Cards:
        """The cards that the best route leaves over."""
        return without(self.held, self.best.cards)

    @property
    def missing(self) -> Cards:
        """The cards that the best route lacks."""
        return without(self.best.cards, self.held)

    def gain(self, card: str) -> float:
        return self._change(card, 1)

    def loss(self, card: str) -> float:
        return -self._change(card, -1)

    def _change(self, card: str, copies: int) -> float:
        """The logarithm of the factor by which that many more copies would multiply the promise."""
        factor, odds = 1.0, self._supply.odds
        for number, users in self._route_index.users.get(card, {}).items():
            share = sum(map(self._promises.__getitem__, users)) / self.total
            wanted = number - self.held.count(card)
            factor += share * (odds(card, wanted - copies) / odds(card, wanted) - 1)
        return log(factor)


def rescue_odds_for(content: Content, camp: Camp, hand: Cards, supply: Supply) -> RescueOdds:
    cures = tuple(sorted([tool for card in camp.injuries for tool in content.tools[card]]))
    met = [NEEDS.index(camp.need_of(content, card)) for card in camp.sets]
    ways = tuple(
        tuple([cards for cards in ways if cards[0] not in camp.sets] or ways)
        for step, ways in enumerate(content.ways_out)
        if step not in met
    )
    return _shared(ways, hand, cures, supply)


_shared = lru_cache(maxsize=64)(RescueOdds)
"""Between the trials of a search, most hands stay the same."""


@lru_cache(maxsize=1024)
def _route_index(ways_out: WaysOut, cures: Cards) -> _RouteIndex:
    every = (
        Route(tuple(sorted(cards[0] for cards in picks[:-1])), tuple(sorted(sum(picks, cures))))
        for picks in product(*ways_out)
    )
    routes = [*dict.fromkeys(every)]
    routes = [route for route in routes if len(set(route.sets)) == len(route.sets)] or routes
    wants = [Counter(route.cards).items() for route in routes]
    users: dict[str, dict[int, list[int]]] = {}
    for place, wanted in enumerate(wants):
        for card, number in wanted:
            users.setdefault(card, {}).setdefault(number, []).append(place)
    demands = [(card, number) for card, numbers in users.items() for number in numbers]
    return _RouteIndex(routes, demands, [itemgetter(*map(demands.index, wanted)) for wanted in wants], users)

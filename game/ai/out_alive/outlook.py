"""How near some cards are to a rescue, and what one more or one fewer would change.

A route is one Survival card for each need, and a Signal. Its promise is the chance of finding every card
that it still lacks. A card is worth the share of all routes' promise that depends on it.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from math import comb, log, prod
from typing import NamedTuple

from game.rules.out_alive.content import Cards, Content

_REACH = 0.13
"""The chance of coming by any one copy of a card in the next few turns."""
_LONG_SHOT = 0.02
"""The chance for a card with no copy to be had: it may yet be discarded or reshuffled."""


class Route(NamedTuple):
    sets: Cards
    cards: Counter[str]
    """All that it takes: the sets, the Signal, their Tools and any cures."""


class _Atlas(NamedTuple):
    """Every route, indexed by its demands: a demand is a card and how many copies of it."""

    routes: list[Route]
    demands: list[tuple[str, int]]
    demands_of: list[list[int]]
    """For each route, its places in `demands`."""
    users: dict[str, dict[int, list[int]]]
    """For each card and number of copies, the places in `routes` of those that demand it."""


class Outlook:
    def __init__(self, content: Content, held: Cards, injuries: Cards, supply: Mapping[str, int]) -> None:
        """`held` includes the sets already laid, which can be picked up. `supply` is what may be found."""
        self.held = Counter(held)
        self._supply = supply
        cures = tuple(sorted(tool for card in injuries for tool in content.tools[card]))
        self._atlas = atlas = _atlas(content.ways_out, cures)
        odds = [self._odds(card, number) for card, number in atlas.demands]
        self._promises = [prod(map(odds.__getitem__, demands)) for demands in atlas.demands_of]
        self._total, most = sum(self._promises), max(self._promises)
        self.best = atlas.routes[self._promises.index(most)]
        self.complete = most == 1

    def promise(self, sets: Cards) -> float:
        """Of the routes that use all of `sets`."""
        routes = zip(self._atlas.routes, self._promises, strict=True)
        return sum(promise for route, promise in routes if set(sets) <= set(route.sets))

    def gain(self, card: str) -> float:
        return self._change(card, 1)

    def loss(self, card: str) -> float:
        return -self._change(card, -1)

    def _change(self, card: str, copies: int) -> float:
        """The logarithm of the factor by which that many more copies would multiply the promise."""
        factor = 1.0
        for number, users in self._atlas.users.get(card, {}).items():
            share = sum(map(self._promises.__getitem__, users)) / self._total
            factor += share * (self._odds(card, number - copies) / self._odds(card, number) - 1)
        return log(factor)

    def _odds(self, card: str, number: int) -> float:
        return _chance_of_finding(number - self.held.get(card, 0), self._supply.get(card, 0))


@cache
def _chance_of_finding(wanted: int, copies: int) -> float:
    if wanted <= 0:
        return 1.0
    ways = (comb(copies, n) * _REACH**n * (1 - _REACH) ** (copies - n) for n in range(wanted, copies + 1))
    return max(sum(ways), _LONG_SHOT**wanted)


@lru_cache(maxsize=256)
def _atlas(ways_out: tuple[tuple[Cards, ...], ...], cures: Cards) -> _Atlas:
    routes = [
        Route(tuple(cards[0] for cards in picks[:-1]), Counter(sum(picks, cures)))
        for picks in product(*ways_out)
    ]
    users: dict[str, dict[int, list[int]]] = {}
    for place, route in enumerate(routes):
        for card, number in route.cards.items():
            users.setdefault(card, {}).setdefault(number, []).append(place)
    demands = [(card, number) for card, numbers in users.items() for number in numbers]
    return _Atlas(routes, demands, [[*map(demands.index, route.cards.items())] for route in routes], users)

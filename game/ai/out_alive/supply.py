"""The cards that may still turn up, and the chance of finding them in the next few turns."""

from collections import Counter
from functools import lru_cache
from math import exp, factorial

from game.rules.out_alive.content import Cards
from game.rules.out_alive.state import PublicState

_DRAWS = 8
"""How many of its own draws a player usually looks ahead."""
_LONG_SHOT = 0.03
"""The copies of any card that it expects from rivals' discards in that time."""
_HOPELESS = 1e-9
"""No chance is below this, so that each has a logarithm."""


class Supply:
    def __init__(
        self, soon: Cards, later: Cards = (), late: float = 0, draws: float = _DRAWS, seats: int = 1
    ) -> None:
        """Of each seat's `draws`, the share `late` comes from `later`, and the rest from `soon`."""
        self.soon = Counter(soon)
        self._each_soon = draws * (1 - late) / max(1, len(soon))
        self._later, self._each_later = Counter(later), draws * late / max(draws * seats, len(later))
        self._odds: dict[tuple[str, int], float] = {}

    def odds(self, card: str, wanted: int) -> float:
        """The chance of finding at least that many copies. Finds are taken to be Poisson."""
        if wanted <= 0:
            return 1.0
        if not (odds := self._odds.get((card, wanted))):
            mean = self.soon[card] * self._each_soon + self._later[card] * self._each_later + _LONG_SHOT
            fewer = exp(-mean) * sum(mean**found / factorial(found) for found in range(wanted))
            odds = self._odds[card, wanted] = max(1 - fewer, _HOPELESS)
        return odds


def counted_supply(public: PublicState, unseen: Cards, deck_size: int, draws: float = _DRAWS) -> Supply:
    """For one who counts cards: what the deck may hold, and then the discards once it has run out."""
    seats = len(public.camps)
    late = max(0, 1 - deck_size / (draws * seats))
    return _shared(
        tuple(sorted(public.drawable(unseen))), public.discards if late else (), late, draws, seats
    )


_shared = lru_cache(maxsize=64)(Supply)
"""The states of one search mostly have the same supply, and so can share what was worked out from it."""

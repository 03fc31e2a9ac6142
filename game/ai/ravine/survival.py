"""One player's chance of living until The Rescue, for each number of hearts."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.ai.ravine.forecast import Forecast, Odds
from game.rules.ravine.content import NightCard
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.threat import net_damage
from game.rules.ravine.setup import RESCUE_WINDOW, ordinary_nights
from game.rules.ravine.view import View

HORIZON = 16
"""A longer Night pile is reckoned as this many cards: beyond it, how a player stands today says little."""
LEAN, PLENTY = 0.05, 0.5
"""The chance of gaining a heart on each later day, in bad times and in good."""
FIRELIT = 0.4
"""The share of later nights that will have a fire."""
MADNESS_TOLL = 0.1
"""The share of a player's chances that a Madness card costs."""

Chances = list[float]
"""For each number of hearts, from none up."""


class Exposure(NamedTuple):
    """The chances at dusk of a player who always has cover, and of one who never has."""

    dry: Chances
    wet: Chances


class Survival:
    """Worked backwards from The Rescue, a night at a time. Only tonight goes by the cards that are left."""

    def __init__(self, view: View, forecast: Forecast) -> None:
        self.nights_ahead = min(forecast.nights_ahead, HORIZON)
        deck = tuple(view.content.night[key] for key in ordinary_nights(view.content, view.options))
        later = 1 if view.content.rescue in view.vision else min(view.nights_left - 1, HORIZON)
        self._chances = _at_dusk(tuple(forecast.next_night), deck, later, view.options.heart_tokens)

    def in_lean_and_good_times(self, *, warm: bool) -> list[Exposure]:
        return self._chances[warm]


@lru_cache(maxsize=64)
def _at_dusk(tonight: Odds, deck: tuple[NightCard, ...], later: int, full: int) -> dict[bool, list[Exposure]]:
    def chances(fed: float, *, warm: bool, dry: bool) -> Chances:
        return _before(tonight, _at_dawn(deck, full, fed, dry)[later], warm=warm, dry=dry)

    return {
        warm: [
            Exposure(chances(fed, warm=warm, dry=True), chances(fed, warm=warm, dry=False))
            for fed in (LEAN, PLENTY)
        ]
        for warm in (False, True)
    }


@lru_cache(maxsize=16)
def _at_dawn(deck: tuple[NightCard, ...], full: int, fed: float, dry: bool) -> list[Chances]:
    """For each size of the Night pile, the chances of a player who has just come through a night."""
    tables = [[0.0] + [1.0] * full]
    for left in range(1, HORIZON + 1):
        no_rescue = 1 - 1 / left if left <= RESCUE_WINDOW else 1
        night = [(card, no_rescue / len(deck)) for card in deck]
        lit, dark = (_before(night, tables[-1], warm=warm, dry=dry) for warm in (True, False))
        dusk = [FIRELIT * warm + (1 - FIRELIT) * cold for warm, cold in zip(lit, dark, strict=True)]
        dawn = [0.0] + [(1 - fed) * dusk[h] + fed * dusk[min(h + 1, full)] for h in range(1, full + 1)]
        dawn[MAD_AT] *= 1 - MADNESS_TOLL
        tables.append(dawn)
    return tables


def _before(night: Odds, at_dawn: Chances, *, warm: bool, dry: bool) -> Chances:
    blows: dict[int, float] = defaultdict(float)
    for card, odds in night:
        blows[net_damage(card, warm=warm, dry=dry)] += odds
    rescue, full = 1 - sum(blows.values()), len(at_dawn) - 1
    return [0.0] + [
        rescue
        + sum(odds * at_dawn[min(hearts - lost, full)] for lost, odds in blows.items() if lost < hearts)
        for hearts in range(1, full + 1)
    ]

"""What a forage is likely to be worth to the party."""

from game.ai.ravine.survival import Survival
from game.ai.ravine.survivor import Survivor
from game.ai.ravine.trail import Trail
from game.ai.ravine.worth import MADNESS, camp_cards, relic_worth, ritual_needs, share_under_cover
from game.rules.ravine.content import Food, deck
from game.rules.ravine.day import haul
from game.rules.ravine.view import unseen_forage

# These are tuned together by simulation, with those in `survival`. They are points on one scale.
RESCUED = 6.0
"""The forager lives to be rescued."""
VICTORY = 8.0
"""Somebody does. A night hits everyone alike, so that comes down to the strongest."""
HEART = 0.65
"""A heart, which can always be spent on another day's foraging."""
HEART_NIGHTS = 2.5
"""With fewer nights ahead than this, a heart is good only for surviving."""
KILLED = 3.0
"""An Uh-Oh that takes the forager's last heart."""
MATERIAL = 6.3
"""A material that an unsheltered camp has none of, with `PAYBACK_NIGHTS` ahead."""
GLUT = 1.9
"""This many of a material lying unused halve the worth of the next."""
ROOFED = 2.7
"""A material's worth is divided by one more than this once everyone has cover."""
PAYBACK_NIGHTS = 14.0
TOO_LATE = 1.0
"""With no more nights ahead than this, a material is worth nothing."""
OWN_FOOD = 0.8
"""How much of the food in their own hand a forager counts on."""
SHARED_FOOD = 0.5
"""How much of an even share of the others' food a forager counts on."""
WON_BACK = 0.7
"""The hearts that a teammate who has set out will find, for each one paid."""


class Prospects:
    def __init__(self, me: Survivor) -> None:
        view = me.view
        counted = unseen_forage(view) or view.forage_discards
        self._me = me
        self._trail = Trail(view.content, counted if me.level.counts else deck(view.content.forage))
        self._survival = Survival(me)
        self._larder = _food_to_count_on(me)
        self._heart = HEART * min(1.0, me.forecast.nights_ahead / HEART_NIGHTS)
        self._materials = _materials_a_card(me, self._trail)
        others = (view.players[seat] for seat in view.others(me.seat))
        self._strongest = max(
            (each.hearts + round(WON_BACK * (each.foraging or 0)) for each in others), default=0
        )

    def of_starving(self, stake: int) -> float:
        """The chance of paying every heart and finding no food."""
        me = self._me
        return self._trail.food_in(haul(me.view, me.seat, stake))[0] if stake == me.hearts(me.seat) else 0.0

    def of_paying(self, stake: int) -> float:
        """How well off the party can expect to be at dusk."""
        me = self._me
        cards, left = haul(me.view, me.seat, stake), me.hearts(me.seat) - stake
        fed = sum(odds * self._standing(left + found) for found, odds in self._trail.food_in(cards).items())
        return fed + cards * (self._materials - self._mishaps(left))

    def _standing(self, hearts: int) -> float:
        """The worth of coming home with `hearts`, food found included. With none, the forager is dead."""
        worth = self._heart * (hearts + self._larder)
        if hearts:
            worth += RESCUED * self._survival.chance(hearts + self._larder)
        if best := max(hearts, self._strongest):
            worth += VICTORY * self._survival.chance(best + self._larder)
        return worth

    def _mishaps(self, left: int) -> float:
        """What one card costs in Uh-Ohs, to a forager with `left` hearts on the trail."""
        trail = self._trail
        harm = sum(odds * (hearts if hearts < left else KILLED) for hearts, odds in trail.harm.items())
        return harm + trail.poison * max(0, left - 1) + trail.delirium * MADNESS


def _materials_a_card(me: Survivor, trail: Trail) -> float:
    held = camp_cards(me.view)
    time = min(1.0, max(0.0, me.forecast.nights_ahead - TOO_LATE) / PAYBACK_NIGHTS)
    first = MATERIAL * time / (1 + ROOFED * share_under_cover(me.view))

    def worth(card: str) -> float:
        needed = ritual_needs(me, card)
        return relic_worth(held[card] + 1, needed) if needed else first / (1 + held[card] / GLUT)

    return sum(odds * worth(card) for card, odds in trail.materials.items())


def _food_to_count_on(me: Survivor) -> int:
    def stored(seat: int) -> int:
        return sum(each.hearts for each in map(me.effect, me.view.cards_of(seat)) if isinstance(each, Food))

    others = me.view.others(me.seat)
    return round(OWN_FOOD * stored(me.seat) + SHARED_FOOD * sum(map(stored, others)) / (len(others) + 1))

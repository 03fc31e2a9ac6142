"""The chance of living until The Rescue, for each number of hearts."""

from collections import Counter, defaultdict

from game.ai.ravine.forecast import Odds, blow
from game.ai.ravine.survivor import Survivor
from game.ai.ravine.trail import Spread
from game.ai.ravine.worth import camp_cards, share_under_cover
from game.rules.ravine.content import Fire
from game.rules.ravine.madness import MAD_AT

MOST_HEARTS = 10
"""More than anyone has, because food in hand is counted as hearts."""
HORIZON = 9.0
"""Beyond this many nights, how a player stands today says little."""
FIRELIT = 0.4
"""The share of later nights that will have a fire."""
FED = 0.1
"""The chance of gaining a heart on any later day."""
MADNESS_TOLL = 0.15
"""The share of a player's chances that a Madness card costs."""


class Survival:
    """Worked backwards from The Rescue, a night at a time, for a player who keeps out of trouble."""

    def __init__(self, me: Survivor) -> None:
        forecast, cover = me.forecast, share_under_cover(me.view)
        self._chances = [0.0] + [1.0] * MOST_HEARTS
        later = _blows(forecast.any_night, cover, FIRELIT)
        whole_nights, part = divmod(min(HORIZON, max(0.0, forecast.nights_ahead - 1)), 1)
        self._add_night({damage: odds * part for damage, odds in later.items()})
        for _ in range(int(whole_nights)):
            self._add_night(later)
        self._add_night(_blows(forecast.next_night, cover, float(_expects_fire(me))))

    def chance(self, hearts: int) -> float:
        return self._chances[min(hearts, MOST_HEARTS)]

    def _add_night(self, blows: Spread) -> None:
        """Put one more night before those already reckoned."""
        at_dawn = [
            (1 - FED) * self.chance(left) + FED * self.chance(left + 1) for left in range(MOST_HEARTS + 1)
        ]
        at_dawn[0] = 0.0
        at_dawn[MAD_AT] *= 1 - MADNESS_TOLL
        spared = 1 - sum(blows.values())
        for hearts in range(1, MOST_HEARTS + 1):
            self._chances[hearts] = spared * self._chances[hearts] + sum(
                odds * at_dawn[min(hearts - damage, MOST_HEARTS)]
                for damage, odds in blows.items()
                if damage < hearts
            )


def _blows(nights: Odds, cover: float, fire: float) -> Spread:
    """What a night takes from a player with those chances of cover and of a fire."""
    blows: Spread = defaultdict(float)
    for dry, dry_odds in ((True, cover), (False, 1 - cover)):
        for warm, warm_odds in ((True, fire), (False, 1 - fire)):
            if share := dry_odds * warm_odds:
                for night, odds in nights:
                    blows[blow(night, warm=warm, dry=dry)] += odds * share
    return blows


def _expects_fire(me: Survivor) -> bool:
    view = me.view
    if view.suffers(me.seat, "no-warmth"):
        return False
    recipes = (Counter(card.recipe) for card in view.content.craft.values() if isinstance(card.effect, Fire))
    return view.embers or (not view.fire_banned and any(each <= camp_cards(view) for each in recipes))

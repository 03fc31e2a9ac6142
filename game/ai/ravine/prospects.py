"""What a forage is likely to be worth, from a count of the unseen cards."""

from collections import Counter, defaultdict

from game.ai.ravine.forecast import Odds, blow
from game.ai.ravine.survivor import Survivor
from game.ai.ravine.worth import camp_cards
from game.rules.ravine.content import Cover, Delirium, Fire, Food, Harm, Material, Poison
from game.rules.ravine.day import haul
from game.rules.ravine.madness import MAD_AT
from game.rules.ravine.shelter import places
from game.rules.ravine.view import unseen_forage

# Values are in hearts, tuned by simulation.
DEATH = 5.0
MADNESS = 1.0
MATERIAL = 1.4
"""A material brought to a bare camp, with many nights ahead."""
GLUT = 8.0
"""This many materials lying unused halve the worth of the next."""
ROOFED = 0.3
"""The share of a material's worth that is gone once everyone has cover."""
PAYBACK_NIGHTS = 7.0
"""With fewer nights ahead than this, a material is worth less."""
HEART_NIGHTS = 4.0
"""With fewer nights ahead than this, a heart matters less than being safe tonight."""
TOMORROW = 0.5
"""The weight of the second night's peril, which a day's foraging and feeding may yet avert."""
LARDER = 1.0
"""How much of an even share of the camp's food a forager counts on."""

Spread = dict[int, float]
"""Numbers of hearts, and the chance of each."""


class Prospects:
    def __init__(self, me: Survivor) -> None:
        self._me = me
        view, forecast = me.view, me.forecast
        self._held = camp_cards(view)
        cards = unseen_forage(view) or view.forage_discards
        self._draw = [(me.effect(card), copies / len(cards)) for card, copies in Counter(cards).items()]
        self._cover = self._share_under_cover()
        self._tonight = self._blows(forecast.next_night, warm=self._expects_fire())
        self._tomorrow = self._blows(forecast.any_night, warm=False)

    def of_paying(self, stake: int) -> float:
        """How well off the forager can expect to be at dusk, in hearts."""
        me = self._me
        cards, left = haul(me.view, me.seat, stake), me.hearts(me.seat) - stake
        larder = self._larder()
        fed = sum(
            odds * (self._standing(left + found + larder) if left + found else -DEATH)
            for found, odds in self._food_in(cards).items()
        )
        return fed + cards * self._besides_food(left)

    def _food_in(self, cards: int) -> Spread:
        one: Spread = defaultdict(float)
        for effect, odds in self._draw:
            one[effect.hearts if isinstance(effect, Food) else 0] += odds
        total = {0: 1.0}
        for _ in range(cards if one else 0):
            before, total = total, defaultdict(float)
            for so_far, odds in before.items():
                for hearts, chance in one.items():
                    total[so_far + hearts] += odds * chance
        return total

    def _besides_food(self, left: int) -> float:
        """What one card brings in materials and Uh-Ohs, to a forager with `left` hearts on the trail."""
        total, material = 0.0, self._material()
        for effect, odds in self._draw:
            match effect:
                case Material():
                    total += odds * material
                case Harm(hearts):
                    total -= odds * (hearts if hearts < left else hearts + DEATH)
                case Poison():
                    total -= odds * max(0, left - 1)
                case Delirium():
                    total -= odds * MADNESS
        return total

    def _material(self) -> float:
        me = self._me
        unused = sum(copies for card, copies in self._held.items() if isinstance(me.effect(card), Material))
        time = min(1.0, me.forecast.nights_ahead / PAYBACK_NIGHTS)
        return MATERIAL * time * (1 - ROOFED * self._cover) / (1 + unused / GLUT)

    def _larder(self) -> int:
        me = self._me
        foods = (me.effect(card) for card in self._held.elements())
        stored = sum(food.hearts for food in foods if isinstance(food, Food))
        return round(LARDER * stored / len(me.view.living()))

    def _standing(self, hearts: int) -> float:
        """What it is worth to face the night with `hearts`. Any beyond full health are food in hand."""
        ahead = self._me.forecast.nights_ahead
        tomorrow = TOMORROW * min(1.0, max(0.0, ahead - 1))
        health = min(hearts, self._me.view.full_health(self._me.seat))
        peril = 0.0
        for damage, odds in self._tonight.items():
            left = health - damage
            peril += odds * _peril(left)
            if left > 0:
                later = sum(chance * _peril(left - more) for more, chance in self._tomorrow.items())
                peril += odds * tomorrow * later
        return hearts * min(1.0, ahead / HEART_NIGHTS) - peril

    def _blows(self, nights: Odds, *, warm: bool) -> Spread:
        blows: Spread = defaultdict(float)
        for night, odds in nights:
            blows[blow(night, warm=warm, dry=True)] += odds * self._cover
            blows[blow(night, warm=warm, dry=False)] += odds * (1 - self._cover)
        return blows

    def _share_under_cover(self) -> float:
        view = self._me.view
        gear = map(self._me.effect, self._held.elements())
        room = places(view) + sum(each.people for each in gear if isinstance(each, Cover) and each.reusable)
        return 1.0 if view.cave else min(1.0, room / len(view.living()))

    def _expects_fire(self) -> bool:
        view = self._me.view
        if view.suffers(self._me.seat, "no-warmth"):
            return False
        fires = (card for card in view.content.craft.values() if isinstance(card.effect, Fire))
        return view.embers or (not view.fire_banned and any(Counter(f.recipe) <= self._held for f in fires))


def _peril(hearts: int) -> float:
    """What it costs to end a night with `hearts`."""
    if hearts > MAD_AT:
        return 0.0
    return MADNESS if hearts > 0 else DEATH

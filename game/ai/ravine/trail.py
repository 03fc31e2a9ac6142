"""The odds of what a forager finds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.rules.ravine.content import Content, Delirium, Food, Harm, Material, Poison

Spread = dict[int, float]
"""Numbers of hearts, and the chance of each."""


class Trail:
    """One draw from `cards`. A haul is small beside the deck, so its draws are taken as independent."""

    def __init__(self, content: Content, cards: Sequence[str]) -> None:
        self.materials: dict[str, float] = {}
        self.harm: Spread = defaultdict(float)
        self.poison = self.delirium = 0.0
        self._food: Spread = defaultdict(float)
        for card, copies in Counter(cards).items():
            odds = copies / len(cards)
            match content.effects[card]:
                case Food(hearts):
                    self._food[hearts] += odds
                case Material():
                    self.materials[card] = odds
                case Harm(hearts):
                    self.harm[hearts] += odds
                case Poison():
                    self.poison += odds
                case Delirium():
                    self.delirium += odds
        self._food[0] = 1 - sum(self._food.values())

    def food_in(self, cards: int) -> Spread:
        """The hearts of food in a haul of that many cards."""
        total = {0: 1.0}
        for _ in range(cards):
            before, total = total, defaultdict(float)
            for so_far, odds in before.items():
                for hearts, chance in self._food.items():
                    total[so_far + hearts] += odds * chance
        return total

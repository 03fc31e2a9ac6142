"""The party's hearts and supplies as counts, which a search can copy and update cheaply."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.ai.ravine.forecast import Forecast
from game.ai.ravine.survival import Survival
from game.rules.ravine.content import Basket, Content, Cover, Flare, Food, Harm, Material, Poison, Weapon
from game.rules.ravine.night.shelter import places
from game.rules.ravine.view import View

FLARE_WEAPONS = 2
"""A flare counts as this many weapons."""
LARGEST_RATION = 4
"""A full heal never finds anyone with room for all of it, so no card counts as more hearts than this."""


class CampSummary(Struct):
    """Everything but hearts and Baskets is pooled, on the assumption that teammates share."""

    content: Content
    survival: Survival
    hearts: list[int]
    """By seat. The dead have none."""
    full: list[int]
    baskets: list[int]
    materials: dict[str, int]
    fire: bool
    fire_banned: bool
    cave: bool
    places: int
    food: int = 0
    """The hearts in Forage food, which a night can take."""
    rations: int = 0
    """The hearts in Wreckage food."""
    weapons: int = 0
    lasting_weapons: int = 0
    covers: int = 0
    lasting_covers: int = 0

    @classmethod
    def of(cls, view: View, forecast: Forecast) -> Self:
        seats = range(len(view.players))
        summary = cls(
            view.content,
            Survival(view, forecast),
            hearts=[player.hearts for player in view.players],
            full=[view.full_health(seat) for seat in seats],
            baskets=[0 for _ in seats],
            materials=dict.fromkeys((card for _, recipe in view.content.recipes for card, _ in recipe), 0),
            fire=view.fire or view.embers,
            fire_banned=view.fire_banned,
            cave=view.cave,
            places=places(view),
        )
        for holder in (*seats, None):
            for card in view.cards_of(holder):
                summary._store(card, holder)
        return summary

    def copy(self) -> Self:
        return replace(self, hearts=self.hearts[:], baskets=self.baskets[:], materials=self.materials.copy())

    def living(self) -> int:
        return len(self.hearts) - self.hearts.count(0)

    def exposed(self) -> int:
        """How many players have no lasting cover."""
        return 0 if self.cave else max(0, self.living() - self.places - self.lasting_covers)

    def add_finds(self, seat: int, finds: Iterable[str]) -> None:
        """Apply a forager's cards, after the hearts are paid. Madness and ailments are ignored."""
        hearts, effects = self.hearts[seat], self.content.effects
        starving, killed, best_meal = hearts == 0, False, 0
        for card in finds:
            effect = effects[card]
            if isinstance(effect, Food):
                self.food += effect.hearts
                best_meal = max(best_meal, effect.hearts)
            elif card in self.materials:
                self.materials[card] += 1
            elif isinstance(effect, Harm):
                hearts -= effect.hearts
                killed |= hearts <= 0
            elif isinstance(effect, Poison):
                hearts = min(hearts, 1)
        if starving and not killed:
            hearts = min(best_meal, self.full[seat])
            self.food -= best_meal
        self.hearts[seat] = 0 if killed else hearts

    def use_up(self, card: str) -> None:
        """Take a food out of the stores."""
        self._store(card, None, -1)

    def _store(self, card: str, holder: int | None, copies: int = 1) -> None:
        match self.content.effects[card]:
            case Material() if card in self.materials:
                self.materials[card] += copies
            case Food(hearts) if card in self.content.foods:
                self.food += copies * hearts
            case Food(hearts):
                self.rations += copies * min(hearts, LARGEST_RATION)
            case Basket(cards) if holder is not None:
                self.baskets[holder] = max(self.baskets[holder], cards)
            case Weapon(reusable=True):
                self.lasting_weapons += copies
            case Weapon():
                self.weapons += copies
            case Flare():
                self.weapons += copies * FLARE_WEAPONS
            case Cover(people, reusable=True):
                self.lasting_covers += copies * people
            case Cover(people):
                self.covers += copies * people

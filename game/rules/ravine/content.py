"""The shape of Ravine's cards, and the closed vocabulary of their effects."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core import scenarios
from game.core.content import Source
from game.core.messages import kebab

FEWEST_SEATS, USUAL_SEATS, MOST_SEATS = 3, 4, 6
FEWEST_NIGHTS, MOST_NIGHTS = 4, 41

Count = Annotated[int, Meta(ge=0, le=200)]
Amount = Annotated[int, Meta(ge=1, le=12)]

Condition = Literal[
    "no-foraging",
    "must-forage",
    "copycat",
    "fewer-cards",
    "no-giving",
    "no-receiving",
    "no-crafting",
    "no-weapons",
    "no-shelter",
    "no-warmth",
    "frail",
]
Recipe = tuple[tuple[str, int], ...]
Recovery = Literal["at-once", "dawn", "healed", "never"]
NightKind = Literal["calm", "good", "dread", "disaster", "weather", "animal", "rescue"]
Sky = Literal["clear", "rain", "sleet", "storm", "wind"]


class Effect(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, omit_defaults=True):
    """What a card does."""


class Material(Effect, frozen=True):
    """Does nothing but appear in recipes."""


class Food(Effect, frozen=True):
    hearts: Amount
    divisible: bool = True


class Weapon(Effect, frozen=True):
    """Stops one attack, animal or human, on one player."""

    reusable: bool = False


class Flare(Effect, frozen=True):
    """Stops an animal for everyone, once."""


class Cover(Effect, frozen=True):
    people: Amount
    reusable: bool = False


class Basket(Effect, frozen=True):
    cards: Amount


class Fire(Effect, frozen=True):
    pass


class Shelter(Effect, frozen=True):
    places: Amount


class Ritual(Effect, frozen=True):
    heal: Amount
    revive: Amount


class UhOh(Effect, frozen=True):
    """A Forage card that happens to its finder at once."""


class Nothing(UhOh, frozen=True):
    pass


class Harm(UhOh, frozen=True):
    hearts: Amount
    animal: bool = False


class Poison(UhOh, frozen=True):
    """Health falls to one heart."""


class Delirium(UhOh, frozen=True):
    """Draw a Madness card."""


class Ailment(UhOh, frozen=True):
    """Conditions that last until tomorrow."""

    conditions: tuple[Condition, ...]


class Vision(UhOh, frozen=True):
    nights: Amount


class Blaze(Effect, frozen=True):
    """The named materials and all Shelters burn, and the next night has a fire."""

    burns: tuple[str, ...]


class Sabotage(Effect, frozen=True):
    """Forage cards from all over the camp are lost at random."""

    cards: Amount


class Bite(Effect, frozen=True):
    """Take a heart from a player of your choice."""


class Showdown(Effect, frozen=True):
    """Pick a rival. Whichever of you has fewer hearts loses one, and in a tie you both do."""


class Fling(Effect, frozen=True):
    """Throw away cards of your own."""

    cards: Amount | None = None
    """How many, picked at random. `None` is all of them."""


class Hunt(Effect, frozen=True):
    """Draw one Forage card: eat it, or die if it is not food."""


class Lash(Effect, frozen=True):
    """The next player loses a heart."""


class Pilfer(Effect, frozen=True):
    """Take a random card from each neighbour."""


class Gorge(Effect, frozen=True):
    """Eat the largest food in camp, whoever holds it."""


class Rally(Effect, frozen=True):
    hearts: Amount


Gear = Material | Food | Weapon | Flare | Cover | Basket
Fit = Blaze | Sabotage | Bite | Showdown | Fling | Hunt | Lash | Pilfer | Gorge | Rally


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    copies: Count
    source: Source
    art: str
    flavour: str = ""


class ForageCard(Card, frozen=True, kw_only=True):
    effect: Material | Food | Nothing | Harm | Poison | Delirium | Ailment | Vision


class WreckageCard(Card, frozen=True, kw_only=True):
    effect: Gear


class CraftCard(Card, frozen=True, kw_only=True):
    recipe: dict[str, Amount]
    effect: Fire | Weapon | Basket | Shelter | Ritual


class NightCard(Card, frozen=True, kw_only=True):
    kind: NightKind
    """Cover helps against weather, and weapons against animals."""
    damage: Count = 0
    damage_with_fire: Count | None = None
    heal: Count = 0
    heal_with_fire: Count | None = None
    takes: Literal["none", "one", "random", "all"] = "none"
    """The Forage cards that each player loses. The owner picks `one`."""
    ruins: tuple[str, ...] = ()
    """Materials lost from the whole camp."""
    takes_bribe: bool = False
    """Giving up a food cancels the damage."""
    spares_empty_hands: bool = False
    wrecks: bool = False
    bans_fire: bool = False
    cave: bool = False
    lucky: bool = False
    """Left in the box by the `no_lucky_nights` option."""
    sky: Sky = "clear"


class MadnessCard(Card, frozen=True, kw_only=True):
    recovery: Recovery
    effect: Fit | None = None
    conditions: tuple[Condition, ...] = ()
    dare: str = ""
    """What its player acts out for the room. Without one, the flavour serves."""
    lines: tuple[str, ...] = ()
    """An AI seat says the first on drawing it, and the others while it lasts."""
    retort: str = ""
    """What an AI teammate says back."""


class Goal(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, omit_defaults=True):
    """What a scenario asks of the party by the time of The Rescue."""


class BringHome(Goal, frozen=True):
    least: Annotated[int, Meta(ge=1, le=MOST_SEATS)]


class KeepHearts(Goal, frozen=True):
    least: Annotated[int, Meta(ge=1, le=36)]


class Make(Goal, frozen=True):
    item: str
    least: Amount = 1


class Gather(Goal, frozen=True):
    least: Annotated[int, Meta(ge=1, le=200)]


class Repel(Goal, frozen=True):
    least: Amount


class StaySane(Goal, frozen=True):
    most: Count


AnyGoal = BringHome | KeepHearts | Make | Gather | Repel | StaySane


class Scenario(scenarios.Scenario, frozen=True, kw_only=True, omit_defaults=True):
    source: Source
    nights: Annotated[int, Meta(ge=FEWEST_NIGHTS, le=MOST_NIGHTS)]
    goals: Annotated[tuple[AnyGoal, ...], Meta(min_length=scenarios.STARS, max_length=scenarios.STARS)]
    """The party wins only with the first, and earns stars only by winning."""
    seats: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)] = USUAL_SEATS
    without_nights: tuple[NightKind, ...] = ()
    five_hearts: bool = False
    wreckage: bool = True
    supplies: tuple[str, ...] = ()
    """They start on the camp pile, except that a Shelter stands."""
    madness: tuple[str, ...] = ()
    """Lasting cards, shuffled and dealt out one to a seat."""


class Content(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """Every card by its key. Everywhere else a card is just that key."""

    forage: dict[str, ForageCard]
    wreckage: dict[str, WreckageCard]
    craft: dict[str, CraftCard]
    night: dict[str, NightCard]
    madness: dict[str, MadnessCard]
    scenario: dict[str, Scenario] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.forage, **self.wreckage, **self.craft, **self.night, **self.madness}

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """The effect of each card that can be found, held or crafted."""
        items: dict[str, ForageCard | WreckageCard | CraftCard]
        items = {**self.forage, **self.wreckage, **self.craft}
        return {key: card.effect for key, card in items.items()}

    @cached_property
    def foods(self) -> dict[str, Food]:
        """The Forage cards that are food. Wreckage can heal too, but no rule about food means it."""
        return {key: card.effect for key, card in self.forage.items() if isinstance(card.effect, Food)}

    @cached_property
    def edibles(self) -> dict[str, Food]:
        """Every card that heals, Wreckage included."""
        return {key: effect for key, effect in self.effects.items() if isinstance(effect, Food)}

    @cached_property
    def recipes(self) -> tuple[tuple[str, Recipe], ...]:
        """Each item with its materials and their numbers, largest first, so that a shortage shows early."""
        return tuple(
            (item, tuple(sorted(card.recipe.items(), key=lambda need: -need[1])))
            for item, card in self.craft.items()
        )

    @cached_property
    def lasting_crafts(self) -> tuple[tuple[str, frozenset[str] | None], ...]:
        """Every item but a fire, with its materials if it is a ritual."""
        return tuple(
            (item, frozenset(card.recipe) if isinstance(card.effect, Ritual) else None)
            for item, card in self.craft.items()
            if not isinstance(card.effect, Fire)
        )

    @cached_property
    def recipes_by_effect(self) -> dict[type[Effect], list[tuple[Effect, Recipe]]]:
        by_effect: dict[type[Effect], list[tuple[Effect, Recipe]]] = {}
        for item, recipe in self.recipes:
            by_effect.setdefault(type(self.effects[item]), []).append((self.effects[item], recipe))
        return by_effect

    @cached_property
    def rescue(self) -> str:
        return next(key for key, card in self.night.items() if card.kind == "rescue" and card.copies)

    def name(self, card: str) -> str:
        return self.cards[card].name

    def conditions(self, card: str) -> tuple[Condition, ...]:
        """What a Madness card or a mushroom does to the player it lies before."""
        effect = self.effects.get(card)
        return effect.conditions if isinstance(effect, Ailment) else self.madness[card].conditions

    def recovery(self, card: str) -> Recovery:
        return self.madness[card].recovery if card in self.madness else "dawn"


DECKS = ("forage", "wreckage", "craft", "night", "madness")
"""The fields of `Content` that hold cards."""


def deck(cards: Mapping[str, Card]) -> list[str]:
    """Every copy of every card."""
    return [key for key, card in cards.items() for _ in range(card.copies)]

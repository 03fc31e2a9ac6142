"""The shape of Outlive's board, cards and numbers. Everywhere else a card is just its key."""

from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.core import scenarios
from game.core.content import Source
from game.core.words import count, listed
from game.rules.outlive import effects as fx
from game.rules.outlive.challenges.changes import AnyChange
from game.rules.outlive.challenges.goals import AnyGoal
from game.rules.outlive.components.resources import Material, Resource
from game.rules.outlive.effects import Amount, Count, Effect
from game.rules.outlive.options import Difficulty, Expansion

ByPlayers = tuple[Count, Count, Count]
"""For two, three and four tribes."""
Series = Annotated[tuple[Count, ...], Meta(min_length=1)]
Strengths = Annotated[tuple[Amount, ...], Meta(min_length=1)]
Objective = Literal["stock", "hunt", "cargo", "equipment", "search"]

RoomPower = (
    (fx.BuildDiscount | fx.FixDiscount | fx.EventDiscount | fx.Tap | fx.Seal | fx.Filter)
    | (fx.ExtraMeat | fx.ExtraCans | fx.ExtraSearch | fx.Cupboards | fx.Survey | fx.Guard | fx.Plunder)
    | (fx.Produce | fx.AnyMaterial | fx.Scrapping | fx.Cure | fx.Nursery | fx.Beacon | fx.Salvage)
)
EquipmentPower = (
    (fx.Extra | fx.Free | fx.NoToll | fx.Climb | fx.Stride | fx.Milk)
    | (fx.Weapon | fx.Bomb | fx.Tracker | fx.Roam | fx.Thief)
    | (fx.Menace | fx.Armour)
)
Crisis = (fx.Shortage | fx.Scarcity | fx.Looting | fx.Fierce | fx.SickPrey | fx.Storm) | (
    fx.Theft | fx.Fallout | fx.Hunger | fx.Plague | fx.Blast
)


class Sourced(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    source: Source


class Named(Sourced, frozen=True, kw_only=True):
    name: str
    art: str
    flavour: str = ""


class Token(Named, frozen=True, kw_only=True):
    plural: str


class Slot(Struct, frozen=True, forbid_unknown_fields=True):
    strength: Amount
    cans: Count
    survivors: Count


class Location(Named, frozen=True, kw_only=True):
    resource: Resource | None = None
    stock: ByPlayers = (0, 0, 0)
    toll: Resource | None = None
    hunting: bool = False
    seaweed: bool = False
    city: bool = False
    slots: tuple[Slot, ...] = ()
    own_slot_only: bool = False
    """A hero may take no lower slot than its own, and may not enter once that is taken."""


class Card(Named, frozen=True, kw_only=True):
    copies: Count = 1
    expansion: Expansion | None = None


class PreyTile(Card, frozen=True, kw_only=True):
    strength: Amount
    meat: Series
    """For a tribe's first kill of this species, its second, and so on."""
    points: Count = 0


class SearchTile(Card, frozen=True, kw_only=True):
    effect: fx.Loot | fx.Pills | fx.Cupboard | fx.Raider | fx.Refugee | fx.Merchant
    character: bool = False
    """Each city's pile gets one of its characters, on top of its usual size."""


class RoomTile(Card, frozen=True, kw_only=True):
    slots: Amount
    upkeep: Count
    effect: RoomPower
    standard: bool = False
    """Every shelter has its own copies, and they are not drafted."""


class EquipmentTile(Card, frozen=True, kw_only=True):
    cost: dict[Material, Amount]
    symbol: str | None = None
    points: Count = 1
    effect: EquipmentPower | None = None


class LeaderCard(Card, frozen=True, kw_only=True):
    title: str
    age: int
    starts: tuple[str, ...]
    resources: dict[Resource, Amount] = {}
    survivors: Count = 0
    searches: dict[str, Amount] = {}
    """Search tiles drawn at set-up, by city."""
    spare_searches: Count = 0
    """Further tiles drawn in the last of those cities. The player then discards as many."""
    equipment: str | None = None
    effect: fx.Hardy | fx.Foresight | fx.Improvise | fx.Reassign | None = None


class EventCard(Card, frozen=True, kw_only=True):
    cost: dict[Resource, Amount]
    points: Count
    effect: Crisis


class HordeEntry(Named, frozen=True, kw_only=True):
    """One line of a Horde card."""

    locations: tuple[str, ...]
    main: Objective
    secondary: Objective | None = None


class HordeCard(Card, frozen=True, kw_only=True):
    entries: tuple[str, ...]


class Horde(Sourced, frozen=True, kw_only=True):
    heroes: dict[Difficulty, Strengths]
    survivors: Count
    resources: dict[Resource, Amount]
    equipment: Count
    most_broken: Count
    most_recruits: Count
    fed_by_a_supply: Amount
    survivor_points: Count
    entry: dict[str, HordeEntry]
    card: dict[str, HordeCard]


class Setup(Sourced, frozen=True, kw_only=True):
    heroes: Strengths
    reach: Amount
    survivors: Count
    leaders_drawn: Amount
    rooms_drawn: Count
    rooms_kept: Count
    search_pile: ByPlayers
    display: Count


class Shelter(Sourced, frozen=True, kw_only=True):
    airlock: Amount
    gauge: Amount
    gauge_bonus: Count = 0
    """How far below 0 the gauge goes. Each step there scores a point."""
    room_cost: Amount
    water_kept: Count
    survivor_points: Count
    pair_points: Count
    room_points: Series
    """By the number of full rooms, from none."""


class Hardship(Sourced, frozen=True, kw_only=True):
    waves: Series
    """One for each round of the game."""
    airlock_water: Series
    """By the number of survivors in the airlock, from none."""
    prey_pile: ByPlayers


class Twist(Named, frozen=True, kw_only=True):
    changes: Annotated[tuple[AnyChange, ...], Meta(min_length=1, max_length=2)]


class Scenario(scenarios.Scenario, frozen=True, kw_only=True):
    source: Source
    changes: Annotated[tuple[AnyChange, ...], Meta(max_length=6)]
    goals: Annotated[tuple[AnyGoal, ...], Meta(min_length=scenarios.STARS, max_length=scenarios.STARS)]


class Content(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    setup: Setup
    shelter: Shelter
    hardship: Hardship
    resource: dict[str, Token]
    location: dict[str, Location]
    """Clockwise round the ring."""
    prey: dict[str, PreyTile]
    search: dict[str, SearchTile]
    room: dict[str, RoomTile]
    equipment: dict[str, EquipmentTile]
    leader: dict[str, LeaderCard]
    event: dict[str, EventCard]
    horde: Horde
    twist: dict[str, Twist] = {}
    """In the order that escalation adds them."""
    scenario: dict[str, Scenario] = {}

    @property
    def _decks(self) -> tuple[Mapping[str, Card], ...]:
        return self.prey, self.search, self.room, self.equipment, self.leader, self.event, self.horde.card

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {key: card for cards in self._decks for key, card in cards.items()}

    @cached_property
    def effects(self) -> dict[str, Effect]:
        found = ((key, getattr(card, "effect", None)) for key, card in self.cards.items())
        return {key: effect for key, effect in found if effect is not None}

    @cached_property
    def by_effect(self) -> dict[type[Effect], dict[str, Any]]:
        """The cards that have each kind of effect, with that effect."""
        return {
            kind: {key: effect for key, effect in self.effects.items() if type(effect) is kind}
            for kind in Effect.__subclasses__()
        }

    @cached_property
    def prices(self) -> dict[str, tuple[tuple[str, int], ...]]:
        """What each equipment and event costs, a resource at a time."""
        priced: dict[str, EquipmentTile | EventCard] = {**self.equipment, **self.event}
        return {key: tuple(card.cost.items()) for key, card in priced.items()}

    @cached_property
    def costs(self) -> dict[str, tuple[str, ...]]:
        """The `prices`, a token at a time."""
        return {
            key: tuple(token for token, number in price for _ in range(number))
            for key, price in self.prices.items()
        }

    @cached_property
    def cities(self) -> tuple[str, ...]:
        return tuple(key for key, location in self.location.items() if location.city)

    @cached_property
    def ships(self) -> tuple[str, ...]:
        """The locations that only a hero with a free slot may enter."""
        return tuple(key for key, place in self.location.items() if place.slots and place.own_slot_only)

    @cached_property
    def grounds(self) -> tuple[str, ...]:
        return tuple(key for key, location in self.location.items() if location.hunting)

    @cached_property
    def distances(self) -> dict[str | None, dict[str, int]]:
        """From each location to each, the nearest first and clockwise before anticlockwise.

        `None` is off the board, one step from everywhere.
        """
        ring, size = list(self.location), len(self.location)
        offsets = sorted(range(size), key=lambda offset: min(offset, size - offset))
        return {None: dict.fromkeys(ring, 1)} | {
            start: {ring[(index + offset) % size]: min(offset, size - offset) for offset in offsets}
            for index, start in enumerate(ring)
        }

    @cached_property
    def walks(self) -> dict[str | None, tuple[str, ...]]:
        """The `distances` that a hero can cover without equipment."""
        return {
            start: tuple(end for end, steps in ends.items() if steps <= self.setup.reach)
            for start, ends in self.distances.items()
        }

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """A cache for what is worked out from this content and a game's options."""
        return {}

    def name(self, key: str) -> str:
        """The name of a card, a location or a token."""
        return (self.cards.get(key) or self.location.get(key) or self.resource[key]).name

    def amount(self, resource: str, number: int) -> str:
        """Such as "2 cans"."""
        token = self.resource[resource]
        return count(number, token.name, token.plural).lower()

    def amounts(self, tokens: tuple[str, ...]) -> str:
        """Such as "1 wood and 2 metal"."""
        return listed(self.amount(token, tokens.count(token)) for token in dict.fromkeys(tokens))

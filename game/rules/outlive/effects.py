"""The closed vocabulary of what rooms, equipment, leaders, events and search tiles do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.messages import kebab
from game.rules.outlive.components.resources import Resource

Count = Annotated[int, Meta(ge=0, le=50)]
Amount = Annotated[int, Meta(ge=1, le=12)]


class Effect(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, omit_defaults=True):
    """What a card or tile does."""


class BuildDiscount(Effect, frozen=True):
    materials: Amount


class FixDiscount(Effect, frozen=True):
    materials: Amount
    draws: Count = 0
    """Equipment that is drawn first. The discount comes with the draw."""


class EventDiscount(Effect, frozen=True):
    """One of the three comes off an event's cost."""

    materials: Count
    ammunition: Count
    supplies: Count


class ExtraMeat(Effect, frozen=True):
    meat: Amount


class ExtraCans(Effect, frozen=True):
    cans: Amount
    shares: bool = False
    """A Cargo slot that is taken may be used again."""


class Produce(Effect, frozen=True):
    resource: Resource
    amount: Amount


class AnyMaterial(Effect, frozen=True):
    """Gain one material of your choice."""


class Tap(Effect, frozen=True):
    """Water that can be spent but has no tokens. Its first use in a round costs `radiation`."""

    water: Amount
    radiation: Count = 0


class Seal(Effect, frozen=True):
    """Events do nothing to this shelter or its heroes."""


class Scrapping(Effect, frozen=True):
    """Trade an equipment for the materials printed on it."""


class Cure(Effect, frozen=True):
    steps: Amount


class Filter(Effect, frozen=True):
    blocks: Amount


class Nursery(Effect, frozen=True):
    """The room gains a survivor beyond its slots."""

    most: Amount


class Beacon(Effect, frozen=True):
    """The airlock gains a survivor."""


class ExtraSearch(Effect, frozen=True):
    """The first search in each city draws more tiles."""

    tiles: Amount


class Cupboards(Effect, frozen=True):
    """The first empty cupboard in each city is worth something."""

    gains: dict[Resource, Amount]


class Salvage(Effect, frozen=True):
    draws: Amount


class Survey(Effect, frozen=True):
    """Look through a search pile."""


class Guard(Effect, frozen=True):
    """Cancel a pressure on a hero of this strength."""

    strength: Amount


class Plunder(Effect, frozen=True):
    """Choose what a pressure takes."""


class Extra(Effect, frozen=True):
    """Gathering here takes more from the stock."""

    location: str
    amount: Amount


class Free(Effect, frozen=True):
    """Arriving here gains something from the general supply."""

    locations: tuple[str, ...]
    gain: Literal[Resource, "survivor"]
    amount: Amount


class NoToll(Effect, frozen=True):
    pass


class Climb(Effect, frozen=True):
    """A hero counts as stronger for its Cargo slot."""

    strength: Amount


class Weapon(Effect, frozen=True):
    """Strength for a hunt, at the price of `meat` from the kill."""

    strength: Amount
    meat: Count = 0


class Bomb(Effect, frozen=True):
    """Discard to kill the prey on show where the hero stands, at the price of `meat`."""

    meat: Count


class Tracker(Effect, frozen=True):
    """Look through a prey pile and hunt any tile in it."""


class Roam(Effect, frozen=True):
    """Hunt from a location that has no prey."""


class Thief(Effect, frozen=True):
    """Steal from the first rival to hunt."""

    meat: Amount


class Menace(Effect, frozen=True):
    pressure: Amount


class Armour(Effect, frozen=True):
    pressure: Amount


class Stride(Effect, frozen=True):
    """A hero moves any distance."""


class Milk(Effect, frozen=True):
    """Seaweed or pills may become water instead."""

    water: Amount


class Hardy(Effect, frozen=True):
    """The gauge is divided before it is scored."""

    divisor: Amount


class Foresight(Effect, frozen=True):
    """See the events to come."""


class Improvise(Effect, frozen=True):
    """Another material stands in for one that a fix or an event lacks."""


class Reassign(Effect, frozen=True):
    """At nightfall, move survivors from one room to another."""

    survivors: Amount


class Shortage(Effect, frozen=True):
    location: str
    amount: Amount | None = None
    """`None` is half the stock."""


class Looting(Effect, frozen=True):
    """Each search pile loses half its tiles."""


class Scarcity(Effect, frozen=True):
    """Each location that stocks a material loses some."""

    amount: Amount


class Theft(Effect, frozen=True):
    takes: Literal["supply", "material", "material-or-ammunition"]
    amount: Amount = 1
    or_survivor: bool = False
    """A shelter that has too few keeps them, and loses a survivor."""


class SickPrey(Effect, frozen=True):
    """Each hunt gives less meat."""

    meat: Amount


class Fierce(Effect, frozen=True):
    strength: Amount


class Storm(Effect, frozen=True):
    actions: Amount


class Fallout(Effect, frozen=True):
    steps: Amount


class Hunger(Effect, frozen=True):
    supplies: Amount


class Plague(Effect, frozen=True):
    survivors: Amount


class Blast(Effect, frozen=True):
    """The wave is multiplied."""

    factor: Amount


class Loot(Effect, frozen=True):
    resource: Resource


class Pills(Effect, frozen=True):
    pass


class Cupboard(Effect, frozen=True):
    pass


class Raider(Effect, frozen=True):
    pass


class Refugee(Effect, frozen=True):
    pass


class Merchant(Effect, frozen=True):
    pass

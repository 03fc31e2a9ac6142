"""The things on Outlive's table that a move can start or end at, and their names."""

from dataclasses import dataclass

from game.core.messages import Action
from game.host.decision import Spot
from game.host.games.outlive.narration import the
from game.rules.outlive.components.shelter import place_name
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.state import PublicState


@dataclass(frozen=True)
class Location:
    key: str


@dataclass(frozen=True)
class Hero:
    tribe: int
    hero: int


@dataclass(frozen=True)
class Stock:
    location: str


@dataclass(frozen=True)
class Pile:
    """A location's prey, search tiles or seaweed."""

    location: str


@dataclass(frozen=True)
class CityEquipment:
    city: str
    item: str


@dataclass(frozen=True)
class CargoSlot:
    location: str
    slot: int


@dataclass(frozen=True)
class EventCard:
    card: str


@dataclass(frozen=True)
class ShelterPlace:
    seat: int
    place: Place


@dataclass(frozen=True)
class Store:
    tribe: int
    resource: str


@dataclass(frozen=True)
class Equipment:
    tribe: int
    item: str


@dataclass(frozen=True)
class DraftCard:
    """A card in the hand during the draft."""

    card: str


@dataclass(frozen=True)
class Choice:
    """A tile in the middle of the ring that stands for one action."""

    action: Action
    label: str
    icons: tuple[str, ...]
    card: str | None = None
    """The card that a long hover shows."""


def spot_name(public: PublicState, spot: Spot) -> str:
    content, name = public.content, public.content.name
    match spot:
        case Location(key) | EventCard(key) | DraftCard(key) | Equipment(_, key) | CityEquipment(_, key):
            return name(key)
        case Hero(tribe, index):
            hero = public.tribes[tribe].heroes[index]
            where = f" at {the(content, hero.at)}" if hero.at else ""
            return f"{'The Horde’s hero' if tribe == public.horde else 'Hero'} {hero.strength}{where}"
        case Stock(location):
            return f"{name(location)} stock"
        case Pile(location):
            printed = content.location[location]
            kind = "prey" if printed.hunting else "search pile" if printed.city else "seaweed"
            return f"{printed.name} {kind}"
        case CargoSlot(location, slot):
            return f"Slot {content.location[location].slots[slot].strength}"
        case ShelterPlace(seat, place):
            return "Airlock" if place == AIRLOCK else place_name(public, seat, place)
        case Store(_, resource):
            return content.resource[resource].plural
        case Choice(label=label):
            return label
    raise ValueError(f"{spot} is not on Outlive's table")

"""The names of the things on Outlive's table that a move can start or end at."""

from dataclasses import dataclass

from game.core.messages import Action
from game.rules.outlive.components.tribe import Place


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
    icons: tuple[str, ...]
    card: str | None = None
    """What it enlarges to."""

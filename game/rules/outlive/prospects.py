"""Where a hero can go, and what it would find there."""

from collections import Counter
from typing import NamedTuple

from game.rules.outlive.cargo import best_slot
from game.rules.outlive.effects import ExtraCans, ExtraMeat
from game.rules.outlive.gathering import extras, toll
from game.rules.outlive.hunting import carcass, firepower, grounds_in_range, prey_strength
from game.rules.outlive.movement import allowance, destinations, gifts, steps, stride_needed
from game.rules.outlive.powers import ready
from game.rules.outlive.pressure import Threat, threats
from game.rules.outlive.resources import CAN, SURVIVOR
from game.rules.outlive.state import Valley


class Quarry(NamedTuple):
    ground: str
    prey: str
    strength: int
    meat: int
    """With the rooms' bonuses."""
    in_reach: bool
    """Whether all the hero's actions, ammunition and weapons would do."""


class Prospect(NamedTuple):
    location: str
    steps: int
    using: str | None
    """The equipment that so long a walk takes."""
    actions: int
    gains: dict[str, int]
    """Resources and survivors, bonuses included, if every action goes on the stock or the best slot."""
    toll: str | None
    """Paid before gathering. If the tribe has none, `gains` leaves the stock out."""
    quarry: tuple[Quarry, ...]
    equipment: tuple[str, ...]
    """The tiles on show that the tribe may take."""
    search_tiles: int
    seaweed: bool
    takes_first_player: bool
    threats: tuple[Threat, ...]


def prospects(valley: Valley, seat: int, hero: int) -> list[Prospect]:
    """One for each legal destination, the nearest first."""
    return [prospect(valley, seat, hero, location) for location in destinations(valley, seat, hero)]


def prospect(valley: Valley, seat: int, hero: int, location: str) -> Prospect:
    printed, site = valley.content.location[location], valley.sites[location]
    actions = allowance(valley, seat, hero)
    return Prospect(
        location=location,
        steps=steps(valley, seat, hero, location),
        using=stride_needed(valley, seat, hero, location),
        actions=actions,
        gains=_gains(valley, seat, hero, location, actions),
        toll=toll(valley, seat, location),
        quarry=tuple(
            _quarry(valley, seat, ground, prey, actions)
            for ground in grounds_in_range(valley, seat, location)
            if (prey := valley.sites[ground].prey)
        ),
        equipment=tuple(item for item in dict.fromkeys(site.display) if not valley.tribes[seat].owns(item)),
        search_tiles=site.tiles if printed.city else 0,
        seaweed=site.seaweed,
        takes_first_player=bool(printed.slots) and valley.first_aboard is None and valley.horde is None,
        threats=tuple(threats(valley, seat, hero, location)),
    )


def _gains(valley: Valley, seat: int, hero: int, location: str, actions: int) -> dict[str, int]:
    printed, due = valley.content.location[location], toll(valley, seat, location)
    gains: Counter[str] = Counter()
    if printed.resource and (due is None or valley.tribes[seat].stores[due]):
        extra = sum(each.amount for _, each in extras(valley, seat, location))
        gains[printed.resource] += min(actions + extra, valley.sites[location].stock)
    if (slot := best_slot(valley, seat, hero, location)) is not None:
        gains[CAN] += printed.slots[slot].cans + sum(each.cans for _, each in ready(valley, seat, ExtraCans))
        gains[SURVIVOR] += printed.slots[slot].survivors
    for _, free in gifts(valley, seat, location):
        gains[free.gain] += free.amount
    return dict(+gains)


def _quarry(valley: Valley, seat: int, ground: str, prey: str, actions: int) -> Quarry:
    strength = prey_strength(valley, seat, prey)
    meat = carcass(valley, seat, prey) + sum(extra.meat for _, extra in ready(valley, seat, ExtraMeat))
    return Quarry(ground, prey, strength, meat, strength <= actions + firepower(valley, seat))

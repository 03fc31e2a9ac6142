"""Where a hero can go, and what it would find there."""

from collections import Counter
from typing import NamedTuple

from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import CAN, SURVIVOR
from game.rules.outlive.day.cargo import best_slot
from game.rules.outlive.day.gathering import extras, toll
from game.rules.outlive.day.hunting import grounds_in_range, hunting_bonus, meat_yield, prey_strength
from game.rules.outlive.day.movement import action_count, arrival_bonuses, destinations, steps, stride_needed
from game.rules.outlive.day.pressure import Threat, threats
from game.rules.outlive.effects import ExtraCans
from game.rules.outlive.state import PublicState


class HuntPreview(NamedTuple):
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
    hunts: tuple[HuntPreview, ...]
    equipment: tuple[str, ...]
    """The tiles on show that the tribe may take."""
    search_tiles: int
    seaweed: bool
    takes_first_player: bool
    threats: tuple[Threat, ...]


def prospects(public: PublicState, seat: int, hero: int) -> list[Prospect]:
    """One for each legal destination, the nearest first."""
    return [prospect(public, seat, hero, location) for location in destinations(public, seat, hero)]


def prospect(public: PublicState, seat: int, hero: int, location: str) -> Prospect:
    printed, site = public.content.location[location], public.sites[location]
    actions = action_count(public, seat, hero)
    return Prospect(
        location=location,
        steps=steps(public, seat, hero, location),
        using=stride_needed(public, seat, hero, location),
        actions=actions,
        gains=_gains(public, seat, hero, location, actions),
        toll=toll(public, seat, location),
        hunts=tuple(
            _hunt_preview(public, seat, ground, prey, actions)
            for ground in grounds_in_range(public, seat, location)
            if (prey := public.sites[ground].prey)
        ),
        equipment=tuple(item for item in dict.fromkeys(site.display) if not public.tribes[seat].owns(item)),
        search_tiles=site.tiles if printed.city else 0,
        seaweed=site.seaweed,
        takes_first_player=bool(printed.slots) and public.first_aboard is None and public.horde is None,
        threats=tuple(threats(public, seat, hero, location)),
    )


def _gains(public: PublicState, seat: int, hero: int, location: str, actions: int) -> dict[str, int]:
    printed, due = public.content.location[location], toll(public, seat, location)
    gains: Counter[str] = Counter()
    if printed.resource and (due is None or public.tribes[seat].stores[due]):
        extra = sum(each.amount for _, each in extras(public, seat, location))
        gains[printed.resource] += min(actions + extra, public.sites[location].stock)
    if (slot := best_slot(public, seat, hero, location)) is not None:
        gains[CAN] += printed.slots[slot].cans + sum(each.cans for _, each in ready(public, seat, ExtraCans))
        gains[SURVIVOR] += printed.slots[slot].survivors
    for _, free in arrival_bonuses(public, seat, location):
        gains[free.gain] += free.amount
    return dict(+gains)


def _hunt_preview(public: PublicState, seat: int, ground: str, prey: str, actions: int) -> HuntPreview:
    strength = prey_strength(public, seat, prey)
    meat = meat_yield(public, seat, prey)
    return HuntPreview(ground, prey, strength, meat, strength <= actions + hunting_bonus(public, seat))

"""Where a hero can go, and what it would find there."""

from collections import Counter
from typing import NamedTuple

from game.rules.outlive.challenges.horde_twists import contagion
from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import AMMUNITION
from game.rules.outlive.day.cargo import best_slot, slot_gains
from game.rules.outlive.day.gathering import gather_yield, toll
from game.rules.outlive.day.hunting import FEWEST_ACTIONS, grounds_in_range, meat_yield, prey_strength
from game.rules.outlive.day.movement import action_count, arrival_bonuses, destinations, steps, stride_needed
from game.rules.outlive.day.pressure import Threat, threats
from game.rules.outlive.effects import Weapon
from game.rules.outlive.state import PublicState


class HuntPreview(NamedTuple):
    ground: str
    prey: str
    strength: int
    meat: int
    """With the rooms' bonuses, and less what the `weapons` cost."""
    actions: int
    ammunition: int
    """The least that will do."""
    weapons: tuple[str, ...]
    """Those that save ammunition. One that costs meat is used only if the ammunition would run out."""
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
    """Paid before gathering."""
    lacks_toll: bool
    """If so, `gains` leaves the stock out."""
    hunts: tuple[HuntPreview, ...]
    equipment: tuple[str, ...]
    """The tiles on show that the tribe may take."""
    search_tiles: int
    seaweed: bool
    takes_first_player: bool
    threats: tuple[Threat, ...]
    radiation: int
    """The steps on the gauge that stopping there costs."""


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
        lacks_toll=_lacks_toll(public, seat, location),
        hunts=tuple(
            hunt_preview(public, seat, ground, prey, actions)
            for ground in grounds_in_range(public, seat, location)
            if (prey := public.sites[ground].prey)
        ),
        equipment=tuple(item for item in dict.fromkeys(site.display) if not public.tribes[seat].owns(item)),
        search_tiles=site.tiles if printed.city else 0,
        seaweed=site.seaweed,
        takes_first_player=bool(printed.slots) and public.first_aboard is None and public.horde is None,
        threats=tuple(threats(public, seat, hero, location)),
        radiation=contagion(public, seat, location),
    )


def _lacks_toll(public: PublicState, seat: int, location: str) -> bool:
    due = toll(public, seat, location)
    return due is not None and not public.tribes[seat].stores[due]


def _gains(public: PublicState, seat: int, hero: int, location: str, actions: int) -> dict[str, int]:
    printed = public.content.location[location]
    gains: Counter[str] = Counter()
    if printed.resource and not _lacks_toll(public, seat, location):
        gains[printed.resource] += gather_yield(public, seat, location, actions)
    if (slot := best_slot(public, seat, hero, location)) is not None:
        gains.update(slot_gains(public, seat, location, slot))
    for _, free in arrival_bonuses(public, seat, location):
        gains[free.gain] += free.amount
    return dict(+gains)


def hunt_preview(public: PublicState, seat: int, ground: str, prey: str, actions: int) -> HuntPreview:
    """The hunt that spends least ammunition, for a hero with that many actions."""
    strength = left = prey_strength(public, seat, prey)
    held, meat, used = public.tribes[seat].stores[AMMUNITION], meat_yield(public, seat, prey), []
    for card, weapon in sorted(ready(public, seat, Weapon), key=lambda each: each[1].meat):
        if left > actions + (held if weapon.meat else 0):
            left, meat = max(FEWEST_ACTIONS, left - weapon.strength), max(0, meat - weapon.meat)
            used.append(card)
    ammunition = max(0, left - actions)
    return HuntPreview(
        ground, prey, strength, meat, left - ammunition, ammunition, tuple(used), ammunition <= held
    )

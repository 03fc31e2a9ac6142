"""What the Horde can collect at a location, judged from what is face up."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import AMMUNITION
from game.rules.outlive.content import Objective
from game.rules.outlive.day.cargo import best_slot
from game.rules.outlive.day.hunting import FEWEST_ACTIONS, prey_strength
from game.rules.outlive.day.movement import action_count
from game.rules.outlive.effects import Bomb, Weapon
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.state import PublicState


class Errand(NamedTuple):
    hero: int
    location: str
    site: str
    """Where the entry's objectives are. It is another location only for a hunt from afar."""
    aids: tuple[str, ...] = ()
    """The equipment without which the entry would have failed."""


def horde_of(public: PublicState) -> int:
    assert public.horde is not None
    return public.horde


def new_equipment(public: PublicState, city: str) -> list[str]:
    """What the Horde may take from the display."""
    horde = public.tribes[horde_of(public)]
    if len(horde.broken) >= public.content.horde.most_broken:
        return []
    return [item for item in public.sites[city].display if not horde.owns(item)]


def matches(public: PublicState, item: str) -> bool:
    horde = public.tribes[horde_of(public)]
    return partner(public.content, item, horde.broken + horde.fixed) is not None


def weapons(public: PublicState, aids: Collection[str]) -> list[tuple[str, Weapon]]:
    """A weapon that eats some of the kill comes out only as an aid."""
    return [
        (card, each)
        for card, each in ready(public, horde_of(public), Weapon)
        if not each.meat or card in aids
    ]


def can_kill(public: PublicState, prey: str, actions: int, aids: Collection[str]) -> bool:
    horde = horde_of(public)
    help_ = public.tribes[horde].stores[AMMUNITION] + sum(each.strength for _, each in weapons(public, aids))
    return actions >= FEWEST_ACTIONS and prey_strength(public, horde, prey) <= actions + help_


def bomb(public: PublicState, errand: Errand) -> str | None:
    bombs = (card for card in errand.aids if card in public.content.by_effect[Bomb])
    return next(bombs, None) if errand.site == errand.location else None


def can_collect(public: PublicState, objective: Objective | None, errand: Errand) -> bool:
    site, horde = public.sites[errand.site], horde_of(public)
    match objective:
        case "stock":
            return site.stock > 0
        case "hunt" if site.prey:
            actions = action_count(public, horde, errand.hero) - public.sites[errand.location].seaweed
            return can_kill(public, site.prey, actions, errand.aids) or bomb(public, errand) is not None
        case "cargo":
            return best_slot(public, horde, errand.hero, errand.site) is not None
        case "equipment":
            return bool(new_equipment(public, errand.site))
        case "search":
            return site.tiles > 0
    return False

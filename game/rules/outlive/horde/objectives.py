"""What the Horde can collect at a location, judged from what is face up."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.outlive.cargo import best_slot
from game.rules.outlive.content import Objective
from game.rules.outlive.effects import Bomb, Weapon
from game.rules.outlive.equipment import partner
from game.rules.outlive.hunting import FEWEST_ACTIONS, prey_strength
from game.rules.outlive.movement import allowance
from game.rules.outlive.powers import ready
from game.rules.outlive.resources import AMMUNITION
from game.rules.outlive.state import Valley


class Errand(NamedTuple):
    hero: int
    location: str
    site: str
    """Where the entry's objectives are. It is another location only for a hunt from afar."""
    aids: tuple[str, ...] = ()
    """The equipment without which the entry would have failed."""


def horde_of(valley: Valley) -> int:
    assert valley.horde is not None
    return valley.horde


def new_equipment(valley: Valley, city: str) -> list[str]:
    """What the Horde may take from the display."""
    horde = valley.tribes[horde_of(valley)]
    if len(horde.broken) >= valley.content.horde.most_broken:
        return []
    return [item for item in valley.sites[city].display if not horde.owns(item)]


def matches(valley: Valley, item: str) -> bool:
    horde = valley.tribes[horde_of(valley)]
    return partner(valley.content, item, horde.broken + horde.fixed) is not None


def weapons(valley: Valley, aids: Collection[str]) -> list[tuple[str, Weapon]]:
    """A weapon that eats some of the kill comes out only as an aid."""
    return [
        (card, each)
        for card, each in ready(valley, horde_of(valley), Weapon)
        if not each.meat or card in aids
    ]


def can_kill(valley: Valley, prey: str, actions: int, aids: Collection[str]) -> bool:
    horde = horde_of(valley)
    help_ = valley.tribes[horde].stores[AMMUNITION] + sum(each.strength for _, each in weapons(valley, aids))
    return actions >= FEWEST_ACTIONS and prey_strength(valley, horde, prey) <= actions + help_


def bomb(valley: Valley, errand: Errand) -> str | None:
    bombs = (card for card in errand.aids if card in valley.content.by_effect[Bomb])
    return next(bombs, None) if errand.site == errand.location else None


def can_collect(valley: Valley, objective: Objective | None, errand: Errand) -> bool:
    site, horde = valley.sites[errand.site], horde_of(valley)
    match objective:
        case "stock":
            return site.stock > 0
        case "hunt" if site.prey:
            actions = allowance(valley, horde, errand.hero) - valley.sites[errand.location].seaweed
            return can_kill(valley, site.prey, actions, errand.aids) or bomb(valley, errand) is not None
        case "cargo":
            return best_slot(valley, horde, errand.hero, errand.site) is not None
        case "equipment":
            return bool(new_equipment(valley, errand.site))
        case "search":
            return site.tiles > 0
    return False

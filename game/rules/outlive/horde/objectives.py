"""What the Horde can collect at a location. Its fixed equipment counts whenever it can."""

from game.rules.outlive.components.powers import ready
from game.rules.outlive.content import Objective
from game.rules.outlive.day.cargo import best_slot
from game.rules.outlive.day.hunting import FEWEST_ACTIONS, hunting_bonus, prey_strength
from game.rules.outlive.day.movement import action_count
from game.rules.outlive.effects import Tracker
from game.rules.outlive.horde.facts import Errand
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.state import PublicState, State

SOLO_SEAT = 0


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


def strongest_killable(state: State, ground: str, actions: int) -> str | None:
    """The top prey if that many actions can kill it, or with a tracker the strongest such in the pile."""
    horde, pile = horde_of(state), state.piles[ground]
    if actions < FEWEST_ACTIONS:
        return None
    power = actions + hunting_bonus(state, horde)
    in_sight = pile if ready(state, horde, Tracker) else pile[:1]
    killable = [prey for prey in in_sight if prey_strength(state, horde, prey) <= power]
    return max(killable, key=lambda prey: state.content.prey[prey].strength, default=None)


def target_prey(state: State, errand: Errand) -> str | None:
    """What the hero would kill if it hunted first, after taking any seaweed."""
    if errand.bomb:
        return state.sites[errand.site].prey
    actions = action_count(state, horde_of(state), errand.hero) - state.sites[errand.location].seaweed
    return strongest_killable(state, errand.site, actions)


def can_collect(state: State, objective: Objective | None, errand: Errand) -> bool:
    site = state.sites[errand.site]
    match objective:
        case "stock":
            return site.stock > 0
        case "hunt":
            return target_prey(state, errand) is not None
        case "cargo":
            return best_slot(state, horde_of(state), errand.hero, errand.site) is not None
        case "equipment":
            return bool(new_equipment(state, errand.site))
        case "search":
            return site.tiles > 0
    return False

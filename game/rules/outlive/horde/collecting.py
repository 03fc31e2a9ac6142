"""A Horde hero spends its actions: on any seaweed, then the main objective, then the secondary one."""

from collections.abc import Callable

from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.content import HordeEntry, Objective
from game.rules.outlive.day import cargo, city, gathering, hunting
from game.rules.outlive.effects import Tracker, Weapon
from game.rules.outlive.horde.facts import Errand
from game.rules.outlive.horde.objectives import matches, new_equipment, strongest_killable
from game.rules.outlive.state import State


def collect(state: State, entry: HordeEntry, errand: Errand) -> None:
    if not gathering.seaweed_refusal(state):
        gathering.take_seaweed(state)
    if errand.site != errand.location:
        # After a hunt from afar, what is left goes on the objectives of the place where the hero stands.
        _hunt(state, errand)
        errand = Errand(errand.hero, errand.location, errand.location)
        local = (each for each in state.content.horde.entry.values() if errand.location in each.locations)
        entry = next(local, entry)
    for objective in filter(None, (entry.main, entry.secondary)):
        _COLLECTORS[objective](state, errand)
    _hunt_from_afar(state, errand)


def _hunt_from_afar(state: State, errand: Errand) -> None:
    """With equipment that allows it, leftover actions go on the strongest prey that they can kill."""
    outing = state.active
    strengths = {
        ground: state.content.prey[prey].strength
        for ground in hunting.grounds_in_range(state, outing.tribe, outing.location)
        if ground != outing.location and (prey := strongest_killable(state, ground, outing.actions))
    }
    if strengths:
        _hunt(state, Errand(errand.hero, errand.location, max(strengths, key=strengths.__getitem__)))


def _gather(state: State, errand: Errand) -> None:
    outing = state.active
    if actions := min(outing.actions, gathering.useful_actions(state, outing.tribe, errand.site)):
        gathering.gather(state, actions)


def _hunt(state: State, errand: Errand) -> None:
    """Weapons go first, then actions, and ammunition only for what they leave."""
    outing, ground = state.active, errand.site
    if outing.hunted or outing.actions < hunting.FEWEST_ACTIONS or not state.sites[ground].prey:
        return
    if errand.bomb:
        hunting.throw_bomb(state, errand.bomb)
        return
    if (prey := strongest_killable(state, ground, outing.actions)) is None:
        return
    if state.sites[ground].tiles > 1 and ready(state, outing.tribe, Tracker):
        hunting.track(state, ground)
    hunting.stalk(state, ground, prey)
    strength, wielded = hunting.prey_strength(state, outing.tribe, prey), []
    for card, weapon in sorted(ready(state, outing.tribe, Weapon), key=lambda held: held[1].meat):
        if strength > hunting.FEWEST_ACTIONS:
            strength = max(hunting.FEWEST_ACTIONS, strength - weapon.strength)
            wielded.append(card)
            use(state, outing.tribe, card)
    actions = min(strength, outing.actions)
    hunting.kill(state, ground, actions, strength - actions, wielded)


def _board(state: State, errand: Errand) -> None:
    slot = cargo.best_slot(state, state.active.tribe, errand.hero, errand.site)
    if slot is not None and not cargo.board_refusal(state, slot):
        cargo.board(state, slot)


def _take_equipment(state: State, errand: Errand) -> None:
    """Tiles that match one of its symbols go first."""
    while state.active.actions and (new := new_equipment(state, errand.site)):
        city.take_equipment(state, max(new, key=lambda item: matches(state, item)))


def _search(state: State, errand: Errand) -> None:
    while not city.search_refusal(state):
        city.search(state)


_COLLECTORS: dict[Objective, Callable[[State, Errand], None]] = {
    "stock": _gather,
    "hunt": _hunt,
    "cargo": _board,
    "equipment": _take_equipment,
    "search": _search,
}

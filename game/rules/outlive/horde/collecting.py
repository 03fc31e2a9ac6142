"""A Horde hero spends its actions: on any seaweed, then the main objective, then the secondary one."""

from collections.abc import Callable

from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.content import HordeEntry, Objective
from game.rules.outlive.day import cargo, city, gathering, hunting
from game.rules.outlive.effects import Tracker
from game.rules.outlive.horde.objectives import Errand, bomb, can_kill, matches, new_equipment, weapons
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


def _gather(state: State, errand: Errand) -> None:
    outing = state.active
    if actions := min(outing.actions, gathering.useful_actions(state, outing.tribe, errand.site)):
        gathering.gather(state, actions)


def _hunt(state: State, errand: Errand) -> None:
    """Weapons go first, then actions, and ammunition only for what they leave."""
    outing, ground = state.active, errand.site
    if outing.hunted or outing.actions < hunting.FEWEST_ACTIONS or not state.sites[ground].prey:
        return
    if card := bomb(state, errand):
        hunting.throw_bomb(state, card)
        return
    if state.sites[ground].tiles > 1 and ready(state, outing.tribe, Tracker):
        hunting.track(state, ground)
    pile = state.piles[ground] if outing.tracked else state.piles[ground][:1]
    beatable = [prey for prey in pile if can_kill(state, prey, outing.actions, errand.aids)]
    if not beatable:
        return
    prey = max(beatable, key=lambda each: state.content.prey[each].strength)
    hunting.stalk(state, ground, prey)
    strength, wielded = hunting.prey_strength(state, outing.tribe, prey), []
    for card, weapon in sorted(weapons(state, errand.aids), key=lambda held: -held[1].meat):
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

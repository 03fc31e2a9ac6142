"""The Cargo Ship: one slot, for a hero's whole activation."""

from game.rules.outlive.effects import Climb, ExtraCans
from game.rules.outlive.events import Boarded
from game.rules.outlive.powers import ready, use
from game.rules.outlive.resources import CAN
from game.rules.outlive.shelter import welcome
from game.rules.outlive.state import State, Valley
from game.rules.outlive.stores import gain


def slot_refusal(valley: Valley, tribe: int, hero: int, ship: str, slot: int) -> str | None:
    needed = valley.content.location[ship].slots[slot].strength
    strength = valley.tribes[tribe].heroes[hero].strength
    strength += sum(climb.strength for _, climb in ready(valley, tribe, Climb))
    if strength < needed:
        return f"That slot takes a strength of {needed}, and this hero has {strength}."
    if valley.sites[ship].berths[slot] is not None and not any(
        extra.shares for _, extra in ready(valley, tribe, ExtraCans)
    ):
        return "That slot is taken until Dawn."
    return None


def best_slot(valley: Valley, tribe: int, hero: int, ship: str) -> int | None:
    slots = valley.content.location[ship].slots
    usable = (slot for slot in range(len(slots)) if not slot_refusal(valley, tribe, hero, ship, slot))
    return max(usable, key=lambda slot: slots[slot].strength, default=None)


def board_refusal(valley: Valley, slot: int) -> str | None:
    outing = valley.active
    if outing.hunted or not outing.actions:
        return "A slot takes the whole activation, and this hero has already acted."
    return slot_refusal(valley, outing.tribe, outing.hero, outing.location, slot)


def board(state: State, slot: int) -> None:
    outing = state.active
    tribe, site = outing.tribe, state.sites[outing.location]
    printed = state.content.location[outing.location].slots[slot]
    if state.tribes[tribe].heroes[outing.hero].strength < printed.strength:
        for card, _ in ready(state, tribe, Climb):
            use(state, tribe, card)
    if site.berths[slot] is None:
        site.berths = (*site.berths[:slot], tribe, *site.berths[slot + 1 :])
    outing.actions = 0
    state.emit(Boarded(tribe, outing.location, slot))
    gain(state, tribe, CAN, printed.cans, "cargo")
    for card, extra in ready(state, tribe, ExtraCans):
        use(state, tribe, card)
        gain(state, tribe, CAN, extra.cans, "bonus", card)
    welcome(state, tribe, printed.survivors, "cargo")

"""The Cargo Ship: one slot, for a hero's whole activation."""

from collections.abc import Iterator

from game.rules.outlive.challenges.changes import Boarding
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.components.resources import CAN, SURVIVOR
from game.rules.outlive.components.shelter import gain_survivors
from game.rules.outlive.components.stores import gain
from game.rules.outlive.effects import Climb, ExtraCans
from game.rules.outlive.events import Boarded
from game.rules.outlive.state import Outing, PublicState, State


def climbing_strength(public: PublicState, tribe: int, hero: int) -> int:
    strength = public.tribes[tribe].heroes[hero].strength
    for _, climb in ready(public, tribe, Climb):
        strength += climb.strength
    return strength


def fitting_slots(public: PublicState, tribe: int, hero: int, ship: str) -> Iterator[int]:
    """The hero's own slot, which is the highest that its strength meets, and any that it can climb to."""
    printed, lowest = public.content.location[ship], 0
    if printed.own_slot_only:
        own = public.tribes[tribe].heroes[hero].strength
        lowest = max([slot.strength for slot in printed.slots if slot.strength <= own], default=0)
    highest = climbing_strength(public, tribe, hero)
    return (index for index, slot in enumerate(printed.slots) if lowest <= slot.strength <= highest)


def open_slots(public: PublicState, tribe: int, hero: int, ship: str) -> list[int]:
    """The `fitting_slots` that are free, or that a room or a twist lets the hero share."""
    berths, slots = public.sites[ship].berths, fitting_slots(public, tribe, hero, ship)
    return [slot for slot in slots if berths[slot] is None or _shares(public, tribe)]


def _shares(public: PublicState, tribe: int) -> bool:
    if tribe == public.horde:
        return in_force(public, Boarding) is not None
    return any(extra.shares for _, extra in ready(public, tribe, ExtraCans))


def best_slot(public: PublicState, tribe: int, hero: int, ship: str) -> int | None:
    slots = public.content.location[ship].slots
    if not slots:
        return None
    return max(open_slots(public, tribe, hero, ship), key=lambda slot: slots[slot].strength, default=None)


def slot_gains(public: PublicState, tribe: int, ship: str, slot: int) -> dict[str, int]:
    """The cans, with the rooms' bonuses, and the survivors."""
    printed = public.content.location[ship].slots[slot]
    extra = sum(each.cans for _, each in ready(public, tribe, ExtraCans))
    return {CAN: printed.cans + extra, SURVIVOR: printed.survivors}


def may_board(outing: Outing) -> bool:
    return outing.actions > 0 and not outing.hunted


def board_refusal(public: PublicState, slot: int) -> str | None:
    outing = public.active
    if not may_board(outing):
        return "A slot takes the whole activation, and this hero has already acted."
    if slot in open_slots(public, outing.tribe, outing.hero, outing.location):
        return None
    needed = public.content.location[outing.location].slots[slot].strength
    if (strength := climbing_strength(public, outing.tribe, outing.hero)) < needed:
        return f"That slot takes a strength of {needed}, and this hero has {strength}."
    if slot not in fitting_slots(public, outing.tribe, outing.hero, outing.location):
        return f"That slot is for a strength of {needed}, and a hero takes the slot of its own strength."
    return "That slot is taken until Dawn."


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
    gain_survivors(state, tribe, printed.survivors, "cargo")

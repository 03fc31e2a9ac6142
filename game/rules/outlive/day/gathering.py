"""Taking from a location's stock, and the seaweed."""

from collections.abc import Iterable
from functools import cache

from game.core.messages import Action
from game.core.task_stack import Question, push
from game.core.words import count
from game.rules.outlive.actions import Decline, Gather, Use
from game.rules.outlive.components.powers import first_ready, ready, use
from game.rules.outlive.components.resources import WATER
from game.rules.outlive.components.shelter import gain_survivors, irradiate
from game.rules.outlive.components.stores import gain, lose, transfer
from game.rules.outlive.effects import Extra, Milk, NoToll
from game.rules.outlive.events import SeaweedTaken, Why
from game.rules.outlive.state import Outing, PublicState, State

NO_ACTIONS = "This hero has no actions left."


def extras(public: PublicState, tribe: int, location: str) -> list[tuple[str, Extra]]:
    return [(card, extra) for card, extra in ready(public, tribe, Extra) if extra.location == location]


def toll(public: PublicState, tribe: int, location: str) -> str | None:
    """The resource that the tribe must pay before it gathers there. The Horde never pays."""
    due = public.content.location[location].toll
    return None if due is None or tribe == public.horde or ready(public, tribe, NoToll) else due


def unpaid_toll(public: PublicState, outing: Outing) -> str | None:
    return None if outing.gathered else toll(public, outing.tribe, outing.location)


def gather_yield(public: PublicState, tribe: int, location: str, actions: int) -> int:
    """What that many actions would take from the stock, with the equipment's extras."""
    extra = sum(each.amount for _, each in extras(public, tribe, location))
    return min(actions + extra, public.sites[location].stock)


def useful_actions(public: PublicState, tribe: int, location: str) -> int:
    """How many actions empty the stock."""
    stock = by_hand = public.sites[location].stock
    for _, extra in ready(public, tribe, Extra):
        if extra.location == location:
            by_hand -= extra.amount
    return stock and (by_hand if by_hand > 0 else 1)


def most_gathered(public: PublicState, outing: Outing) -> int:
    """The most actions that the hero may spend on the stock."""
    due = unpaid_toll(public, outing)
    if due and not public.tribes[outing.tribe].stores[due]:
        return 0
    useful = useful_actions(public, outing.tribe, outing.location)
    return useful if useful < outing.actions else outing.actions


@cache
def gathers(most: int) -> tuple[Gather, ...]:
    return tuple(map(Gather, range(1, most + 1)))


def gather_refusal(public: PublicState, actions: int) -> str | None:
    """Puts into words why that is more than `most_gathered`."""
    outing = public.active
    if actions <= most_gathered(public, outing):
        return None
    if not outing.actions:
        return NO_ACTIONS
    useful, due = (
        useful_actions(public, outing.tribe, outing.location),
        toll(public, outing.tribe, outing.location),
    )
    if due and actions <= useful:
        return f"Getting in costs {public.content.amount(due, 1)}, and you have none."
    return f"The stock lasts for only {count(useful, 'action')}." if useful else "The stock is empty."


def gather(state: State, actions: int) -> None:
    outing = state.active
    tribe, location = outing.tribe, outing.location
    printed = state.content.location[location]
    assert printed.resource is not None
    if printed.toll and not outing.gathered and tribe != state.horde:
        if card := first_ready(state, tribe, NoToll):
            use(state, tribe, card)
        else:
            lose(state, tribe, printed.toll, 1, "toll")
    outing.gathered = True
    outing.actions -= actions
    transfer(state, printed.resource, actions, location, tribe, "gathering")
    for card, extra in ready(state, tribe, Extra):
        if extra.location == location and (amount := min(extra.amount, state.sites[location].stock)):
            use(state, tribe, card)
            transfer(state, printed.resource, amount, location, tribe, "bonus", card)


def seaweed_refusal(public: PublicState) -> str | None:
    if not public.sites[public.active.location].seaweed:
        return "The seaweed is gone until Dawn."
    return None if public.active.actions else NO_ACTIONS


def take_seaweed(state: State) -> None:
    outing = state.active
    outing.actions -= 1
    state.sites[outing.location].seaweed = False
    state.emit(SeaweedTaken(outing.tribe, outing.location))
    take_medicine(state, outing.tribe, "seaweed")


def take_medicine(state: State, tribe: int, why: Why, tile: str | None = None) -> None:
    """Seaweed or pills. The Horde trades them for a survivor."""
    if tribe == state.horde:
        gain_survivors(state, tribe, 1, why, tile)
    else:
        push(state, Dose(tribe, why, tile))


class Dose(Question[State], frozen=True):
    """Declining lowers the gauge, as usual."""

    expects = "Turn the medicine into water, or decline and lower your gauge."
    why: Why
    tile: str | None = None

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return Decline(), *(Use(card) for card, _ in ready(state, seat, Milk))

    def answer(self, state: State, action: Use | Decline) -> None:
        if isinstance(action, Decline):
            irradiate(state, self.seat, -1, self.why, self.tile)
            return
        use(state, self.seat, action.card)
        gain(state, self.seat, WATER, state.content.by_effect[Milk][action.card].water, "bonus", action.card)

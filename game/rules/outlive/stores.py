"""Moving resources between tribes, locations and the general supply, which never runs out."""

from collections.abc import Sequence

from game.rules.outlive.effects import Tap
from game.rules.outlive.events import Holder, TokensMoved, Why
from game.rules.outlive.powers import use
from game.rules.outlive.shelter import irradiate
from game.rules.outlive.state import State, Valley


def transfer(
    state: State,
    resource: str,
    amount: int,
    source: Holder,
    target: Holder,
    why: Why,
    card: str | None = None,
) -> None:
    if amount <= 0:
        return
    for holder, change in ((source, -amount), (target, amount)):
        if isinstance(holder, int):
            state.tribes[holder].stores[resource] += change
        elif holder is not None:
            state.sites[holder].stock += change
    state.emit(TokensMoved(resource, amount, source, target, why, card))


def gain(state: State, tribe: int, resource: str, amount: int, why: Why, card: str | None = None) -> None:
    transfer(state, resource, amount, None, tribe, why, card)


def lose(state: State, tribe: int, resource: str, amount: int, why: Why, card: str | None = None) -> None:
    transfer(state, resource, amount, tribe, None, why, card)


def taps(valley: Valley, seat: int) -> dict[str, int]:
    """The water that each working room can still give this round."""
    effects = valley.content.by_effect[Tap]
    left: dict[str, int] = {}
    for room in valley.tribes[seat].rooms:
        if room.card in effects and valley.is_full(room):
            left[room.card] = left.get(room.card, 0) + effects[room.card].water - room.uses
    return left


def tap_radiation(valley: Valley, seat: int, token: str) -> int:
    """What spending `token` would add to the gauge."""
    tap: Tap | None = valley.content.by_effect[Tap].get(token)
    if tap is None or any(room.card == token and room.uses for room in valley.tribes[seat].rooms):
        return 0
    return tap.radiation


def token_refusal(valley: Valley, seat: int, token: str) -> str | None:
    stores = valley.tribes[seat].stores
    if token in stores:
        return None if stores[token] else f"You have no {valley.content.resource[token].plural.lower()}."
    return None if taps(valley, seat).get(token) else f"The {valley.content.name(token)} is dry until Dawn."


def spend(state: State, tribe: int, tokens: Sequence[str], why: Why, card: str | None = None) -> None:
    """Pay resources, and water from rooms, to the general supply."""
    for token in dict.fromkeys(tokens):
        if token in state.tribes[tribe].stores:
            lose(state, tribe, token, tokens.count(token), why, card)
            continue
        radiation = tap_radiation(state, tribe, token)
        for _ in range(tokens.count(token)):
            use(state, tribe, token)
        irradiate(state, tribe, radiation, "bonus", token)

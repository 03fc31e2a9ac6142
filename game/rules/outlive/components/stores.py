"""Moving resources between tribes, locations and the general supply, which never runs out."""

from collections.abc import Sequence

from game.rules.outlive.components.powers import use
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.shelter import irradiate
from game.rules.outlive.effects import Tap
from game.rules.outlive.events import Holder, TokensMoved, Why
from game.rules.outlive.state import PublicState, State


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
    if isinstance(source, int):
        state.tribes[source].stores[resource] -= amount
    elif source is not None:
        state.sites[source].stock -= amount
    if isinstance(target, int):
        state.tribes[target].stores[resource] += amount
    elif target is not None:
        state.sites[target].stock += amount
    state.emit(TokensMoved(resource, amount, source, target, why, card))


def gain(state: State, tribe: int, resource: str, amount: int, why: Why, card: str | None = None) -> None:
    transfer(state, resource, amount, None, tribe, why, card)


def lose(state: State, tribe: int, resource: str, amount: int, why: Why, card: str | None = None) -> None:
    transfer(state, resource, amount, tribe, None, why, card)


def taps(public: PublicState, seat: int) -> dict[str, int]:
    """The water that each working room can still give this round."""
    effects = public.content.by_effect[Tap]
    left: dict[str, int] = {}
    for room in public.tribes[seat].rooms:
        if room.survivors and room.card in effects and public.is_full(room):
            left[room.card] = left.get(room.card, 0) + effects[room.card].water - room.uses
    return left


def tap_radiation(public: PublicState, seat: int, token: str) -> int:
    """What spending `token` would add to the gauge."""
    tap: Tap | None = public.content.by_effect[Tap].get(token)
    if tap is None or any(room.card == token and room.uses for room in public.tribes[seat].rooms):
        return 0
    return tap.radiation


def tokens_held(public: PublicState, seat: int, token: str) -> int:
    """Of a resource, or of a room's water."""
    stores = public.tribes[seat].stores
    return stores[token] if token in stores else taps(public, seat).get(token, 0)


def token_refusal(public: PublicState, seat: int, token: str) -> str | None:
    if tokens_held(public, seat, token):
        return None
    if token in public.tribes[seat].stores:
        return f"You have no {public.content.resource[token].plural.lower()}."
    return f"The {public.content.name(token)} is dry until Dawn."


def supplies_held(public: PublicState, seat: int) -> list[str]:
    """Each kind of supply that the seat can spend, water from rooms included."""
    stores = public.tribes[seat].stores
    held = [*filter(stores.get, SUPPLIES)]
    for card, left in taps(public, seat).items():
        if left:
            held.append(card)
    return held


def spend(state: State, tribe: int, tokens: Sequence[str], why: Why, card: str | None = None) -> None:
    """Pay resources, and water from rooms, to the general supply."""
    for token in dict.fromkeys(tokens):
        if token in state.tribes[tribe].stores:
            transfer(state, token, tokens.count(token), tribe, None, why, card)
            continue
        radiation = tap_radiation(state, tribe, token)
        for _ in range(tokens.count(token)):
            use(state, tribe, token)
        irradiate(state, tribe, radiation, "bonus", token)

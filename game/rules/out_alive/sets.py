"""Laying sets, picking them back up, and signalling."""

from game.core.piles import without
from game.core.words import count, listed, tally
from game.rules.out_alive.content import NEEDS, Cards, lacking
from game.rules.out_alive.events import Laid, PickedUp, Signalled
from game.rules.out_alive.state import State


def tools_refusal(state: State, seat: int, card: str) -> str | None:
    content = state.content
    if missing := lacking(state.hands[seat], content.tools[card]):
        return f"{content.name(card)} still needs {tally(map(content.name, missing))}."
    return None


def last_card_refusal(state: State, seat: int, spent: int, sets: Cards) -> str | None:
    """Why `spent` cards may not go, leaving `sets` laid: the discard could then be dodged."""
    if spent < len(state.hands[seat]) or not sets:
        return None
    if all(state.content.survival[card].need in state.lifted for card in sets):
        return "Keep a card to discard: you have already picked up each of your sets this turn."
    return None


def lay_refusal(state: State, seat: int, card: str) -> str | None:
    survival = state.content.survival[card]
    if laid := state.set_for(seat, survival.need):
        return f"You already have {survival.need.title()}, from your {state.content.name(laid)}."
    return tools_refusal(state, seat, card) or last_card_refusal(
        state, seat, 1 + len(survival.tools), (*state.camps[seat].sets, card)
    )


def lay(state: State, seat: int, card: str) -> None:
    state.spend(seat, state.content.with_tools(card))
    state.change_camp(seat, sets=(*state.camps[seat].sets, card))
    state.events.append(Laid(seat, card))


def pick_up_refusal(state: State, card: str) -> str | None:
    need = state.content.survival[card].need
    return f"You have already picked up your {need.title()} this turn." if need in state.lifted else None


def pick_up(state: State, seat: int, card: str) -> None:
    state.change_camp(seat, sets=without(state.camps[seat].sets, (card,)))
    state.take(seat, state.content.with_tools(card), openly=True)
    state.lifted += (state.content.survival[card].need,)
    state.events.append(PickedUp(seat, card))


def signal_refusal(state: State, seat: int, card: str) -> str | None:
    camp = state.camps[seat]
    if len(camp.sets) < len(NEEDS):
        return f"Meet all {len(NEEDS)} needs before you signal: you have {count(len(camp.sets), 'set')}."
    if camp.injuries:
        return f"Cure your {listed(map(state.content.name, camp.injuries))} before you signal."
    return tools_refusal(state, seat, card)


def signal(state: State, seat: int, card: str) -> None:
    state.spend(seat, state.content.with_tools(card))
    state.change_camp(seat, signal=(card,))
    state.over = True
    state.events.append(Signalled(seat, card))

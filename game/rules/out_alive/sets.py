"""Laying sets, picking them back up, and signalling."""

from game.core.piles import without
from game.core.words import count, listed, tally
from game.rules.out_alive.content import NEEDS, Cards, Content, lacking
from game.rules.out_alive.events import Laid, PickedUp, Signalled
from game.rules.out_alive.state import PublicState, State


def tools_refusal(content: Content, hand: Cards, card: str) -> str | None:
    if missing := lacking(hand, content.tools[card]):
        return f"{content.name(card)} still needs {tally(map(content.name, missing))}."
    return None


def last_card_refusal(state: State, seat: int, spent: int, sets: Cards) -> str | None:
    """Why `spent` cards may not go, leaving `sets` laid: the discard could then be dodged."""
    if spent < len(state.hands[seat]) or not sets:
        return None
    if all(state.content.survival[card].need in state.lifted for card in sets):
        return "Keep a card to discard: you have already picked up each of your sets this turn."
    return None


def set_refusal(public: PublicState, seat: int, hand: Cards, card: str) -> str | None:
    """Why `hand` cannot make a new set of this Survival card, whoever's turn it is."""
    need = public.content.survival[card].need
    if laid := public.set_for(seat, need):
        return f"You already have {need.title()}, from your {public.content.name(laid)}."
    return tools_refusal(public.content, hand, card)


def lay_refusal(state: State, seat: int, card: str) -> str | None:
    return set_refusal(state, seat, state.hands[seat], card) or last_card_refusal(
        state, seat, 1 + len(state.content.tools[card]), (*state.camps[seat].sets, card)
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


def camp_refusal(public: PublicState, seat: int) -> str | None:
    """Why `seat` could not signal, whatever it holds."""
    camp = public.camps[seat]
    if len(camp.sets) < len(NEEDS):
        return f"Meet all {len(NEEDS)} needs before you signal: you have {count(len(camp.sets), 'set')}."
    if camp.injuries:
        return f"Cure your {listed(map(public.content.name, camp.injuries))} before you signal."
    return None


def signal_refusal(public: PublicState, seat: int, hand: Cards, card: str) -> str | None:
    return camp_refusal(public, seat) or tools_refusal(public.content, hand, card)


def signal(state: State, seat: int, card: str) -> None:
    state.spend(seat, state.content.with_tools(card))
    state.change_camp(seat, signal=(card,))
    state.over = True
    state.events.append(Signalled(seat, card))

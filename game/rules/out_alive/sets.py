"""Laying sets, picking them back up, and signalling."""

from game.core.piles import kinds
from game.core.words import count, listed, tally
from game.rules.out_alive.actions import Lay
from game.rules.out_alive.content import NEEDS, Cards, Content, lacking
from game.rules.out_alive.events import Laid, PickedUp, Signalled
from game.rules.out_alive.state import PublicState, State


def tools_refusal(content: Content, hand: Cards, card: str) -> str | None:
    if missing := lacking(hand, content.tools[card]):
        return f"{content.name(card)} still needs {tally(map(content.name, missing))}."
    return None


def ways_to_lay(content: Content, card: str) -> list[Lay]:
    """One for each need that `card` can meet."""
    return [Lay(card, second=place > 0) for place in range(len(content.needs.get(card, ())))]


def set_refusal(public: PublicState, seat: int, hand: Cards, action: Lay) -> str | None:
    """Why `hand` cannot make this set, whoever's turn it is."""
    content, card = public.content, action.card
    need = content.need(card, action.second)
    if laid := public.set_for(seat, need):
        return f"You already have {need.title()}, from your {content.name(laid)}."
    if card in public.camps[seat].sets:
        return f"You have laid one {content.name(card)} already, and no two of your sets may be alike."
    return tools_refusal(content, hand, card)


def complete_sets(public: PublicState, seat: int, hand: Cards) -> list[str]:
    """The Survival cards of `hand` that have all their Tools, and meet a need that `seat` has not."""
    content, holds = public.content, set(hand).issuperset
    return [
        card
        for card in kinds(filter(content.survival.__contains__, hand))
        if holds(content.tools[card])
        and not (public.is_spare(seat, card) or lacking(hand, content.tools[card]))
    ]


def holding_back_refusal(public: PublicState, seat: int, hand: Cards) -> str | None:
    """Why the turn cannot end yet."""
    if ready := complete_sets(public, seat, hand):
        names = listed(map(public.content.name, ready), "or")
        return f"Lay your {names} first: a complete set may not be held back."
    return None


def lay(state: State, seat: int, action: Lay) -> None:
    state.spend(seat, state.content.with_tools(action.card))
    state.put_camp(seat, state.camps[seat].with_set(action.card, action.second))
    state.events.append(Laid(seat, action.card, action.second))


def pick_up_refusal(hand: Cards) -> str | None:
    return "A set is picked up only when your hand is empty, in order to discard." if hand else None


def pick_up(state: State, seat: int, card: str) -> None:
    state.put_camp(seat, state.camps[seat].without_set(card))
    state.take(seat, state.content.with_tools(card), openly=True)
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
    state.end_game()
    state.events.append(Signalled(seat, card))

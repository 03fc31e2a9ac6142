"""Injuring a rival, and curing yourself."""

from game.core.piles import without
from game.rules.out_alive.events import Cured, Injured, SetLost
from game.rules.out_alive.state import State


def injure_refusal(state: State, seat: int, victim: int) -> str | None:
    if victim == seat:
        return "An Injury goes on another player."
    if state.has_injured:
        return "You have already played an Injury this turn."
    return None


def injure(state: State, seat: int, card: str, victim: int) -> None:
    state.spend(seat, (card,))
    state.change_camp(victim, injuries=(*state.camps[victim].injuries, card))
    state.has_injured = True
    state.events.append(Injured(seat, card, victim))
    if lost := state.set_for(victim, state.content.injury[card].ruins):
        state.put_camp(victim, state.camps[victim].without_set(lost))
        state.discards += (*state.content.tools[lost], lost)
        state.events.append(SetLost(victim, lost, card))


def cure(state: State, seat: int, card: str) -> None:
    tools = state.content.tools[card]
    state.spend(seat, tools)
    state.change_camp(seat, injuries=without(state.camps[seat].injuries, (card,)))
    state.discards += (*tools, card)
    state.events.append(Cured(seat, card))

"""What each Madness card does on the spot."""

from collections.abc import Iterable
from typing import assert_never

from game.core.messages import Action
from game.core.seats import mention
from game.core.task_stack import Question, push
from game.rules.ravine import content as fit
from game.rules.ravine.actions import Choose
from game.rules.ravine.cards import (
    discard,
    draw_forage,
    hand_over,
    lose,
    lose_at_random,
    ruin,
    wreck_shelters,
)
from game.rules.ravine.events import Found, LotsDrawn
from game.rules.ravine.health import die, heal
from game.rules.ravine.night.defence import assault
from game.rules.ravine.prepare.meals import eat_whole
from game.rules.ravine.state import PublicState, State


def throw_fit(state: State, seat: int, cause: str, effect: fit.Fit) -> None:
    match effect:
        case fit.Blaze(burns):
            ruin(state, burns, cause)
            wreck_shelters(state, cause)
            state.embers = True
        case fit.Sabotage(cards):
            holders = (*state.living(), None)
            lose_at_random(
                state, [(h, card) for h in holders for card in state.forage_cards_of(h)], cards, cause
            )
        case fit.Fling(cards):
            _fling(state, seat, cards, cause)
        case fit.Bite():
            push(state, PickVictim(seat, cause))
        case fit.Lash():
            for victim in state.others(seat)[:1]:
                assault(state, seat, victim, cause)
        case fit.Showdown():
            push(state, PickRival(seat, cause))
        case fit.Hunt():
            _hunt(state, seat, cause)
        case fit.Pilfer():
            _pilfer(state, seat)
        case fit.Gorge():
            _gorge(state, seat)
        case fit.Rally(hearts):
            heal(state, seat, hearts, cause)
        case _:
            assert_never(effect)


class PickVictim(Question[State], frozen=True):
    expects = "Choose whose heart to take."
    cause: str

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(Choose, state.others(seat))

    def refusal(self, state: PublicState, seat: int, action: Choose) -> str | None:
        return None if state.players[action.seat].hearts else f"{mention(action.seat)} has no heart to take."

    def answer(self, state: State, action: Choose) -> None:
        assault(state, self.seat, action.seat, self.cause, drains=True)


class PickRival(PickVictim, frozen=True):
    """The stronger fighter attacks the weaker. In a tie the mad player attacks, and is hurt too."""

    expects = "Choose your rival."

    def answer(self, state: State, action: Choose) -> None:
        lead = state.players[self.seat].hearts - state.players[action.seat].hearts
        attacker, victim = (action.seat, self.seat) if lead < 0 else (self.seat, action.seat)
        assault(state, attacker, victim, self.cause, mutual=lead == 0)


def _neighbours(public: PublicState, seat: int) -> list[int]:
    """The next living player and the previous one; fewer when the party is that small."""
    others = public.others(seat)
    return others if len(others) < 2 else [others[0], others[-1]]


def _fling(state: State, seat: int, cards: int | None, cause: str) -> None:
    if cards is None:
        lose(state, seat, state.cards_of(seat), cause)
    else:
        lose_at_random(state, [(seat, card) for card in state.cards_of(seat)], cards, cause)


def _hunt(state: State, seat: int, cause: str) -> None:
    for card in draw_forage(state, 1):
        state.players[seat].hand += (card,)
        state.emit(Found(seat, (card,)))
        if card in state.content.foods:
            eat_whole(state, seat, card)
        else:
            discard(state, seat, card)
            die(state, seat, cause)


def _pilfer(state: State, seat: int) -> None:
    for neighbour in _neighbours(state, seat):
        if hand := state.cards_of(neighbour):
            card = state.chance.pick(hand)
            state.emit(LotsDrawn())
            hand_over(state, card, neighbour, seat, stolen=True)


def _gorge(state: State, seat: int) -> None:
    foods = state.content.foods
    edibles_held = [
        (h, card) for h in (*state.living(seat), None) for card in state.cards_of(h) if card in foods
    ]
    if edibles_held:
        holder, card = max(edibles_held, key=lambda held: foods[held[1]].hearts)
        if holder != seat:
            hand_over(state, card, holder, seat, stolen=True)
        eat_whole(state, seat, card)

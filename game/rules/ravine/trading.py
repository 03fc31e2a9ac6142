"""Giving, asking and trading."""

from collections.abc import Iterable

from game.core.agenda import Question, push
from game.core.messages import Action
from game.core.piles import kinds
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Ask, Decline, Give
from game.rules.ravine.cards import hand_over
from game.rules.ravine.events import Answered, Asked
from game.rules.ravine.state import Camp, Rebuff, State

OFFER_LIMIT = 10
"""Gifts, requests and pooled crafts for one seat in one Prepare. The cap is what makes Prepare end."""


def passing_refusal(camp: Camp, giver: int, receiver: int) -> str | None:
    """Why nothing can go from one player to another."""
    if cause := camp.suffers(giver, "no-giving"):
        return f"{cause}: {mention(giver)} cannot give anything."
    if cause := camp.suffers(receiver, "no-receiving"):
        return f"{cause}: {mention(receiver)} cannot accept anything."
    return None


def offer_refusal(camp: Camp, seat: int) -> str | None:
    if camp.players[seat].offers >= OFFER_LIMIT:
        return f"You have made all {OFFER_LIMIT} of your gifts and requests for today."
    return None


def dealings(camp: Camp, seat: int) -> Iterable[Give | Ask]:
    own = kinds(camp.cards_of(seat))
    for other in camp.others(seat):
        for card in own:
            yield Give(card, other)
        for wanted in kinds(camp.cards_of(other)):
            yield Ask(wanted, other)
            yield from (Ask(wanted, other, card) for card in own if card != wanted)


def dealing_refusal(camp: Camp, seat: int, action: Give | Ask) -> str | None:
    if reason := offer_refusal(camp, seat):
        return reason
    if isinstance(action, Give):
        return passing_refusal(camp, seat, action.to)
    if action.offer and (reason := passing_refusal(camp, seat, action.holder)):
        return reason
    return passing_refusal(camp, action.holder, seat)


def deal_with(state: State, seat: int, action: Give | Ask) -> None:
    state.players[seat].offers += 1
    if isinstance(action, Give):
        hand_over(state, action.card, seat, action.to)
    else:
        state.emit(Asked(seat, action.holder, (action.card,), action.offer))
        push(state, Request(action.holder, seat, action.card, action.offer))


class Request(Question[State], frozen=True):
    expects = "Answer the request first."
    asker: int
    card: str
    offer: str | None

    def candidates(self, state: Camp, seat: int) -> Iterable[Action]:
        return Decline(), Agree()

    def answer(self, state: State, action: Agree | Decline) -> None:
        state.emit(Answered(self.seat, isinstance(action, Agree)))
        if isinstance(action, Decline):
            state.rebuffs += (Rebuff(self.asker, self.seat, self.card),)
            return
        hand_over(state, self.card, self.seat, self.asker)
        if self.offer:
            hand_over(state, self.offer, self.asker, self.seat)

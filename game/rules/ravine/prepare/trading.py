"""Giving, asking and trading."""

from functools import lru_cache

from game.core.piles import kinds
from game.core.seats import mention
from game.core.task_stack import push
from game.rules.ravine.actions import Agree, Ask, Decline, Give
from game.rules.ravine.cards import hand_over
from game.rules.ravine.events import Answered, Asked
from game.rules.ravine.state import PublicState, Rebuff, State
from game.rules.ravine.yes_or_no import YesOrNo

OFFER_LIMIT = 10
"""Gifts, requests and pooled crafts for one seat in one Prepare. The cap is what makes Prepare end."""
_BARRIERS = frozenset(("no-giving", "no-receiving"))


def passing_refusal(public: PublicState, giver: int, receiver: int) -> str | None:
    """Why nothing can go from one player to another."""
    if cause := public.suffers(giver, "no-giving"):
        return f"{cause}: {mention(giver)} cannot give anything."
    if cause := public.suffers(receiver, "no-receiving"):
        return f"{cause}: {mention(receiver)} cannot accept anything."
    return None


def deals_freely(public: PublicState) -> bool:
    """Whether `passing_refusal` has nothing against anyone, as on most days."""
    for player in public.players:
        for affliction in player.afflictions:
            if not _BARRIERS.isdisjoint(public.content.conditions(affliction.card)):
                return False
    return True


def has_offers_left(public: PublicState, seat: int) -> bool:
    return public.players[seat].offers < OFFER_LIMIT


def offer_refusal(public: PublicState, seat: int) -> str | None:
    if has_offers_left(public, seat):
        return None
    return f"You have made all {OFFER_LIMIT} of your gifts and requests for today."


def dealings(public: PublicState, seat: int) -> list[Give | Ask]:
    players = public.players
    found: list[Give | Ask] = []
    for other in public.others(seat):
        found += _dealings_with(other, players[seat].hand, players[other].hand)
    return found


@lru_cache(maxsize=2048)
def _dealings_with(other: int, ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[Give | Ask, ...]:
    own = kinds(ours)
    found: list[Give | Ask] = [Give(card, other) for card in own]
    for wanted in kinds(theirs):
        found.append(Ask(wanted, other))
        for card in own:
            if card != wanted:
                found.append(Ask(wanted, other, card))
    return tuple(found)


def legal_dealings(public: PublicState, seat: int) -> list[Give | Ask]:
    if not has_offers_left(public, seat):
        return []
    if deals_freely(public):
        return dealings(public, seat)
    return [each for each in dealings(public, seat) if not dealing_refusal(public, seat, each)]


def dealing_refusal(public: PublicState, seat: int, action: Give | Ask) -> str | None:
    if reason := offer_refusal(public, seat):
        return reason
    if isinstance(action, Give):
        return passing_refusal(public, seat, action.to)
    if action.offer and (reason := passing_refusal(public, seat, action.holder)):
        return reason
    return passing_refusal(public, action.holder, seat)


def deal_with(state: State, seat: int, action: Give | Ask) -> None:
    state.players[seat].offers += 1
    if isinstance(action, Give):
        hand_over(state, action.card, seat, action.to)
    else:
        state.emit(Asked(seat, action.holder, (action.card,), action.offer))
        push(state, Request(action.holder, seat, action.card, action.offer))


class Request(YesOrNo, frozen=True):
    expects = "Answer the request first."
    asker: int
    card: str
    offer: str | None

    def answer(self, state: State, action: Agree | Decline) -> None:
        state.emit(Answered(self.seat, isinstance(action, Agree)))
        if isinstance(action, Decline):
            state.rebuffs += (Rebuff(self.asker, self.seat, self.card),)
            return
        hand_over(state, self.card, self.seat, self.asker)
        if self.offer:
            hand_over(state, self.offer, self.asker, self.seat)

"""The discard that ends a turn, and which cards it may be."""

from collections.abc import Iterator
from functools import cache

from game.core.messages import Action
from game.core.piles import kinds
from game.core.task_stack import push
from game.core.words import listed
from game.rules.out_alive.actions import Discard
from game.rules.out_alive.content import Cards
from game.rules.out_alive.drawing import TurnStep
from game.rules.out_alive.events import Discarded
from game.rules.out_alive.state import HAND_LIMIT, PublicState, State

_discard_of = cache(Discard)


class BreakingSet(TurnStep, frozen=True):
    """An empty hand has picked up a set, and one of its cards must go."""

    expects = "You picked that set up in order to discard: choose one of its cards."

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        return discards_of(state.hands[seat])

    def resolve(self, state: State, seat: int, action: Discard) -> None:
        end_turn(state, seat, action.card)


class Shedding(TurnStep, frozen=True):
    expects = f"Discard down to the hand limit of {HAND_LIMIT} cards."

    def waiting(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if len(state.hands[state.turn]) > HAND_LIMIT else ()

    def candidates(self, state: State, seat: int) -> Iterator[Action]:
        return discards_of(state.hands[seat])

    def resolve(self, state: State, seat: int, action: Discard) -> None:
        _discard(state, seat, action.card)


def discards_of(cards: Cards) -> Iterator[Discard]:
    return map(_discard_of, kinds(cards))


def spares(public: PublicState, seat: int, hand: Cards) -> Cards:
    """The Survival cards that `seat` has no place for, and its Signals if it holds more than one."""
    content = public.content
    signals = [card for card in hand if card in content.rescue]
    placeless = [card for card in hand if card in content.survival and public.is_spare(seat, card)]
    return (*placeless, *signals) if len(signals) > 1 else tuple(placeless)


def hoarding_refusal(public: PublicState, seat: int, hand: Cards, card: str) -> str | None:
    """A spare card must go before any other, so that nobody can keep a need from the rest."""
    if (spare := spares(public, seat, hand)) and card not in spare:
        names = listed(map(public.content.name, kinds(spare)), "or")
        return f"Nobody may hoard: your discard must be your spare {names}."
    return None


def end_turn(state: State, seat: int, card: str) -> None:
    state.pending = state.pending[1:]
    _discard(state, seat, card)
    if state.has_hand_limit:
        push(state, Shedding())


def _discard(state: State, seat: int, card: str) -> None:
    state.spend(seat, (card,))
    state.discards += (card,)
    state.events.append(Discarded(seat, card))

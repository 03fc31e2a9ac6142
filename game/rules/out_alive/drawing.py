"""The draw that begins a turn."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.task_stack import Task
from game.rules.out_alive.actions import Draw, TakeDiscard
from game.rules.out_alive.content import Cards
from game.rules.out_alive.events import Drew, FoundNothing, Reshuffled, Saw, TookDiscard
from game.rules.out_alive.state import PublicState, State

DRAWN = 2
_WAYS = (Draw(), TakeDiscard())


class TurnStep(Task[State], frozen=True):
    """A part of the current player's turn.

    It is asked even when there is no choice, because skipping it would tell the table what the hand lacks.
    """

    deliberate = True

    def waiting(self, state: State) -> tuple[int, ...]:
        return (state.turn,)


class Drawing(TurnStep, frozen=True):
    expects = "Draw first: two cards from the deck, or the top discard and one from the deck."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return _WAYS

    def refusal(self, state: PublicState, seat: int, action: Draw | TakeDiscard) -> str | None:
        return None if state.discards or isinstance(action, Draw) else "The discard pile is empty."

    def resolve(self, state: State, seat: int, action: Draw | TakeDiscard) -> None:
        state.pending = state.pending[1:]
        if isinstance(action, Draw):
            _draw(state, seat, DRAWN)
            return
        card, state.discards = state.discards[-1], state.discards[:-1]
        state.take(seat, (card,), openly=True)
        state.events.append(TookDiscard(seat, card))
        _draw(state, seat, DRAWN - 1)


def cards_available(deck_size: int, discards: Cards) -> int:
    """How many cards `Draw` would give. A reshuffle leaves the top discard where it is."""
    return min(DRAWN, deck_size + len(discards[:-1]))


def _draw(state: State, seat: int, number: int) -> None:
    if len(state.deck) < number and len(state.discards) > 1:
        state.reshuffled = tuple(sorted(state.discards[:-1]))
        state.deck += state.chance.shuffled(state.reshuffled)
        state.discards = state.discards[-1:]
        state.events.append(Reshuffled())
    cards, state.deck = state.deck[:number], state.deck[number:]
    if not cards:
        state.events.append(FoundNothing(seat))
        return
    state.take(seat, cards)
    state.last_drawn = state.round
    state.events.append(Drew(seat, len(cards)))
    state.events.append(Saw(seat, cards))

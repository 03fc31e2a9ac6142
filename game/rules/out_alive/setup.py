"""Dealing the first game, and each further game of a match."""

from collections.abc import Iterable

from game.core.chance import Chance
from game.core.messages import Action
from game.core.task_stack import Task, push
from game.rules.out_alive.actions import Ready
from game.rules.out_alive.content import Cards, Content
from game.rules.out_alive.events import GameBegan
from game.rules.out_alive.rounds import FIRST_TURN
from game.rules.out_alive.standings import finished_games, next_first
from game.rules.out_alive.state import Camp, Options, PublicState, State, all_cards

DEALT = 7


class Intermission(Task[State], frozen=True):
    """The next game is dealt once every seat is ready. During a game, this is the last pending task."""

    deliberate = True
    expects = "This game is over. The next is dealt when everyone is ready."

    ready: tuple[int, ...] = ()

    def waiting(self, state: State) -> list[int]:
        return [seat for seat in range(len(state.camps)) if seat not in self.ready]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return (Ready(),)

    def resolve(self, state: State, seat: int, action: Ready) -> None:
        state.pending = (Intermission(tuple(sorted((*self.ready, seat)))),)

    def run(self, state: State) -> None:
        state.earlier, first = finished_games(state), next_first(state)
        _deal(state, state.chance.shuffled(all_cards(state.content, len(state.camps))), first)
        state.events.append(GameBegan(state.game, first))


def ready_seats(public: PublicState) -> tuple[int, ...]:
    """Those that have asked for the next game."""
    return next((task.ready for task in public.pending if isinstance(task, Intermission)), ())


def first_game(content: Content, options: Options, seats: int, chance: Chance) -> State:
    state = State(
        content=content,
        options=options,
        camps=(Camp(),) * seats,
        hands=[],
        discards=(),
        deck=(),
        first=0,
        turn=0,
        chance=chance,
    )
    _deal(state, chance.shuffled(all_cards(content, seats)), chance.below(seats))
    return state


def _deal(state: State, cards: Cards, first: int) -> None:
    seats = len(state.camps)
    dealt = seats * DEALT
    state.camps = (Camp(),) * seats
    state.hands = [tuple(sorted(cards[seat:dealt:seats])) for seat in range(seats)]
    state.discards, state.deck, state.reshuffled = cards[dealt : dealt + 1], cards[dealt + 1 :], ()
    state.first = state.turn = first
    state.round = state.last_drawn = 1
    state.has_injured = state.between_games = False
    if state.game < state.options.games:
        push(state, Intermission())
    push(state, *FIRST_TURN)

"""Out Alive's side of the rules contract."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from game.core.chance import Chance
from game.core.outcome import Outcome
from game.core.rules import Schema
from game.core.task_stack import TaskRules
from game.rules.out_alive.actions import AnyAction
from game.rules.out_alive.content import Content
from game.rules.out_alive.events import AnyEvent
from game.rules.out_alive.playability import PLAYABILITY
from game.rules.out_alive.position import Position, position_of, state_at
from game.rules.out_alive.setup import DEALT, first_game
from game.rules.out_alive.standings import game_outcome, match_outcome
from game.rules.out_alive.state import Options, State, all_cards
from game.rules.out_alive.view import View, sample_state, view_of


class OutAlive(TaskRules[State, View]):
    key = "out-alive"
    title = "Out Alive"
    version = 2
    schema = Schema(Content, Options, Position, AnyAction, AnyEvent)
    playability = PLAYABILITY
    seat_counts = range(2, 9)
    usual_seats = 3
    content: Content

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        reason, cards = super().setup_refusal(options, seats), len(all_cards(self.content, seats))
        if not reason and cards <= seats * DEALT:
            return f"{cards} cards are too few to deal {DEALT} each to {seats} seats"
        return reason

    def setup(self, options: Options, seats: int, seed: int) -> State:
        return first_game(self.content, options, seats, Chance.seeded(seed, "rules"))

    def outcome(self, state: State) -> Outcome | None:
        return match_outcome(state) if state.options.is_match else game_outcome(state)

    def components(self, state: State) -> Counter[str]:
        return Counter(chain(state.face_up(), state.deck, *state.hands))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def dealt(self, view: View) -> Sequence[str]:
        return *view.hand, *view.discards

    def sample(self, view: View, chance: Chance) -> State:
        return sample_state(view, chance)

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, options)

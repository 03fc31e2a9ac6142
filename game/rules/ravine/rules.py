"""Ravine's side of the rules contract."""

from collections import Counter
from collections.abc import Sequence

from game.core.chance import Chance
from game.core.outcome import Outcome, Score
from game.core.rules import Schema
from game.core.task_stack import TaskRules, push
from game.rules.ravine.actions import AnyAction
from game.rules.ravine.content import Content
from game.rules.ravine.events import AnyEvent
from game.rules.ravine.playability import PLAYABILITY, shortage
from game.rules.ravine.position import Position, position_of, state_at
from game.rules.ravine.rounds import Round
from game.rules.ravine.setup import OpeningThrow, deal, ordinary_nights
from game.rules.ravine.state import Options, State
from game.rules.ravine.view import View, face_up_cards, sample_state, view_of


class Ravine(TaskRules[State, View]):
    key = "ravine"
    title = "Ravine"
    version = 2
    schema = Schema(content=Content, options=Options, position=Position, action=AnyAction, event=AnyEvent)
    playability = PLAYABILITY
    seat_counts = range(3, 7)
    usual_seats = 4
    ai_kinds = (*TaskRules.ai_kinds, "rest")
    content: Content

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        most = len(ordinary_nights(self.content, options)) + 1
        if options.nights > most:
            return f"there are Night cards for at most {most} nights with these options, not {options.nights}"
        return super().setup_refusal(options, seats) or shortage(self.content, seats)

    def setup(self, options: Options, seats: int, seed: int) -> State:
        state = deal(self.content, options, seats, Chance.seeded(seed, "rules"))
        push(state, OpeningThrow(), Round())
        return state

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def dealt(self, view: View) -> Sequence[str]:
        return [card for player in view.players for card in player.hand]

    def sample(self, view: View, chance: Chance) -> State:
        return sample_state(view, chance)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        seats, rescued = len(state.players), len(state.living())
        score = Score((("Survivors rescued", rescued),))
        return Outcome(tuple(range(seats)) if rescued else (), (score,) * seats, cooperative=True)

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, options)

    def components(self, state: State) -> Counter[str]:
        face_down = (*state.forage_deck, *state.madness_deck, *state.night_deck, *state.box)
        return Counter((*face_up_cards(state), *face_down))

"""Outlive's side of the rules contract."""

from collections import Counter
from collections.abc import Sequence

from game.core.chance import Chance
from game.core.outcome import Outcome
from game.core.rules import Schema
from game.core.task_stack import TaskRules, push
from game.rules.outlive.actions import AnyAction
from game.rules.outlive.components.piles import in_play
from game.rules.outlive.content import Content
from game.rules.outlive.events import AnyEvent
from game.rules.outlive.options import Options
from game.rules.outlive.playability import PLAYABILITY, shortage
from game.rules.outlive.position import Position, position_of, state_at
from game.rules.outlive.rounds import Round
from game.rules.outlive.scoring import standings
from game.rules.outlive.setup import Draft, deal
from game.rules.outlive.starting_tribes import Settling
from game.rules.outlive.state import State
from game.rules.outlive.view import View, sample_state, view_of


class Outlive(TaskRules[State, View]):
    key = "outlive"
    title = "Outlive"
    version = 2
    schema = Schema(content=Content, options=Options, position=Position, action=AnyAction, event=AnyEvent)
    playability = PLAYABILITY
    seat_counts = range(1, 5)
    usual_seats = 1
    content: Content

    def automata(self, seats: int) -> int:
        return int(seats == 1)

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        if seats > 1 and options.horde != Options().horde:
            return f"the Horde plays only against one seat, so horde={options.horde} cannot go with {seats}"
        return super().setup_refusal(options, seats) or shortage(self.content, options, seats)

    def setup(self, options: Options, seats: int, seed: int) -> State:
        state = deal(self.content, options, seats, Chance.seeded(seed, "rules"))
        push(state, Draft(), Settling(), Round())
        self.advance(state)
        return state

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def dealt(self, view: View) -> Sequence[str]:
        own = (*view.hand[1].leaders, *view.hand[1].rooms) if view.hand else ()
        return *own, *(site.prey for site in view.sites.values() if site.prey)

    def sample(self, view: View, chance: Chance) -> State:
        return sample_state(view, chance)

    def outcome(self, state: State) -> Outcome | None:
        return standings(state) if state.over else None

    def concession(self, state: State, seats: int) -> Outcome:
        so_far = standings(state)
        return Outcome((), so_far.scores, automata=so_far.automata)

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, options)

    def components(self, state: State) -> Counter[str]:
        return Counter((*in_play(state), *state.box))

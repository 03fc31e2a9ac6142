"""Ravine's side of the rules contract."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.core.chance import Chance
from game.core.outcome import Outcome, Score
from game.core.rules import Schema
from game.core.scenarios import Briefing, GoalProgress
from game.core.task_stack import TaskRules, push
from game.rules.ravine.actions import AnyAction
from game.rules.ravine.challenges.head_starts import options_in_play
from game.rules.ravine.challenges.progress import goal_progress, has_won
from game.rules.ravine.challenges.wording import briefing
from game.rules.ravine.content import FEWEST_SEATS, MOST_SEATS, USUAL_SEATS, Content
from game.rules.ravine.events import AnyEvent
from game.rules.ravine.playability import PLAYABILITY, shortage
from game.rules.ravine.position import Position, position_of, state_at
from game.rules.ravine.rounds import Round
from game.rules.ravine.setup import OpeningThrow, deal
from game.rules.ravine.state import Options, State
from game.rules.ravine.view import View, face_up_cards, sample_state, view_of


class Ravine(TaskRules[State, View]):
    key = "ravine"
    title = "Ravine"
    version = 2
    schema = Schema(content=Content, options=Options, position=Position, action=AnyAction, event=AnyEvent)
    playability = PLAYABILITY
    seat_counts = range(FEWEST_SEATS, MOST_SEATS + 1)
    usual_seats = USUAL_SEATS
    ai_kinds = (*TaskRules.ai_kinds, "rest")
    content: Content

    def seated(self, options: Options, humans: Sequence[int]) -> Options:
        return options_in_play(self.content, options)

    def scenarios(self) -> Mapping[str, Briefing]:
        """One is left out if a pack has removed cards that it needs."""
        return {
            key: briefing(self.content, scenario)
            for key, scenario in self.content.scenario.items()
            if not shortage(self.content, Options(scenario=key), scenario.seats)
        }

    def goal_progress(self, view: View) -> Sequence[GoalProgress]:
        return goal_progress(view)

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        lacking = shortage(self.content, options, seats) if seats in self.seat_counts else None
        return lacking or super().setup_refusal(options, seats)

    def setup(self, options: Options, seats: int, seed: int) -> State:
        state = deal(self.content, self.seated(options, ()), seats, Chance.seeded(seed, "rules"))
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
        seats, won = len(state.players), has_won(state)
        score = Score((("Survivors rescued", len(state.living())),))
        stars = tuple(won and goal.met for goal in goal_progress(state))
        return Outcome(tuple(range(seats)) if won else (), (score,) * seats, cooperative=True, stars=stars)

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, self.seated(options, ()))

    def components(self, state: State) -> Counter[str]:
        face_down = (*state.forage_deck, *state.madness_deck, *state.night_deck, *state.box)
        return Counter((*face_up_cards(state), *face_down))

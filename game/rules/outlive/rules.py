"""Outlive's side of the rules contract."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.outcome import Outcome
from game.core.rules import Schema
from game.core.scenarios import Briefing, GoalProgress
from game.core.task_stack import TaskRules, push
from game.rules.outlive.actions import AnyAction
from game.rules.outlive.challenges.progress import goal_progress
from game.rules.outlive.challenges.wording import briefing
from game.rules.outlive.components.piles import in_play
from game.rules.outlive.content import Content
from game.rules.outlive.events import AnyEvent
from game.rules.outlive.options import Options
from game.rules.outlive.playability import PLAYABILITY, challenge_refusal, shortage
from game.rules.outlive.position import Position, position_of, state_at
from game.rules.outlive.rounds import Round
from game.rules.outlive.scoring import standings
from game.rules.outlive.setup import Draft, deal
from game.rules.outlive.starting_tribes import Settling
from game.rules.outlive.state import State
from game.rules.outlive.view import View, sample_state, view_of

_SOLO_OPTIONS = ("horde", "escalation", "scenario")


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

    def scenarios(self) -> Mapping[str, Briefing]:
        return self._briefings

    @cached_property
    def _briefings(self) -> dict[str, Briefing]:
        """Without any scenario that a pack has made unplayable."""
        return {
            key: briefing(scenario, self.content)
            for key, scenario in self.content.scenario.items()
            if not challenge_refusal(self.content, Options(scenario=key))
        }

    def goal_progress(self, view: View) -> Sequence[GoalProgress]:
        return goal_progress(view)

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        for name in _SOLO_OPTIONS:
            if seats > 1 and (value := getattr(options, name)) != getattr(Options(), name):
                return f"the Horde plays only against one seat, so {name}={value} cannot go with {seats}"
        is_known = not options.scenario or options.scenario in self.content.scenario
        return (
            (challenge_refusal(self.content, options) if is_known else None)
            or super().setup_refusal(options, seats)
            or shortage(self.content, options, seats)
        )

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
        if not state.over:
            return None
        return replace(standings(state), stars=tuple(goal.met for goal in goal_progress(state)))

    def concession(self, state: State, seats: int) -> Outcome:
        so_far = standings(state)
        return Outcome((), so_far.scores, automata=so_far.automata)

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, options)

    def components(self, state: State) -> Counter[str]:
        return Counter((*in_play(state), *state.box))

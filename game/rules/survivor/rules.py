"""Survivor's side of the rules contract."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Action
from game.core.outcome import Outcome, Score
from game.core.rules import Schema
from game.core.task_stack import TaskRules
from game.rules.survivor.actions import AnyAction, as_listed
from game.rules.survivor.challenges.authors import seated_authors
from game.rules.survivor.content import SIDES, Content, face_name, word_name
from game.rules.survivor.events import AnyEvent
from game.rules.survivor.payloads import payload_refusal, with_random_payload
from game.rules.survivor.playability import PLAYABILITY
from game.rules.survivor.position import Position, position_of, state_at
from game.rules.survivor.sampling import sample_state
from game.rules.survivor.setup import new_state, options_refusal
from game.rules.survivor.state import Options, State
from game.rules.survivor.view import View, view_of


class Survivor(TaskRules[State, View]):
    key = "survivor"
    title = "Survivor"
    version = 4
    schema = Schema(content=Content, options=Options, position=Position, action=AnyAction, event=AnyEvent)
    playability = PLAYABILITY
    seat_counts = range(4, 9)
    usual_seats = 6
    content: Content

    def seated(self, options: Options, humans: Sequence[int]) -> Options:
        return options if options.people else replace(options, people=tuple(humans))

    def named(self, options: Options, names: Sequence[str]) -> Options:
        return options if options.authors else replace(options, authors=seated_authors(self.content, names))

    def text_choices(self, option: str) -> Sequence[str]:
        content = self.content
        if option == "recent":
            faces = (face_name(card, side) for card in content.kinds for side in SIDES)
            return [*faces, *map(word_name, content.word)]
        return [*content.castaway] if option == "castaways" else [*content.kinds]

    def setup_refusal(self, options: Options, seats: int) -> str | None:
        return super().setup_refusal(options, seats) or options_refusal(self.content, options, seats)

    def setup(self, options: Options, seats: int, seed: int) -> State:
        return new_state(self.content, options, seats, seed)

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        return super().refusal(state, seat, as_listed(action)) or payload_refusal(state, seat, action)

    def improvise(self, action: Action, chance: Chance) -> Action:
        return with_random_payload(action, self.content, chance)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def dealt(self, view: View) -> Sequence[str]:
        items = (item for stash in view.stashes for item in stash if item)
        return *view.castaways, *items, *view.options.recent

    def sample(self, view: View, chance: Chance) -> State:
        return sample_state(view, self.content, chance)

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome((state.winner,), tuple(_score(state, seat) for seat in range(state.seats)))

    def position(self, state: State) -> Position:
        return position_of(state)

    def restore(self, position: Position, options: Options) -> State:
        return state_at(position, self.content, options)

    def components(self, state: State) -> Counter[str]:
        in_play = (state.card,) if state.card else ()
        return Counter(chain(*state.decks, state.box, state.discards, in_play, state.tray, *state.stashes))


def _score(state: State, seat: int) -> Score:
    if seat == state.winner:
        outlasted = state.seats - 1
    else:
        outlasted = state.out.index(seat) if seat in state.out else len(state.out)
    return Score((("Castaways outlasted", outlasted), ("Votes to win", state.council.read.count(seat))))

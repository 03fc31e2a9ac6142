"""The smallest useful game: seats take turns to empty a jar of sweets."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Action, Event
from game.core.outcome import Outcome, Score
from game.core.seats import mention
from game.core.task_stack import Question, Task, TaskRules, push

HANDFUL = 3


class Options(Struct, frozen=True):
    sweets: int = 20


class Take(Action, frozen=True):
    sweets: int


class Grab(Action, frozen=True):
    """Take up to a handful, at random."""


class Took(Event, frozen=True):
    """One sweet left the jar."""

    seat: int


class Grabbed(Event, frozen=True):
    bars_undo = "a handful was grabbed"


class State(Struct):
    jar: int
    held: tuple[int, ...]
    chance: Chance
    pending: tuple[Task[Any], ...] = ()
    events: list[Event] = []

    @property
    def over(self) -> bool:
        return self.jar == 0

    def copy(self) -> Self:
        return replace(self, chance=replace(self.chance))


class Turn(Question[State], frozen=True):
    expects = "Take some sweets, or grab."

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return *map(Take, range(1, HANDFUL + 1)), Grab()

    def refusal(self, state: State, seat: int, action: Take | Grab) -> str | None:
        wanted = action.sweets if isinstance(action, Take) else HANDFUL
        return f"{mention(seat)} can reach only {state.jar}." if wanted > state.jar else None

    def answer(self, state: State, action: Take | Grab) -> None:
        if isinstance(action, Grab):
            action = Take(1 + state.chance.below(HANDFUL))
            state.events.append(Grabbed())
        for _ in range(action.sweets):
            state.jar -= 1
            state.held = tuple(held + (seat == self.seat) for seat, held in enumerate(state.held))
            state.events.append(Took(self.seat))
        push(state, Turn((self.seat + 1) % len(state.held)))


class Jar(TaskRules[State, tuple[int, ...]]):
    """A view is the number of sweets that each seat holds. The game is neither saved nor searched."""

    key = "jar"
    title = "Jar"
    seat_counts = range(2, 5)

    def setup(self, options: Options, seats: int, seed: int) -> State:
        return State(options.sweets, (0,) * seats, Chance.seeded(seed), (Turn(0),))

    def view(self, state: State, seat: int | None) -> tuple[int, ...]:
        return state.held

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        winners = tuple(seat for seat, held in enumerate(state.held) if held == max(state.held))
        return Outcome(winners, tuple(Score((("Sweets", held),)) for held in state.held))

    def components(self, state: State) -> Counter[str]:
        return Counter(sweet=state.jar + sum(state.held))

    def sample(self, view: tuple[int, ...], chance: Chance) -> State:
        raise NotImplementedError

    def position(self, state: State) -> Struct:
        raise NotImplementedError

    def restore(self, position: Any, options: Options) -> State:
        raise NotImplementedError


JAR = Jar(content=None)

"""Rules run from a stack of pending tasks inside the state.

A long effect is a few tasks, so a save in the middle of one, or a choice out of turn, is ordinary. A task
says once what could be chosen (`candidates`) and once what stands in the way (`refusal`). The legal
actions and the forced choices follow from those two.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from game.core.messages import Action, Event, kebab
from game.core.rules import Copyable, Rules, V


class TaskState(Copyable, Protocol):
    """A state that is run by tasks."""

    pending: "tuple[Task[Any], ...]"
    """What is still to happen, the next thing first."""
    events: list[Event]
    """Where the action being applied reports. It is not part of the position."""

    @property
    def over(self) -> bool: ...


S = TypeVar("S", bound=TaskState)


def push(state: TaskState, *tasks: "Task[Any]") -> None:
    """Have `tasks` happen next, in the order given."""
    state.pending = tasks + state.pending


class Task(Struct, Generic[S], frozen=True, tag=kebab, omit_defaults=True):
    """One step of the game. It waits for the seats that owe it a decision, if any, and then runs."""

    deliberate: ClassVar[bool] = False
    """Ask even when there is one legal action, because taking it is the player's moment."""
    expects: ClassVar[str] = "That cannot be done now."
    """The refusal for an action that has nothing to do with this task."""

    def waiting(self, state: S) -> Sequence[int]:
        """The seats that owe a decision. Each of them must have a legal action."""
        return ()

    def candidates(self, state: S, seat: int) -> Iterable[Action]:
        """The actions that make sense here, legal or not, the most passive first."""
        return ()

    def refusal(self, state: S, seat: int, action: Any) -> str | None:
        """Why one of the candidates is not allowed, or `None`."""
        return None

    def legal(self, state: S, seat: int) -> Iterable[Action]:
        """The candidates that are not refused. A busy task may find the same ones by a shorter way."""
        return (each for each in self.candidates(state, seat) if self.refusal(state, seat, each) is None)

    def resolve(self, state: S, seat: int, action: Any) -> None:
        """Carry out a legal action. The task stays on the stack."""

    def run(self, state: S) -> None:
        """Called once nobody owes a decision, after the task has left the stack."""

    def proceed(self, state: S) -> bool:
        """Run, or make a forced choice. Returns false, having done nothing, if a seat has a real decision."""
        waiting = self.waiting(state)
        if not waiting:
            state.pending = state.pending[1:]
            self.run(state)
            return True
        if not self.deliberate:
            for seat in waiting:
                first, *others = islice(self.legal(state, seat), 2)
                if not others:
                    self.resolve(state, seat, first)
                    return True
        return False


class Question(Task[S], frozen=True):
    """One decision by one seat. If it has no legal answer it is not asked, and `run` is called instead."""

    seat: int

    def waiting(self, state: S) -> Sequence[int]:
        return (self.seat,)

    def proceed(self, state: S) -> bool:
        answers = iter(self.legal(state, self.seat))
        first = next(answers, None)
        if first is None:
            state.pending = state.pending[1:]
            self.run(state)
        elif self.deliberate or next(answers, None) is not None:
            return False
        else:
            self.resolve(state, self.seat, first)
        return True

    def resolve(self, state: S, seat: int, action: Any) -> None:
        state.pending = state.pending[1:]
        self.answer(state, action)

    def answer(self, state: S, action: Any) -> None:
        """Carry out the answer, after the question has left the stack."""
        raise NotImplementedError


class TaskRules(Rules[S, V]):
    """The turn-taking half of the contract, for a state that is run by tasks."""

    def to_act(self, state: S) -> Sequence[int]:
        return () if state.over else state.pending[0].waiting(state)

    def actions(self, state: S, seat: int) -> list[Action]:
        if state.over:
            return []
        task = state.pending[0]
        return [*task.legal(state, seat)] if seat in task.waiting(state) else []

    def refusal(self, state: S, seat: int, action: Action) -> str | None:
        if state.over:
            return "The game is over."
        task = state.pending[0]
        if seat not in task.waiting(state):
            return "It is not your turn."
        if action not in task.candidates(state, seat):
            return task.expects
        return task.refusal(state, seat, action)

    def apply(self, state: S, seat: int, action: Action, events: list[Event] | None = None) -> list[Event]:
        state.events = [] if events is None else events
        state.pending[0].resolve(state, seat, action)
        self.advance(state)
        return state.events

    def advance(self, state: S) -> None:
        """Run tasks and forced choices until a seat has a real decision or the game ends."""
        while not state.over:
            if not state.pending[0].proceed(state):
                return
        state.pending = ()

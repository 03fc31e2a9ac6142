"""A game in progress: its seats, its history, and undo."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date
from typing import Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInputError
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.core.policy_seed import PolicySeed
from game.core.rules import Rules, S, V
from game.core.seats import Seat, mention, with_names

_CONCEDED = "The game has been conceded."


@dataclass(frozen=True, slots=True)
class Step:
    """One decision and all that followed from it."""

    seat: int
    action: Action
    events: tuple[Event, ...]
    by_human: bool
    remark: str = ""
    """What an AI seat said about it."""


@dataclass(frozen=True, slots=True)
class Moment(Generic[V]):
    """An event, and the table as any seat saw it just afterwards."""

    event: Event
    view: Callable[[int | None], V]


class Match(Generic[S, V]):
    """Holds the truth. Players, human or AI, are given only its views, refusals and events.

    `states[n]` is the state after `n` steps. None of them is ever changed, so another thread may read them.
    """

    def __init__(
        self,
        rules: Rules[S, V],
        options: Struct,
        seats: Sequence[Seat],
        seed: int,
        states: Sequence[S],
        steps: Sequence[Step] = (),
    ) -> None:
        self.rules = rules
        self.options = options
        self.seats = tuple(seats)
        self.seed = seed
        self.states = list(states)
        self.steps = list(steps)
        self.practice = False
        """Left out of the records: a lesson, a game from a replay, or one in which a seat changed hands."""
        self.imported = False
        """It, or the match that it is a rematch of, came from a file outside the player's library."""
        self.name = ""
        """What the player calls it in the list of saved games."""
        self.conceded = False
        """Its humans gave up, so it is over although its last state is not."""
        self.daily: date | None = None
        """The day whose challenge it is."""

    @classmethod
    def start(cls, rules: Rules[S, V], options: Struct, seats: Sequence[Seat], seed: int) -> Self:
        options = rules.seated(options, [number for number, seat in enumerate(seats) if seat.is_human])
        options = rules.named(options, [seat.name if seat.is_human else "" for seat in seats])
        if reason := rules.setup_refusal(options, len(seats)):
            raise BadInputError(reason)
        return cls(rules, options, seats, seed, [rules.setup(options, len(seats), seed)])

    def branch(self, decisions: int) -> Self:
        """A match of its own that begins with this one's first decisions."""
        other = copy(self)
        other.states, other.steps = self.states[: decisions + 1], self.steps[:decisions]
        other.conceded = self.conceded and decisions == len(self.steps)
        return other

    def practice_from(self, decisions: int) -> Self:
        """A branch to play on from. Its cards may have been seen, so it stays out of the records."""
        other = self.branch(decisions)
        other.practice, other.conceded, other.name, other.daily = True, False, "", None
        return other

    @property
    def state(self) -> S:
        return self.states[-1]

    def to_act(self) -> Sequence[int]:
        return () if self.conceded else self.rules.to_act(self.state)

    def actions(self, seat: int) -> list[Action]:
        return [] if self.conceded else self.rules.actions(self.state, seat)

    def refusal(self, seat: int, action: Action) -> str | None:
        reason = _CONCEDED if self.conceded else self.rules.refusal(self.state, seat, action)
        return reason and with_names(reason, self.seats)

    def view(self, seat: int | None) -> V:
        return self.rules.view(self.state, seat)

    def outcome(self) -> Outcome | None:
        if self.conceded:
            return self.rules.concession(self.state, len(self.seats))
        return self.rules.outcome(self.state)

    def policy_seed(self, seat: int) -> PolicySeed:
        """For an AI seat or a hint. Neither undo nor a reload changes it."""
        return PolicySeed.of(self.rules, self.states[0], self.seed, seat)

    def reseat(self, seat: int, kind: str) -> None:
        """Hand a seat to a human or to an AI level."""
        self.seats = (*self.seats[:seat], replace(self.seats[seat], kind=kind), *self.seats[seat + 1 :])

    def play(self, seat: int, action: Action, remark: str = "") -> list[Moment[V]]:
        """Take an action, or raise `BadInputError` with the refusal and change nothing."""
        if reason := self.refusal(seat, action):
            raise BadInputError(reason)
        state = self.state.copy()
        events = _EventRecorder(self.rules, state)
        self.rules.apply(state, seat, action, events)
        self.states.append(state)
        self.steps.append(Step(seat, action, tuple(events), self.seats[seat].is_human, remark))
        moments, events.moments = events.moments, []  # the state keeps `events`; it must not keep these
        return moments

    def compact(self, start: int, retold: Sequence[Step]) -> None:
        """Put fewer steps in place of those from `start` on, provided that they reach the same position."""
        states, steps = [self.states[start]], []
        for step in retold:
            state = states[-1].copy()
            if self.rules.refusal(state, step.seat, step.action):
                return
            events = tuple(self.rules.apply(state, step.seat, step.action))
            states.append(state)
            steps.append(Step(step.seat, step.action, events, step.by_human, step.remark))
        if self.rules.position(states[-1]) == self.rules.position(self.state):
            self.states[start:], self.steps[start:] = states, steps

    def undo_refusal(self, seat: int) -> str | None:
        """Why `seat` may not take back its last decision, or `None` if it may."""
        last = self.last_decision(seat)
        if self.conceded:
            return _CONCEDED
        if last is None:
            return "There is nothing to undo."
        for step in reversed(self.steps[last:]):
            if reason := next((event.bars_undo for event in step.events if event.bars_undo), None):
                return f"Undo stops here: {reason}."
            if step.by_human and step.seat != seat:
                return with_names(f"Undo stops here: {mention(step.seat)} has acted since.", self.seats)
        return None

    def undo(self, seat: int) -> None:
        """Take back the last decision of `seat`, and the AI replies to it."""
        last = self.last_decision(seat)
        if (reason := self.undo_refusal(seat)) or last is None:
            raise BadInputError(reason)
        del self.steps[last:]
        del self.states[last + 1 :]

    def last_decision(self, seat: int) -> int | None:
        """The index of the last step that a human took for `seat`."""
        for index in reversed(range(len(self.steps))):
            if self.steps[index].by_human and self.steps[index].seat == seat:
                return index
        return None


class _EventRecorder(list[Event], Generic[S, V]):
    """An event list that keeps the state as it stood at each event, so a table can show them one by one."""

    def __init__(self, rules: Rules[S, V], state: S) -> None:
        super().__init__()
        self._rules = rules
        self._state = state
        self.moments: list[Moment[V]] = []

    def append(self, event: Event) -> None:
        super().append(event)
        then = self._state.copy()
        self.moments.append(Moment(event, lambda seat: self._rules.view(then, seat)))

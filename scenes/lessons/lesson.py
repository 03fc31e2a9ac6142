"""The definition of a lesson: a fixed deal, and its steps in order."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from game.core.match import Match, Step
from game.core.messages import Action, Event
from game.core.seats import default_seats
from game.rules import standard_rules

PLAYER = 0
"""The seat that is taught."""

Script = Mapping[int, Sequence[Action]]
"""Moves for each of some seats, in order."""


@dataclass(frozen=True)
class Point:
    """Seats are named with `mention`."""

    title: str
    text: str
    _: KW_ONLY
    at: Sequence[Hashable] = ()
    """What makes up the one thing to light: see `subjects.nodes_at`."""
    when: Callable[[Any], object] = field(default=lambda view: True)
    """It waits, and the player is free, until their view is like this."""


@dataclass(frozen=True)
class Look(Point):
    """Read when the player is next asked for something. Any clock stands still."""


@dataclass(frozen=True)
class Do(Point):
    """The player's next moves. No other is allowed, and one that cannot be made is passed over.

    The way to make each is marked, so `at` is only kept in sight.
    """

    moves: Sequence[Action | type[Action]]
    """Each is one action, or any of a kind."""


@dataclass(frozen=True)
class TakeBack(Point):
    """The player must undo their last move."""


@dataclass(frozen=True)
class Notice(Point):
    """Read when such an event has just been shown. The game waits."""

    event: type[Event]
    where: Callable[[Any], object] = field(default=lambda event: True)


@dataclass(frozen=True)
class Lesson:
    key: str
    """Kept in the settings once it has been followed."""
    game: str
    title: str
    summary: str
    art: str
    kinds: Sequence[str]
    seed: int
    points: Sequence[Point]
    """In order. After the last, the player finishes the game freely."""
    asides: Sequence[Look | Notice] = ()
    """For what comes late in a game. Each is read once, if it ever comes up in that free play."""
    options: Mapping[str, Any] = field(default_factory=dict)
    opening: Script = field(default_factory=dict)
    """Played before the player sits down."""
    rivals: Script = field(default_factory=dict)
    """What AI seats do until the last point, so that the points stay true however the levels are tuned."""

    def start(self) -> Match[Any, Any]:
        rules = standard_rules(self.game)
        match = Match.start(rules, rules.schema.options(**self.options), default_seats(self.kinds), self.seed)
        match.practice = True
        left = {seat: deque(moves) for seat, moves in self.opening.items()}
        while due := [seat for seat in match.to_act() if left.get(seat)]:
            match.play(due[0], left[due[0]].popleft())
        return match

    def next_for(self, seat: int, history: Sequence[Step]) -> Action | None:
        """The first of a rival's moves that it has yet to make."""
        left = deque((*self.opening.get(seat, ()), *self.rivals.get(seat, ())))
        for step in history:
            if left and (step.seat, step.action) == (seat, left[0]):
                left.popleft()
        return left[0] if left else None

"""What a lesson is made of: a fixed deal, and the things to point out, one at a time."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from game.core.match import Match
from game.core.messages import Action, Event
from game.core.seats import default_seats
from game.rules import standard_rules


@dataclass(frozen=True)
class Point:
    """Seats are named with `mention`."""

    title: str
    text: str
    _: KW_ONLY
    at: Sequence[Hashable] = ()
    """The nodes that make up the one thing to light. A tuple stands for every key that begins with it."""
    when: Callable[[Any], bool] = field(default=lambda view: True)
    """It waits, and the player is free, until their view is like this."""


@dataclass(frozen=True)
class Look(Point):
    """Read when the player is next asked for something. Any clock stands still."""


@dataclass(frozen=True)
class Do(Point):
    """The player's next move. No other is allowed, and it is passed over if it cannot be made."""

    move: Action | type[Action]
    """One action, or any of a kind."""

    def allows(self, action: Action) -> bool:
        return isinstance(action, self.move) if isinstance(self.move, type) else action == self.move


@dataclass(frozen=True)
class Notice(Point):
    """Read when such an event has just been shown. The game waits."""

    event: type[Event]
    where: Callable[[Any], bool] = field(default=lambda event: True)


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

    def start(self) -> Match[Any, Any]:
        rules = standard_rules(self.game)
        match = Match.start(rules, rules.schema.options(**self.options), default_seats(self.kinds), self.seed)
        match.practice = True
        return match

"""Decisions against a running clock: what the humans have sent in, and when waiting is sent for them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import Action

_CATCH_UP = 0.25
"""The share of a tick that a late one may take from the next."""


class Tick(NamedTuple):
    """Every `seconds` of real time, each human who owes a decision takes the `idle` action."""

    seconds: float
    idle: Action


class TimedInput:
    """Queues humans' actions until the rules next ask their seat, and idles the other seats on each tick."""

    def __init__(self) -> None:
        self.held = False
        """Time stands still, because someone is typing."""
        self.waiting = False
        """Nothing else is owed but the humans' next tick."""
        self.stretch = 1.0
        """How many real seconds each of the rules' seconds takes."""
        self.races = 0
        """How many have begun."""
        self._sent: list[tuple[int, Action]] = []
        self._idlers: list[int] = []
        self._elapsed = 0.0
        self._at_once = False

    def send(self, seat: int, action: Action, *, at_once: bool = False) -> None:
        """With `at_once` the tick ends early, so that an answer is judged without delay."""
        self._sent.append((seat, action))
        self._at_once |= at_once

    def restart(self) -> None:
        """A new race: whatever was meant for the last one is dropped."""
        self.races += 1
        self._sent, self._idlers, self._elapsed, self._at_once = [], [], 0, False

    def let_pass(self, seconds: float) -> None:
        if not self.held:
            self._elapsed += seconds / self.stretch

    def take(self, due: Sequence[int], tick: Tick) -> tuple[int, Action] | None:
        """The next thing to play for one of the humans who are `due`, if it is time for any."""
        for index, (seat, _) in enumerate(self._sent):
            if seat in due:
                return self._sent.pop(index)
        self._idlers = [seat for seat in self._idlers if seat in due]
        if not (self._idlers or self.held) and (self._at_once or self._elapsed >= tick.seconds):
            self._elapsed = min(max(0, self._elapsed - tick.seconds), _CATCH_UP * tick.seconds)
            self._idlers, self._at_once = list(due), False
        return (self._idlers.pop(0), tick.idle) if self._idlers else None

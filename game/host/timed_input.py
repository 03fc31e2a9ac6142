"""Decisions against a running clock: what the humans have sent in, and when waiting is sent for them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import Action
from game.host.answer_clock import AnswerClock
from game.host.typed_inputs import TextInput

_CATCH_UP = 0.25
"""The share of a tick that a late one may take from the next."""


class Tick(NamedTuple):
    """Every `seconds` of real time, each human who owes a decision takes the `idle` action."""

    seconds: float
    idle: Action
    by_moves: bool = False
    """Speed decides nothing, so a shared screen asks one human at a time, as it does with no clock."""


class _Typing(NamedTuple):
    field: TextInput
    text: str


class TimedInput:
    """Queues humans' actions until the rules next ask their seat, and idles the other seats on each tick.

    No tick ends while a seat is typing, so all who began to type within one tick are judged together.
    """

    def __init__(self) -> None:
        self.waiting = False
        """Nothing else is owed but the humans' next tick."""
        self.stretch = 1.0
        """How many real seconds each of the rules' seconds takes."""
        self.races = 0
        """How many have begun."""
        self.answers = Counter[int]()
        """How many each seat has given. Each one ends the seat's decision."""
        self._sent: list[tuple[int, Action]] = []
        self._idlers: list[int] = []
        self._elapsed = 0.0
        self._at_once = False
        self._typing: dict[int, _Typing] = {}
        self._answer_clocks: dict[int, AnswerClock] = {}

    @property
    def held(self) -> bool:
        """Whether time stands still, because someone is typing and has time left to do so."""
        return any(self.seconds_to_type(seat) != 0 for seat in self._typing)

    def seconds_to_type(self, seat: int) -> float | None:
        """The real seconds left for the answer that `seat` is typing, if it is typing against a limit."""
        clock = self._answer_clocks.get(seat)
        return clock.seconds_left * self.stretch if clock and seat in self._typing else None

    def hold(self, seat: int, field: TextInput, text: str) -> None:
        self._typing[seat] = _Typing(field, text)
        if field.limit:
            self._answer_clocks.setdefault(seat, AnswerClock(field.limit))

    def release(self, seat: int) -> None:
        self._typing.pop(seat, None)

    def send(self, seat: int, action: Action) -> None:
        """Queue an action that leaves the seat's decision open, such as a stroke."""
        self._sent.append((seat, action))

    def answer(self, seat: int, action: Action, *, ends_tick: bool = False) -> None:
        """Queue an action that ends the seat's decision. Its next answer has the full time to be typed."""
        self.send(seat, action)
        self.release(seat)
        self._answer_clocks.pop(seat, None)
        self.answers[seat] += 1
        self._at_once |= ends_tick

    def has_queued(self, seats: Sequence[int]) -> bool:
        return any(seat in seats for seat, _ in self._sent)

    def restart(self) -> None:
        """A new race: whatever was meant for the last one is dropped."""
        self.races += 1
        self._sent, self._idlers, self._elapsed, self._at_once = [], [], 0, False
        self._typing, self._answer_clocks = {}, {}

    def let_pass(self, seconds: float) -> None:
        if not self.held:
            self._elapsed += seconds / self.stretch
        for seat, typing in list(self._typing.items()):
            if clock := self._answer_clocks.get(seat):
                clock.run(seconds / self.stretch, typing.text)
                if not clock.seconds_left:
                    self._time_out(seat, typing)

    def take(self, due: Sequence[int], tick: Tick) -> tuple[int, Action] | None:
        """The next thing to play for one of the humans who are `due`, if it is time for any."""
        for index, (seat, _) in enumerate(self._sent):
            if seat in due:
                return self._sent.pop(index)
        self._typing = {seat: typing for seat, typing in self._typing.items() if seat in due}
        self._idlers = [seat for seat in self._idlers if seat in due]
        if not (self._idlers or self.held) and (self._at_once or self._elapsed >= tick.seconds):
            self._elapsed = min(max(0, self._elapsed - tick.seconds), _CATCH_UP * tick.seconds)
            self._idlers, self._at_once = list(due), False
        return (self._idlers.pop(0), tick.idle) if self._idlers else None

    def _time_out(self, seat: int, typing: _Typing) -> None:
        """A seat that buzzed must answer with what it has. Any other types on while the clock runs."""
        buzzer, button = typing.field.buzzer, typing.field.buttons[0]
        if buzzer and typing.text:
            self.answer(seat, button.action(typing.text), ends_tick=button.ends_tick)
        elif buzzer:
            self.answer(seat, buzzer.give_up)

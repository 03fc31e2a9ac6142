"""Moves through a recording: by steps, by leaps, or at the pace of play."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.ai import LEVELS
from game.core.match import Moment, Step
from game.core.messages import Event, Secret
from game.core.seats import mention
from game.core.words import listed
from game.table.stage import Stage
from scenes.match.board import UNTIL_CLICKED, Board, Line, Sight
from scenes.match.log import Log, Remark
from scenes.match.picker import Picker
from scenes.match.speech import Speech
from scenes.replay.recording import Recording

_PAUSE_SECONDS = 0.35
"""Between one decision and the next."""
_READING_SECONDS = 3.0
"""For what would wait for a click in play."""


class _Disclosed(Event, frozen=True):
    """A secret, in the log of a replay that reveals all."""

    secret: Secret
    told: tuple[int, ...]


class Projector:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(
        self, recording: Recording, board: Board[Any], stage: Stage, changed: Callable[[], None]
    ) -> None:
        self.recording = recording
        self.viewer = next((number for number, seat in enumerate(recording.seats) if seat.is_human), 0)
        self.revealing = False
        self.position = 0
        self.running = False
        self.stops = [0, *(n for n, step in enumerate(recording.steps, 1) if not board.is_fleeting(step))]
        """The positions worth pausing at: not those between the ticks of a clock."""
        self.log = Log(self._narrate)
        self.speech = Speech()
        self.audience: list[Callable[[Event, Sight[Any]], None]] = []
        self._board = board
        self._stage = stage
        self._changed = changed
        self._picker = Picker()
        self._queue: deque[Moment[Any]] = deque()
        self._dwell = 0.0
        self._view: Callable[[int | None], Any] = recording.views(0)
        # Nobody is there to speak for a human's seat, so the board voices them all.
        board.seat([replace(seat, kind=LEVELS[0]) for seat in recording.seats])

    @property
    def stop(self) -> int:
        """The index of the latest stop that has been reached."""
        return bisect_right(self.stops, self.position) - 1

    @property
    def at_end(self) -> bool:
        return self.position == len(self.recording.steps)

    @property
    def busy(self) -> bool:
        return self.running or bool(self._queue) or self._dwell > 0

    def sight(self, bounds: FRect) -> Sight[Any]:
        view, events = self._view(self.viewer), partial(self.log.events, self.viewer)
        seats = self.recording.seats
        return Sight(view, seats, self.viewer, None, bounds, self._picker, events=events, replaying=True)

    def update(self, seconds: float) -> None:
        if self.speech.tick(seconds * self._stage.speed) | self._board.update(seconds):
            self._changed()
        if not self.busy:
            return
        self._dwell -= seconds * self._stage.speed
        while self._dwell <= 0:
            self._rest()
            if self._queue:
                self._show(self._queue.popleft())
            elif self.running and not self.at_end:
                self._begin_step()
            else:
                self.running, self._view = False, self.recording.views(self.position)
                return

    def toggle(self) -> None:
        """Play or pause. From the end, it plays again from the start."""
        if self.at_end and not self.running:
            self.seek(0)
        self.running = not self.running

    def forward(self) -> None:
        if self.stop + 1 < len(self.stops):
            self.seek(self.stops[self.stop + 1] - 1)
            self._begin_step()

    def back(self) -> None:
        self.seek(self.stops[max(0, bisect_left(self.stops, self.position) - 1)])

    def seek(self, position: int) -> None:
        self._rest()
        self._queue.clear()
        self.speech.hush()
        self.position, self.running, self._dwell = position, False, 0
        self._view = self.recording.views(position)
        self.log.rewrite(map(self._as_logged, self.recording.steps[:position]))

    def look_from(self, seat: int) -> None:
        self.viewer = seat
        self.seek(self.position)

    def reveal(self, revealing: bool) -> None:
        self.revealing = revealing
        self.seek(self.position)

    def _begin_step(self) -> None:
        step, moments = self.recording.steps[self.position], self.recording.moments(self.position)
        self._view = self.recording.views(self.position + (not moments))
        self.position += 1
        self._queue.extend(moments)
        self._dwell = _PAUSE_SECONDS if self.running and not self._board.is_fleeting(step) else 0
        if step.remark:
            self.log.add(Remark(step.seat, step.remark))
            self.speech.say(step.seat, step.remark)
        for event in () if moments else step.events:
            self.log.add(self._disclosed(event, step))
        self._stage.wake()

    def _show(self, moment: Moment[Any]) -> None:
        event, self._view, step = moment.event, moment.view, self.recording.steps[self.position - 1]
        if not isinstance(event, self._board.fleeting):
            self.log.add(self._disclosed(event, step))
        self.log.on_show = event
        if event.visible_to(self.viewer):
            sight = self.sight(self._stage.bounds)
            seconds = self._board.animate(event, sight)
            self._dwell = _READING_SECONDS if seconds == UNTIL_CLICKED else seconds
            for tell in self.audience:
                tell(event, sight)
            if (said := self._board.voice(event, sight.view)) and not (step.remark and said[0] == step.seat):
                self.speech.say(*said)

    def _rest(self) -> None:
        self.log.on_show = None
        self._board.rest()
        self._changed()

    def _as_logged(self, step: Step) -> Step:
        events = tuple(self._disclosed(event, step) for event in step.events)
        return Step(step.seat, step.action, events, step.by_human, step.remark)

    def _disclosed(self, event: Event, step: Step) -> Event:
        """A secret that several seats were told is disclosed once, and not at all if the viewer was one."""
        if not (self.revealing and isinstance(event, Secret)):
            return event
        told = [
            each.seat
            for each in step.events
            if isinstance(each, Secret) and each == replace(event, seat=each.seat)
        ]
        return _Disclosed(event, tuple(told)) if event.seat == told[0] and self.viewer not in told else event

    def _narrate(self, event: Event) -> Line | None:
        if not isinstance(event, _Disclosed):
            return self._board.narrate(event)
        line = self._board.narrate(event.secret)
        return line and Line(f"For {listed(map(mention, event.told))} alone: {line.text}")

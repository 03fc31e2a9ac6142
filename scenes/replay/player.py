"""Steps, seeks and plays through a recorded match."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.ai import LEVELS
from game.core.match import Step
from game.core.messages import Event, Secret
from game.core.seats import mention
from game.core.words import listed
from game.host.hosted_game import HostedGame
from game.host.log import LogLine
from game.host.narration import Line
from game.host.playback import Playback
from game.table.stage import Stage
from scenes.match.board import UNTIL_CLICKED, Board, BoardContext
from scenes.match.controls.picker import Picker
from scenes.match.flow.presenter import Presenter
from scenes.replay.recording import Recording

_PAUSE_SECONDS = 0.35
"""Between one decision and the next."""
_READING_SECONDS = 3.0
"""For what would wait for a click in play."""


class _Disclosed(Event, frozen=True):
    """A secret, in the log of a replay that reveals all."""

    secret: Secret
    told: tuple[int, ...]


class ReplayPlayer:
    """Every method that changes what should be on screen calls `changed`."""

    def __init__(
        self,
        recording: Recording,
        game: HostedGame[Any],
        board: Board[Any],
        stage: Stage,
        changed: Callable[[], None],
    ) -> None:
        self.recording = recording
        self.viewer = next((number for number, seat in enumerate(recording.seats) if seat.is_human), 0)
        self.revealing = False
        self.position = 0
        self.running = False
        self.stops = [0, *(n for n, step in enumerate(recording.steps, 1) if not game.is_transient(step))]
        """The positions worth pausing at: not those between the ticks of a clock."""
        self.playback = Playback(recording.views(0), game.transient)
        self.presenter = Presenter(self.playback, game, board, stage, changed)
        self._game = game
        self._changed = changed
        self._picker = Picker()
        # Nobody is there to speak for a human's seat, so the game voices them all.
        game.seats = [replace(seat, kind=LEVELS[0]) for seat in recording.seats]

    @property
    def stop(self) -> int:
        """The index of the latest stop that has been reached."""
        return bisect_right(self.stops, self.position) - 1

    @property
    def at_end(self) -> bool:
        return self.position == len(self.recording.steps)

    @property
    def busy(self) -> bool:
        return self.running or self.playback.playing or self.presenter.seconds_left > 0

    def context(self, bounds: FRect) -> BoardContext[Any]:
        view, events = self.playback.views(self.viewer), partial(self.playback.log.events, self.viewer)
        seats = self.recording.seats
        return BoardContext(
            view, seats, self.viewer, None, bounds, self._picker, events=events, replaying=True
        )

    def log(self) -> Iterator[LogLine]:
        narrate = partial(self._narrate, self.playback.views(self.viewer))
        return self.playback.log.lines(self.viewer, self.recording.seats, narrate)

    def update(self, seconds: float) -> None:
        presenter, was_busy = self.presenter, self.busy
        presenter.tick(seconds)
        while was_busy and presenter.seconds_left <= 0:
            presenter.rest()
            if moment := self.playback.upcoming:
                step = self.recording.steps[self.position - 1]
                presenter.show_next(self.viewer, self.context, self._disclosed(moment.event, step))
                if presenter.seconds_left == UNTIL_CLICKED:
                    presenter.seconds_left = _READING_SECONDS
            elif self.running and not self.at_end:
                self._begin_step()
            else:
                self.running, self.playback.views = False, self.recording.views(self.position)
                self._changed()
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
        self.position, self.running = position, False
        history = map(self._as_logged, self.recording.steps[:position])
        self.playback.cut_to(self.recording.views(position), history)
        self.presenter.reset()

    def look_from(self, seat: int) -> None:
        self.viewer = seat
        self.seek(self.position)

    def reveal(self, revealing: bool) -> None:
        self.revealing = revealing
        self.seek(self.position)

    def _begin_step(self) -> None:
        step, moments = self.recording.steps[self.position], self.recording.moments(self.position)
        before = self.recording.views(self.position + (not moments))
        self.position += 1
        self.playback.add(before, moments, step.seat, step.remark)
        pause = _PAUSE_SECONDS if self.running and not self._game.is_transient(step) else 0
        self.presenter.begin(step.seat, step.remark, pause)
        for event in () if moments else step.events:
            self.playback.log.add(self._disclosed(event, step))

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

    def _narrate(self, view: Any, event: Event) -> Line | None:
        if not isinstance(event, _Disclosed):
            return self._game.narrate(event, view)
        line = self._game.narrate(event.secret, view)
        return line and Line(f"For {listed(map(mention, event.told))} alone: {line.text}")

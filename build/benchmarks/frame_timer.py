"""A robot that plays at a person's pace, and times every frame."""

import time
from contextlib import suppress
from typing import NamedTuple

from game.core.chance import Chance
from scenes.app import App
from scenes.robot import FRAME, Robot, StuckError

_GLANCE = 40
"""Frames for which it looks at a move before it makes one: long enough for a tooltip to show."""


class Frame(NamedTuple):
    milliseconds: float
    animated: bool
    showing: str
    """The event on show."""


class _TimeUpError(Exception):
    pass


class FrameTimer(Robot):
    """Frames follow each other without a pause, unless the table is waiting for the AI worker."""

    def __init__(self, app: App, chance: Chance) -> None:
        self.timed: list[Frame] = []
        self._chance = chance
        self._deadline: float | None = None
        super().__init__(app)

    def play(self, seconds: float) -> None:
        """For that long, or until the results are up. The table's first frame must have been drawn."""
        self._deadline = time.perf_counter() + seconds
        with suppress(_TimeUpError):
            while self.wait_for_turn(self._race):
                self._glance()
                self._move()
            self.frames(2 * _GLANCE)
        self._deadline = None

    def frames(self, number: int = 1) -> None:
        if self._deadline is None:
            super().frames(number)
            return
        for _ in range(number):
            if time.perf_counter() > self._deadline:
                raise _TimeUpError
            self._timed_frame()

    def _timed_frame(self) -> None:
        stage, flow = self.match_screen.stage, self.match_screen.flow
        moving, start = stage.moving, time.perf_counter()
        self.window.step(FRAME)
        seconds = time.perf_counter() - start
        moment = flow.host.playback.showing
        showing = type(moment.event).__name__ if moment else "no event"
        self.timed.append(Frame(1000 * seconds, moving or stage.moving, showing))
        if self.app.ai_worker.busy and not (flow.playing or stage.moving):
            time.sleep(max(0, FRAME - seconds))

    def _glance(self) -> None:
        targets = [move.source or move.target for move in self.legal_moves() if move.source or move.target]
        if targets:
            with suppress(StuckError):  # The move has a button, and its piece is covered.
                self.move_to(self.find(self.match_screen.flow.picker.places[self._chance.pick(targets)]))
        self.frames(_GLANCE)

    def _move(self) -> None:
        try:
            if moves := self.legal_moves():
                self.make_any(moves, self._chance)
        except StuckError as error:  # The frames still count. It tries another move.
            print(f"The robot fumbled: {error}")

    def _race(self) -> None:
        self.frames(_GLANCE)
        if self.match_screen.flow.host.timed_input.waiting:
            with suppress(StuckError):  # Someone else has answered in the meantime.
                self.race(self._chance)

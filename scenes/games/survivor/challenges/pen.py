"""A human's pen: the strokes as they are made, ahead of what the rules have been told."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2

from game.core.messages import Action
from game.core.strokes import PLAIN, Stroke, Strokes
from game.rules.survivor.actions import Clear, Ink, UndoStroke
from game.rules.survivor.challenges.drawing import EDGE, MOST_POINTS, MOST_STROKES
from scenes.games.survivor.challenges.clock import TICK_SECONDS

_LEAST_STEP = 3


class Pen:
    """A live pen reports to `send`. One without it draws in private, on a clock of its own."""

    def __init__(self, strokes: Strokes, deadline: int | None, send: Callable[[Action], None] | None) -> None:
        self.strokes = strokes
        self.deadline = deadline
        self.nib = PLAIN
        """For the next stroke."""
        self._send = send
        self._seconds = 0.0
        self._down = self._changed = False
        self._unsent = 0
        """How many points at the end of the last stroke."""

    @property
    def tick(self) -> int:
        return int(self._seconds / TICK_SECONDS)

    @property
    def dry(self) -> bool:
        late = self.deadline is not None and self.tick >= self.deadline
        full = len(self.strokes) >= MOST_STROKES and not self._down
        return late or full or sum(len(stroke.points) for stroke in self.strokes) >= MOST_POINTS

    def touch(self, square: FRect, at: Vector2 | None) -> None:
        if at is None:
            self._report()
            self._down = False
            return
        x, y = (min(EDGE, max(0, round(value * EDGE / square.w))) for value in at - Vector2(square.topleft))
        if self.dry or (self._down and math.dist((x, y), self.strokes[-1].points[-1][:2]) < _LEAST_STEP):
            return
        *earlier, last = self.strokes if self._down else (*self.strokes, Stroke((), self.nib))
        self.strokes = (*earlier, Stroke((*last.points, (x, y, self.tick)), last.nib))
        self._down = self._changed = True
        self._unsent += 1

    def undo(self) -> None:
        self._take_back(self.strokes[:-1], UndoStroke())

    def clear(self) -> None:
        self._take_back((), Clear())

    def update(self, seconds: float) -> bool:
        """Time runs from the first stroke. Returns whether there is anything new to show."""
        before = self.tick
        self._seconds = self._seconds + seconds if self.strokes else 0
        if self.tick != before:
            self._report()
        changed, self._changed = self._changed or self.tick != before, False
        return changed

    def _take_back(self, rest: Strokes, action: Action) -> None:
        self.touch(FRect(), None)
        self.strokes = rest
        if self._send:
            self._send(action)

    def _report(self) -> None:
        if self._send and self._unsent:
            stroke = self.strokes[-1]
            points = tuple((x, y) for x, y, _ in stroke.points[-self._unsent :])
            self._send(Ink(points, self._unsent < len(stroke.points), stroke.nib))
        self._unsent = 0

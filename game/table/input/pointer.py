"""The mouse's position, press and velocity, in table units."""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import Vector2

_FLING_SECONDS = 0.1
_REPEAT_SECONDS = 0.65
_REPEAT_SLOP = 24
"""How far it may wander between the clicks of a double click."""
SLOP = 7
"""How far the pointer may move before a click becomes a drag."""


@dataclass
class Pointer:
    at: Vector2 = field(default_factory=lambda: Vector2(-1, -1))
    pressed: int | None = None
    """The entity of the control that the button went down on."""
    pressed_at: Vector2 | None = None
    dragging: bool = False
    idle: bool = False
    """It has not moved since the last click or key, so whatever lies beneath it is not being looked at."""
    _clicked: tuple[Hashable, Vector2, float] | None = None
    _trail: deque[tuple[float, Vector2]] = field(default_factory=deque)
    clock: float = 0

    def tick(self, seconds: float) -> None:
        self.clock += seconds
        self._trail.append((self.clock, self.at))
        while len(self._trail) > 2 and self._trail[0][0] < self.clock - _FLING_SECONDS:
            self._trail.popleft()

    def move(self, to: Vector2) -> None:
        self.at = to
        distance = to.distance_to(self._clicked[1]) if self._clicked else math.inf
        self.idle &= distance <= SLOP
        if distance > _REPEAT_SLOP:
            self._clicked = None

    def forget(self) -> None:
        """Be over nothing until the mouse next moves."""
        self.at = Vector2(-1, -1)

    def click(self, key: Hashable) -> bool:
        """Whether the click is meant for `key`, and is not one of a quick run that began on something else.

        Without this, a double click or clicking through animations presses whatever button appears there.
        """
        repeated = self._clicked is not None and self.clock - self._clicked[2] < _REPEAT_SECONDS
        meant = self._clicked[0] if self._clicked and repeated else key
        self.idle, self._clicked = True, (meant, self.at, self.clock)
        return meant == key

    @property
    def velocity(self) -> Vector2:
        """Over the last moment, in units a second."""
        then, where = self._trail[0] if self._trail else (self.clock, self.at)
        return (self.at - where) / (self.clock - then) if self.clock > then else Vector2()

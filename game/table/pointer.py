"""The mouse, in table units."""

from collections import deque
from dataclasses import dataclass, field

from pygame import Vector2

_FLING_SECONDS = 0.1


@dataclass
class Pointer:
    at: Vector2 = field(default_factory=lambda: Vector2(-1, -1))
    pressed: int | None = None
    """The entity of the control that the button went down on."""
    pressed_at: Vector2 | None = None
    dragging: bool = False
    _trail: deque[tuple[float, Vector2]] = field(default_factory=deque)
    _clock: float = 0

    def tick(self, seconds: float) -> None:
        self._clock += seconds
        self._trail.append((self._clock, self.at))
        while len(self._trail) > 2 and self._trail[0][0] < self._clock - _FLING_SECONDS:
            self._trail.popleft()

    @property
    def velocity(self) -> Vector2:
        """Over the last moment, in units a second."""
        then, where = self._trail[0] if self._trail else (self._clock, self.at)
        return (self.at - where) / (self._clock - then) if self._clock > then else Vector2()

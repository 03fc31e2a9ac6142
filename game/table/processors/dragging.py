"""Makes held things follow the pointer."""

import math

import esper
from pygame import Vector2

from game.table.components import Held, Sprite
from game.table.input.pointer import Pointer
from game.table.nodes import Pose

_TILT_PER_UNIT, _MOST_TILT = 0.35, 24
_SETTLED = 0.3


class DragProcessor(esper.Processor):
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer

    def process(self, seconds: float, reduced_motion: bool) -> None:
        for _, (held, sprite) in esper.get_components(Held, Sprite):
            goal = self._pointer.at + held.offset
            lag = (goal - Vector2(sprite.pose[:2])) * math.exp(-held.grip * seconds)
            if reduced_motion or lag.length() < _SETTLED:
                lag = Vector2()
            tilt = max(-_MOST_TILT, min(_MOST_TILT, -lag.x * _TILT_PER_UNIT))
            sprite.pose = Pose(goal.x - lag.x, goal.y - lag.y, tilt, held.scale)
            sprite.goal, sprite.raised = None, True

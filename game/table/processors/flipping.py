"""Turns cards and tokens over: where they lie, or tumbling through a throw."""

import math

import esper

from game.table.components import Flight, Flip, Sprite
from game.table.nodes import Node, Pose
from game.table.throws import STEP

FLIP_SECONDS = 0.32
_EDGE_ON = 0.1
_CATCH_UP_SECONDS = 0.25
_NEARER_PER_UNIT = 0.006


class FlipProcessor(esper.Processor):
    def process(self, seconds: float, reduced_motion: bool) -> None:
        for entity, (flip, node, sprite) in esper.get_components(Flip, Node, Sprite):
            flip.elapsed += seconds
            progress = min(max(flip.elapsed / FLIP_SECONDS, 0), 1)
            sprite.squash = 1 if reduced_motion else max(_EDGE_ON, abs(math.cos(progress * math.pi)))
            if progress >= 0.5:
                sprite.picture = node.picture
            if progress == 1:
                esper.remove_component(entity, Flip)


class ThrowProcessor(esper.Processor):
    """Plays back a throw that is already worked out, so a long frame or a skip cannot change it."""

    def process(self, seconds: float) -> None:
        for entity, (flight, node, sprite) in esper.get_components(Flight, Node, Sprite):
            flight.elapsed += seconds
            last = len(flight.trajectory) - 1
            step = min(int(flight.elapsed / STEP), last)
            now = flight.trajectory[step]
            offset = flight.offset * max(0.0, 1 - flight.elapsed / _CATCH_UP_SECONDS) ** 2
            x, y = now.x + offset.x, now.y + offset.y - now.height / 2
            sprite.pose = Pose(x, y, now.angle, 1 + now.height * _NEARER_PER_UNIT)
            facing = math.cos(now.tumble)
            sprite.picture = node.picture if facing > 0 else flight.underside
            sprite.squash, sprite.height, sprite.goal = max(_EDGE_ON, abs(facing)), now.height, None
            if flight.looks:
                sprite.picture, sprite.pose, sprite.squash = (
                    flight.looks[step],
                    sprite.pose._replace(angle=0),
                    1,
                )
            if step == last:
                esper.remove_component(entity, Flight)

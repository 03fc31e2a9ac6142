"""Starts a tween for each sprite that is not at its node's pose."""

import math

import esper

from game.table.components import Flight, Held, Leaving, Sprite, Tween
from game.table.nodes import Node, Pose
from game.table.processors.tweening import FAR

_LIFT_SECONDS = 0.12


class LayoutProcessor(esper.Processor):
    def process(self, seconds: float) -> None:
        for entity, (node, sprite) in esper.get_components(Node, Sprite):
            lifted = (sprite.lit or sprite.focused) and bool(node.control and node.control.lift)
            goal = _lifted(node) if lifted else node.pose
            if goal == sprite.goal:
                continue
            if any(esper.has_component(entity, busy) for busy in (Held, Flight, Leaving)):
                continue
            far = math.dist(sprite.pose[:2], goal[:2]) > FAR
            nudge = lifted or sprite.goal == _lifted(node)
            sprite.goal, sprite.raised = goal, lifted or (far and node.travel > 0)
            if node.travel:
                esper.add_component(entity, Tween(sprite.pose, goal, _LIFT_SECONDS if nudge else node.travel))
            else:
                sprite.pose = goal


def _lifted(node: Node) -> Pose:
    return Pose(node.pose.x, node.pose.y - (node.control.lift if node.control else 0))

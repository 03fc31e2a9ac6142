"""Which controls can be reached, and which of them has the keyboard."""

from collections.abc import Hashable

import esper
from pygame import Vector2

from game.table.components import Held, Leaving, Sprite
from game.table.nodes import Control, Node
from game.table.theme import Layer


def depth(node: Node, sprite: Sprite) -> tuple[int, float]:
    """The order of drawing, back to front."""
    return max(node.layer, Layer.AIR) if sprite.raised else node.layer, sprite.order


def reachable() -> list[tuple[int, Node, Control]]:
    """The controls from back to front, starting at the topmost modal one."""
    found = [
        (entity, node, node.control, sprite.order)
        for entity, (node, sprite) in esper.get_components(Node, Sprite)
        if node.control and not esper.has_component(entity, Leaving)
    ]
    found.sort(key=lambda each: (each[1].layer, each[3]))
    floor = max((index for index, each in enumerate(found) if each[2].modal), default=0)
    return [each[:3] for each in found[floor:]]


def control_at(point: Vector2) -> int | None:
    """Controls are hit where they belong, not where they are drawn, so one that lifts does not flicker."""
    x, y = point
    hits = [
        (node.layer, sprite.order, entity)
        for entity, (node, sprite) in esper.get_components(Node, Sprite)
        if node.control
        and 2 * abs(x - node.pose.x) <= node.picture.size[0]
        and 2 * abs(y - node.pose.y) <= node.picture.size[1]
        and not (esper.has_component(entity, Held) or esper.has_component(entity, Leaving))
    ]
    return max(hits)[-1] if hits else None


class Focus:
    """The one focus of a scene, for widgets, cards and tokens alike."""

    def __init__(self) -> None:
        self.key: Hashable | None = None
        self.visible = False
        """It shows only once the keyboard has moved it."""

    def current(self) -> tuple[int, Node, Control] | None:
        if self.key is None:
            return None
        return next((each for each in reachable() if each[1].key == self.key and each[2].focusable), None)

    def step(self, direction: int) -> None:
        """Tab order is the order in which the scene lists its nodes."""
        nodes = [
            (esper.component_for_entity(e, Sprite).order, node) for e, node, c in reachable() if c.focusable
        ]
        keys = [node.key for _, node in sorted(nodes, key=lambda each: each[0])]
        if keys:
            start = keys.index(self.key) if self.key in keys else min(-direction, 0)
            self.key, self.visible = keys[(start + direction) % len(keys)], True

    def steer(self, heading: Vector2) -> None:
        """Move to the nearest control in a direction, preferring those in line."""
        current = self.current()
        if current is None:
            self.step(1)
            return
        best: tuple[float, Hashable] | None = None
        for _, node, control in reachable():
            offset = Vector2(node.pose[:2]) - current[1].pose[:2]
            ahead = offset.dot(heading)
            distance = ahead + 2.5 * abs(offset.cross(heading))
            if control.focusable and ahead > 1 and (best is None or distance < best[0]):
                best = distance, node.key
        self.key, self.visible = best[1] if best else self.key, True

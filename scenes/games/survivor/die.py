"""The die: waiting on its mat, shaken in the hand, or thrown."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

from pygame import Vector2

from game.host.games.survivor import spots
from game.rules.survivor.actions import Roll
from game.rules.survivor.island.dice import Throw
from game.rules.survivor.view import next_task_is
from game.table.dice import Cube, roll
from game.table.nodes import Drag, Drop, Node, Pose, centre_of
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.throws import STEP
from scenes.games.survivor.context import DrawContext

_SIZE, _SIDES = (92, 92), 6
_KEY_THROW_SPEED, _KEY_THROW_SPREAD = 820, 35
_LOOK_SECONDS = 0.45
_TIP = "Click the die, or shake it and let go."


class Die:
    def __init__(self, stage: Stage, faces: tuple[int, ...]) -> None:
        self._stage = stage
        self._random = Random(0)
        # A pack's die may have any number of sides, and the cube must carry each of its values.
        self._cube = Cube(_SIZE, tuple(sorted(islice(cycle(set(faces)), _SIDES))))
        self._fling: Vector2 | None = None
        self._landed: Pose | None = None

    def node(self, draw: DrawContext) -> Node:
        view, layout, picker = draw.view, draw.layout, draw.context.picker
        wanted = next_task_is(view, Throw)
        if view.in_council:
            home = layout.fire.moved(130, 30)._replace(opacity=float(wanted))
        elif view.challenge is None:
            home = centre_of(layout.mat)
        elif wanted and view.challenge.kind == "sos":
            home = centre_of(layout.footer).moved(0, -34)
        else:
            home = Pose(*layout.island.bottomright, scale=1 if wanted else 0.6).moved(-56, -46)
        node = Node(spots.DIE, self._cube, self._landed or home, Layer.AIR, travel=0.45)
        if not (wanted and picker.turn):
            return node

        def fling(drop: Drop) -> None:
            self._fling = drop.velocity
            picker.commit(Roll())

        node = picker.wire(node, spots.DIE)
        return replace(node, control=node.control and replace(node.control, drag=Drag(fling), tip=_TIP))

    def cast(self, face: int, draw: DrawContext) -> float:
        """Throw it so that it lands as the engine decided. Returns the seconds taken."""
        if (sprite := self._stage.sprite(spots.DIE)) is None:
            return 0
        at, layout = Vector2(sprite.pose[:2]), draw.layout
        arena = layout.mat if layout.card.collidepoint(at) else layout.island.scale_by(0.8)
        aim = self._random.choice((0, 180)) + self._random.uniform(-_KEY_THROW_SPREAD, _KEY_THROW_SPREAD)
        velocity = self._fling or Vector2(_KEY_THROW_SPEED, 0).rotate(aim)
        path, looks = roll(self._cube, face, at, velocity, arena, self._random)
        self._stage.fly(spots.DIE, path, self._cube, looks)
        self._cube, self._landed = looks[-1], Pose(path[-1].x, path[-1].y)
        return len(path) * STEP + _LOOK_SECONDS

    def gather(self) -> None:
        self._landed = self._fling = None

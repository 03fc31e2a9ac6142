"""A scene's esper world: one entity for each node, and the processors that animate and draw them."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import count

import esper
from pygame import FRect, Rect, Surface, Vector2

from game.table.components import Flight, Flip, Leaving, Particles, Sprite, Tween
from game.table.focus import Focus
from game.table.input import Input
from game.table.nodes import Node, Pose
from game.table.paint.picture import Gallery, Picture
from game.table.pointer import Pointer
from game.table.processors.dragging import Dragging
from game.table.processors.drawing import Drawing
from game.table.processors.flipping import Flipping, Flying
from game.table.processors.hovering import Hovering
from game.table.processors.layout import Layout
from game.table.processors.particles import Spraying
from game.table.processors.tweening import Tweening
from game.table.sound.speaker import Speaker
from game.table.theme import BASE_SIZE, Layer
from game.table.throws import Trajectory
from game.table.widgets.tooltip import explanation

_FOREVER = 3600.0
_FLOAT_RISE, _FLOAT_SECONDS = 44, 1.6
_world_numbers = count()


class Stage:
    """esper's world is global, so only one stage is open at a time, and they change between frames."""

    def __init__(self) -> None:
        self._world = f"stage-{next(_world_numbers)}"
        esper.switch_world(self._world)
        self.bounds = FRect((0, 0), BASE_SIZE)
        self.speed = 1.0
        self.calm = False
        """Reduced motion."""
        self.speaker: Speaker | None = None
        self.focus = Focus()
        self.pointer = Pointer()
        self._hovering = Hovering(self.pointer, self.focus)
        self._spraying = Spraying()
        self.input = Input(self.pointer, self.focus, self._hovering)
        self._motion = (Layout(), Tweening(), Flipping(), Flying())
        self._dragging = Dragging(self.pointer)
        self._drawing: Drawing | None = None
        self._entities: dict[Hashable, int] = {}
        self._tooltip: dict[Hashable, int] = {}
        self._explained: Node | None = None
        self._expected: list[Picture] = []

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self._world)

    def fit(self, frame: Surface, gallery: Gallery) -> None:
        """Draw on a new frame from now on."""
        self.bounds = FRect(0, 0, frame.width / gallery.scale, frame.height / gallery.scale)
        self._drawing = Drawing(frame, gallery)

    def show(self, nodes: Iterable[Node]) -> None:
        """Make the stage match `nodes`: new keys enter, missing ones leave, and the rest move and turn."""
        self._entities = _reconcile(self._entities, nodes)

    def expect(self, pictures: Iterable[Picture]) -> None:
        """Have slow pictures painted in quiet frames, before an animation needs them."""
        self._expected = list(pictures)

    def node(self, key: Hashable) -> Node | None:
        entity = self._entities.get(key)
        return None if entity is None else esper.component_for_entity(entity, Node)

    def sprite(self, key: Hashable) -> Sprite | None:
        entity = self._entities.get(key)
        return None if entity is None else esper.component_for_entity(entity, Sprite)

    def float_up(self, picture: Picture, at: Pose) -> None:
        """Show a picture that rises and fades, such as a number."""
        end = at.moved(0, -_FLOAT_RISE)._replace(opacity=0)
        start = at._replace(opacity=6)  # Anything over 1 is solid, so it is read before it fades.
        node = Node(object(), picture, at, Layer.SPOTLIGHT)
        esper.create_entity(node, Sprite(picture, start), Tween(start, end, _FLOAT_SECONDS), Leaving())

    def fly(
        self, key: Hashable, trajectory: Trajectory, underside: Picture, looks: Sequence[Picture] = ()
    ) -> None:
        """Send a node's sprite along a throw, from wherever it is now."""
        entity = self._entities[key]
        sprite = esper.component_for_entity(entity, Sprite)
        for other in (Tween, Flip):
            esper.try_remove_component(entity, other)
        esper.add_component(
            entity, Flight(trajectory, underside, Vector2(sprite.pose[:2]) - trajectory[0][:2], looks)
        )

    def wake(self) -> None:
        """Keep the fire and the rain going a while longer."""
        self._spraying.wake()

    @property
    def moving(self) -> bool:
        return any(esper.get_component(motion) for motion in (Tween, Flip, Flight))

    def settle(self) -> None:
        """Finish every movement at once."""
        for _ in range(2):  # The end of a throw starts a tween home.
            for processor in self._motion:
                processor.process(_FOREVER)

    def advance(self, seconds: float) -> None:
        self.pointer.tick(seconds)
        self._hovering.process(seconds)
        self._explain()
        self._dragging.process(seconds)
        for processor in self._motion:
            processor.process(seconds * self.speed)
        self._spraying.process(seconds)

    def draw(self) -> list[Rect]:
        """Repaint what changed, and say where."""
        assert self._drawing, "fit the stage to a frame first"
        self._drawing.process(0)
        if not self.moving:
            self._drawing.paint_ahead(self._expected)
        return self._drawing.damage

    def _explain(self) -> None:
        subject = self._hovering.explained
        if subject is not self._explained:
            self._explained = subject
            nodes = explanation(subject, self.bounds, enlarge=not self.pointer.dragging) if subject else ()
            self._tooltip = _reconcile(self._tooltip, nodes)


def _reconcile(before: dict[Hashable, int], nodes: Iterable[Node]) -> dict[Hashable, int]:
    after = {}
    for order, node in enumerate(nodes):
        entity = before.pop(node.key, None)
        after[node.key] = entity = _enter(node) if entity is None else _change(entity, node)
        esper.component_for_entity(entity, Sprite).order = order
    for entity in before.values():
        _leave(entity)
    return after


def _enter(node: Node) -> int:
    sprite = Sprite(node.picture, node.pose, goal=node.pose)
    entity = esper.create_entity(node, sprite)
    if node.enter:
        sprite.pose, first, delay = node.enter
        sprite.raised = node.layer == Layer.PIECES
        esper.add_component(entity, Tween(sprite.pose, node.pose, node.travel, -delay))
        if first:
            sprite.picture = first
            esper.add_component(entity, Flip(-delay))
    if node.sprays:
        esper.add_component(entity, Particles())
    return entity


def _change(entity: int, node: Node) -> int:
    old, sprite = esper.component_for_entity(entity, Node), esper.component_for_entity(entity, Sprite)
    esper.add_component(entity, node)
    if node.sprays:
        esper.add_component(entity, Particles())
    if node.picture == old.picture or esper.has_component(entity, Flight):
        return entity
    if node.travel and node.picture.size != old.picture.size:
        # It takes the new picture at the old size, and grows or shrinks on the way.
        sprite.pose = sprite.pose._replace(scale=sprite.box.w / node.picture.size[0])
        sprite.picture, sprite.goal = replace(sprite.picture, size=node.picture.size), None
    if node.picture.side != old.picture.side:
        esper.add_component(entity, Flip())
    elif not esper.has_component(entity, Flip):
        sprite.picture = node.picture
    return entity


def _leave(entity: int) -> None:
    node, sprite = esper.component_for_entity(entity, Node), esper.component_for_entity(entity, Sprite)
    if node.leave is None:
        esper.delete_entity(entity, immediate=True)
        return
    sprite.order -= 0.5  # Beneath whatever takes its place.
    esper.add_component(entity, Leaving())
    esper.add_component(entity, Tween(sprite.pose, node.leave, node.travel))

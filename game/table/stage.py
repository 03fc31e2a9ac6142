"""A scene's esper world: one entity for each node, and the processors that animate and draw them."""

import math
from collections.abc import Hashable, Iterable, Sequence
from itertools import count

import esper
from pygame import FRect, Rect, Surface, Vector2

from game.table.components import Flight, Flip, Floating, Leaving, Sprite, Tween
from game.table.input.focus import Focus
from game.table.input.handler import Input
from game.table.input.pointer import Pointer
from game.table.nodes import Node, Pose
from game.table.paint.picture import Picture, PictureCache
from game.table.processors.dragging import DragProcessor
from game.table.processors.drawing import DrawProcessor
from game.table.processors.flipping import FlipProcessor, ThrowProcessor
from game.table.processors.hovering import HoverProcessor
from game.table.processors.layout import LayoutProcessor
from game.table.processors.particles import ParticleProcessor
from game.table.processors.sounding import SoundProcessor, stage_ambience
from game.table.processors.tweening import TweenProcessor
from game.table.reconcile import reconcile
from game.table.sound.speaker import Speaker
from game.table.theme import BASE_SIZE, Layer
from game.table.throws import Trajectory
from game.table.widgets.tooltip import explanation

_FOREVER = 3600.0
_IDLE_AFTER = 2.0
"""Seconds without input, movement or repainting, after which no processor has anything left to do."""
_FLOAT_RISE, _FLOAT_SECONDS = 44, 1.6
_world_numbers = count()


class Stage:
    """esper's world is global, so only one stage is open at a time, and they change between frames."""

    def __init__(self) -> None:
        self._world = f"stage-{next(_world_numbers)}"
        esper.switch_world(self._world)
        self.bounds = FRect((0, 0), BASE_SIZE)
        self.speed = 1.0
        self.reduced_motion = False
        """Reduced motion: things fade from place to place, in the same time, and particles hold still."""
        self.speaker: Speaker | None = None
        self.focus = Focus()
        self.pointer = Pointer()
        self._hovering = HoverProcessor(self.pointer, self.focus)
        self._particles = ParticleProcessor()
        self.input = Input(self.pointer, self.focus, self._hovering)
        self._layout, self._sounding = LayoutProcessor(), SoundProcessor()
        self._tweening, self._flipping, self._flying = TweenProcessor(), FlipProcessor(), ThrowProcessor()
        self._dragging = DragProcessor(self.pointer)
        self._drawing: DrawProcessor | None = None
        self._entities: dict[Hashable, int] = {}
        self._tooltip: dict[Hashable, int] = {}
        self._explained: Node | None = None
        self._expected: list[Picture] | None = None
        self._still_for = self._advanced = 0.0

    def close(self) -> None:
        if self.speaker:
            self.speaker.set_ambience(Stage, {})
        if self._drawing:
            self._drawing.picture_cache.expect(())
        self._drawing = None  # Its pixels go now. The scene is full of cycles, and may linger.
        esper.switch_world("default")
        esper.delete_world(self._world)

    def fit(self, frame: Surface, picture_cache: PictureCache) -> None:
        """Draw on a new frame from now on."""
        self.bounds = FRect(0, 0, frame.width / picture_cache.scale, frame.height / picture_cache.scale)
        self._drawing = DrawProcessor(frame, picture_cache)
        self._still_for = 0

    def repaint_all(self) -> None:
        """The frame has lost its pixels."""
        if self._drawing:
            self._drawing.repaint_all()
        self._still_for = 0

    def show(self, nodes: Iterable[Node]) -> None:
        """Make the stage match `nodes`: new keys enter, missing ones leave, and the rest move and turn."""
        self._entities = reconcile(self._entities, nodes)
        self._hovering.nodes_changed()
        self._still_for = 0
        if self.speaker:
            self.speaker.set_ambience(Stage, stage_ambience())

    def expect(self, pictures: Iterable[Picture]) -> None:
        """Have slow pictures without text painted in the background, before an animation needs them."""
        self._expected = list(pictures)

    def node(self, key: Hashable) -> Node | None:
        entity = self._entities.get(key)
        return None if entity is None else esper.component_for_entity(entity, Node)

    def sprite(self, key: Hashable) -> Sprite | None:
        entity = self._entities.get(key)
        return None if entity is None else esper.component_for_entity(entity, Sprite)

    def float_up(self, picture: Picture, at: Pose) -> None:
        """Show a picture that rises and fades, such as a number."""
        if self.reduced_motion:
            at = _clear_of_others(picture, at.moved(0, -_FLOAT_RISE / 2), upward=at.y > self.bounds.centery)
        end = at.moved(0, -_FLOAT_RISE)._replace(opacity=0)
        start = at._replace(opacity=6)  # Anything over 1 is solid, so it is read before it fades.
        node = Node(object(), picture, at, Layer.SPOTLIGHT)
        tween = Tween(start, end, _FLOAT_SECONDS)
        esper.create_entity(node, Sprite(picture, start), tween, Leaving(), Floating())

    def fly(
        self, key: Hashable, trajectory: Trajectory, underside: Picture, looks: Sequence[Picture] = ()
    ) -> None:
        """Send a node's sprite along a throw, from wherever it is now."""
        if self.reduced_motion:
            return  # Its node is already where the throw ends, and it goes there as anything else would.
        entity = self._entities[key]
        sprite = esper.component_for_entity(entity, Sprite)
        for other in (Tween, Flip):
            esper.try_remove_component(entity, other)
        esper.add_component(
            entity, Flight(trajectory, underside, Vector2(sprite.pose[:2]) - trajectory[0][:2], looks)
        )

    def wake(self) -> None:
        """Restart the idle timers, so that particles keep moving."""
        self._particles.wake()
        self._still_for = 0

    @property
    def moving(self) -> bool:
        return any(esper.get_component(motion) for motion in (Tween, Flip, Flight))

    @property
    def _idle(self) -> bool:
        return self._still_for > _IDLE_AFTER and not self.moving

    def settle(self) -> None:
        """Finish every animation at once, without its sounds."""
        self._still_for = 0
        if self._drawing:
            self._drawing.exact = True
        for _ in range(2):  # The end of a throw starts a tween home.
            self._layout.process(_FOREVER)
            self._move(_FOREVER)

    def advance(self, seconds: float) -> None:
        self.input.tick(seconds)
        if self._idle:
            if self.speaker:
                self.speaker.update(seconds)
            return
        self._hovering.process(seconds)
        self._explain()
        self._dragging.process(seconds, self.reduced_motion)
        self._layout.process(seconds)
        if self.speaker:
            self._sounding.process(seconds, self.speaker, self.speed, self.bounds.w)
            self.speaker.update(seconds)
        self._move(seconds * self.speed)
        self._particles.process(seconds, self.reduced_motion)
        self._advanced = seconds

    def draw(self, paint_seconds: float = math.inf) -> list[Rect]:
        """Repaint what changed, and say where. New pictures that take over `paint_seconds` are put off."""
        assert self._drawing, "fit the stage to a frame first"
        if self._idle:
            return []
        self._drawing.process(paint_seconds, self.moving, self.reduced_motion)
        self._still_for = 0 if self._drawing.damage or self.moving else self._still_for + self._advanced
        if self._expected is not None:  # After the frame, so that it does not share the processor with them.
            self._drawing.picture_cache.expect(self._expected)
            self._expected = None
        return self._drawing.damage

    def _move(self, seconds: float) -> None:
        self._tweening.process(seconds, self.reduced_motion)
        self._flipping.process(seconds, self.reduced_motion)
        self._flying.process(seconds)

    def _explain(self) -> None:
        subject = self._hovering.explained
        if subject is not self._explained:
            self._explained = subject
            enlarge = not (self.pointer.dragging or self.focus.brief)
            nodes = explanation(subject, self.bounds, self.focus.worded, enlarge=enlarge) if subject else ()
            self._tooltip = reconcile(self._tooltip, nodes)


def _clear_of_others(picture: Picture, at: Pose, *, upward: bool) -> Pose:
    """Numbers that do not rise would cover each other, so they line up instead."""
    others = [sprite.box for _, (sprite, _) in esper.get_components(Sprite, Floating)]
    while Sprite(picture, at).box.inflate(0, -2).collidelist(others) >= 0:
        at = at.moved(0, picture.size[1] * (-1 if upward else 1))
    return at

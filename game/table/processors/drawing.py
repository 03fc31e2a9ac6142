"""Keeps each sprite's pixels up to date, and finds the parts of the frame that changed."""

import math
from time import perf_counter

import esper
import pygame
from pygame import Rect, Surface

from game.table.components import Particles, Sprite
from game.table.nodes import Node
from game.table.paint.picture import PictureCache
from game.table.rendering.backdrop_fade import edge_of
from game.table.rendering.compositing import SOLID, cover_of, repaint, translucent
from game.table.rendering.damage import merged, restacked, swept
from game.table.rendering.drawn import Drawn
from game.table.rendering.posing_queue import PosingQueue
from game.table.rendering.sprite_pixels import DENSE, Appearance, appearance_of, posed
from game.table.theme import Layer

_FINE = 2
_LAYER_DEPTH = 1e6
"""More than a scene has nodes."""
_ALPHA_STEP = 5
"""A fade goes in steps too small to see, so that its slow ends need not be repainted in every frame."""
_WORTH_QUEUING = 20_000
"""Pixels. A smaller sprite is posed in less time than it takes to hand it to another thread."""


class DrawProcessor(esper.Processor):
    def __init__(self, frame: Surface, picture_cache: PictureCache) -> None:
        self._frame = frame
        self.picture_cache = picture_cache
        self._posing = PosingQueue(picture_cache)
        self._on_frame: dict[int, Drawn] = {}
        self._changed = [frame.get_rect()]
        self._speck_images: dict[int, dict[int, Surface]] = {}
        """For one pass, by alpha and the picture's identity, which is quicker to look up than its value."""
        self._calm = self._was_moving = False
        self._first_pass = True
        self._paint_until = math.inf
        self.exact = False
        """Set for a pass that must leave no sprite waiting."""
        self.damage: list[Rect] = []
        """What the last pass repainted."""

    def repaint_all(self) -> None:
        self._changed.append(self._frame.get_rect())

    def process(self, paint_seconds: float, moving: bool, reduced_motion: bool) -> None:
        """New pictures are painted from the back forward, for `paint_seconds`. The rest wait."""
        self._calm, self._speck_images = reduced_motion, {}
        self._paint_until = math.inf if self.exact else perf_counter() + paint_seconds
        self._take_posed()
        sprites = sorted(esper.get_components(Node, Sprite), key=_depth)
        self._follow_all(sprites)
        self._posing.begin(everything=self.exact)
        if self.exact or not moving:
            self._take_posed()
        if not (self._changed or moving or self._was_moving or self.picture_cache.scale >= DENSE):
            self._refine_one(sprites)
        self.exact, self._first_pass, self._was_moving = False, False, moving
        layers = list(self._on_frame.values())
        self.damage, self._changed = merged(self._changed + restacked(layers), self._frame.get_rect()), []
        repaint(self._frame, layers, self.damage)

    def _follow_all(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> None:
        before, self._on_frame = self._on_frame, {}
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity] = before.pop(entity) if entity in before else Drawn()
            if node.sprays:
                self._spray(node, esper.component_for_entity(entity, Particles), _alpha(sprite), drawn)
            elif (state := _state(node, sprite)) != drawn.state:  # Most sprites are at rest.
                drawn.state, drawn.specks = state, []
                self._follow(entity, node, sprite, drawn)
        for entity, drawn in before.items():
            self._changed.append(drawn.rect)
            self._posing.drop(entity)

    def _follow(self, entity: int, node: Node, sprite: Sprite, drawn: Drawn) -> None:
        look = appearance_of(node, sprite)
        outdated = look != drawn.look
        if outdated and _worth_queuing(look, drawn):
            self._posing.put(entity, look)
        else:
            self._posing.drop(entity)
            if outdated and self._must_wait(node, sprite, look):
                drawn.state = ()
                if not node.travel:  # Its old pixels belong at its old place.
                    return
            elif outdated:
                self._show(sprite, drawn, look, posed(look, self.picture_cache))
        self._place(sprite, drawn, drawn.image)
        if node.picture is not sprite.picture and perf_counter() < self._paint_until:
            self.picture_cache[node.picture]  # The side that it will turn to. A pause is seen most in flight.

    def _must_wait(self, node: Node, sprite: Sprite, look: Appearance) -> bool:
        """A scene's first frame is whole, but for its dialogs and what is still fading in."""
        if perf_counter() < self._paint_until or (look.is_plain and look.picture in self.picture_cache):
            return False
        return not self._first_pass or node.layer == Layer.DIALOG or sprite.pose.opacity < node.pose.opacity

    def _take_posed(self) -> None:
        for entity, look, image in self._posing.collect():
            if sprite := esper.try_component(entity, Sprite):
                self._show(sprite, self._on_frame[entity], look, image)

    def _refine_one(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> None:
        """Redo one tilted sprite at twice the size, which keeps its text sharp but is too slow in motion."""
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity]
            if drawn.rough and sprite.pose == sprite.goal:
                fine = posed(appearance_of(node, sprite), PictureCache(self.picture_cache.scale * _FINE, 0))
                drawn.rough = False
                self._place(sprite, drawn, pygame.transform.smoothscale_by(fine, 1 / _FINE))
                return

    def _show(self, sprite: Sprite, drawn: Drawn, look: Appearance, image: Surface) -> None:
        drawn.look, drawn.rough = look, bool(look.angle and image.width)
        self._place(sprite, drawn, image)

    def _place(self, sprite: Sprite, drawn: Drawn, image: Surface) -> None:
        (width, height), scale, pose = image.size, self.picture_cache.scale, sprite.pose
        rect = Rect(round(pose.x * scale - width / 2), round(pose.y * scale - height / 2), width, height)
        sweeping = sprite.picture.opaque and pose.opacity < 1 and not self._calm
        edge = edge_of(rect, pose.opacity) if sweeping else None
        alpha = SOLID if edge else _alpha(sprite)
        if image is not drawn.image or rect != drawn.rect or alpha != drawn.alpha:
            self._changed += (area for area, seen in ((drawn.rect, drawn.alpha), (rect, alpha)) if seen)
        elif edge != drawn.edge:
            self._changed.append(rect.clip(edge.union(drawn.edge)) if edge and drawn.edge else rect)
        drawn.image, drawn.rect, drawn.alpha, drawn.edge = image, rect, alpha, edge
        drawn.cover = cover_of(drawn)

    def _spray(self, node: Node, particles: Particles, alpha: int, drawn: Drawn) -> None:
        state = (particles.shown, node.pose, node.picture, alpha)
        if state == drawn.state:
            return
        scale, box, before = self.picture_cache.scale, node.box, drawn.specks
        drawn.state, drawn.specks, drawn.alpha, drawn.cover = state, [], alpha, None
        images = self._speck_images.setdefault(alpha, {})
        for picture, x, y in particles.shown:
            if (image := images.get(id(picture))) is None:
                image = images[id(picture)] = translucent(self.picture_cache[picture], alpha)
            width, height = image.size
            rect = Rect(int(x * scale) - width // 2, int(y * scale) - height // 2, width, height)
            drawn.specks.append((image, rect))
        old, drawn.rect = drawn.rect, Rect([round(value * scale) for value in box])
        if old != drawn.rect:
            self._changed += (old, drawn.rect)
        else:
            self._changed += swept([rect for _, rect in before], [rect for _, rect in drawn.specks], old)


def _depth(entry: tuple[int, tuple[Node, Sprite]]) -> float:
    """The order of drawing, back to front. One number sorts much faster than a pair."""
    _, (node, sprite) = entry
    return (max(node.layer, Layer.AIR) if sprite.raised else node.layer) * _LAYER_DEPTH + sprite.order


def _state(node: Node, sprite: Sprite) -> tuple[object, ...]:
    return (
        node.glow,
        sprite.picture,
        sprite.pose,
        sprite.goal,
        sprite.lit,
        sprite.focused,
        sprite.squash,
        sprite.height,
    )


def _alpha(sprite: Sprite) -> int:
    return min(SOLID, _ALPHA_STEP * round(sprite.pose.opacity * SOLID / _ALPHA_STEP))


def _worth_queuing(look: Appearance, drawn: Drawn) -> bool:
    """Only a large sprite is, whose old pixels are of the same picture and so can stand in."""
    if look.is_plain or not drawn.look or drawn.rect.w * drawn.rect.h < _WORTH_QUEUING:
        return False
    return look.picture == drawn.look.picture

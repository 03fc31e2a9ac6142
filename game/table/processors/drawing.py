"""Keeps each sprite's pixels up to date, and finds the parts of the frame that changed."""

import esper
import pygame
from pygame import Rect, Surface

from game.table.components import Drawn, Particles, Sprite
from game.table.input.focus import depth
from game.table.nodes import Node
from game.table.paint.picture import PictureCache
from game.table.rendering.backdrop_fade import edge_of
from game.table.rendering.compositing import SOLID, repaint, translucent
from game.table.rendering.damage import merged, worth_splitting
from game.table.rendering.sprite_pixels import DENSE, Appearance, appearance_of, posed
from game.table.theme import Layer

_FINE = 2
_ALPHA_STEP = 5
"""A fade goes in steps too small to see, so that its slow ends need not be repainted in every frame."""
_TURNED_PER_FRAME = 70_000
"""Square table units, or about two cards. Turning is by far the slowest thing done to pixels."""
_PAINTED_PER_FRAME, _PER_PICTURE = 500_000, 20_000
"""Square table units again, of what can wait. Any more fills in over a few frames, from the back forward."""


class DrawProcessor(esper.Processor):
    def __init__(self, frame: Surface, picture_cache: PictureCache) -> None:
        self._frame = frame
        self.picture_cache = picture_cache
        self._on_frame: dict[int, Drawn] = {}
        self._changed = [frame.get_rect()]
        self._to_turn: dict[int, Appearance] = {}
        """Sprites that travel on with their old pixels, the longest waiting first."""
        self._calm = False
        self.exact = False
        """Set for a pass that must leave no sprite waiting."""
        self.damage: list[Rect] = []
        """What the last pass repainted."""

    def process(self, seconds: float, moving: bool, reduced_motion: bool) -> None:
        self._calm = reduced_motion
        sprites = sorted(esper.get_components(Node, Sprite), key=lambda each: depth(*each[1]))
        before, self._on_frame = self._on_frame, {}
        beneath, allowance = None, float(_PAINTED_PER_FRAME)
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity] = before.pop(entity) if entity in before else Drawn()
            if node.sprays:
                self._spray(node, esper.component_for_entity(entity, Particles), _alpha(sprite), drawn)
            elif self.exact or not _can_wait(node, sprite, drawn):
                self._follow(entity, node, sprite, drawn)
            elif allowance > 0:
                image = drawn.image
                self._follow(entity, node, sprite, drawn)
                allowance -= 0 if drawn.image is image else _PER_PICTURE + self._area(drawn)
            if beneath != drawn.beneath:  # A change of order must be repainted too.
                drawn.beneath = beneath
                self._changed.append(drawn.rect)
            beneath = entity if not sprite.picture.opaque else beneath
        for entity, drawn in before.items():
            self._changed.append(drawn.rect)
            self._to_turn.pop(entity, None)
        self._turn_some()
        if not (self._changed or moving or self.picture_cache.scale >= DENSE):
            self._refine_one(sprites)
        self.damage, self._changed = merged(self._changed, self._frame.get_rect()), []
        repaint(self._frame, list(self._on_frame.values()), self.damage)

    def _follow(self, entity: int, node: Node, sprite: Sprite, drawn: Drawn) -> None:
        state = (
            node.glow,
            sprite.picture,
            sprite.pose,
            sprite.goal,
            sprite.lit,
            sprite.focused,
            sprite.squash,
            sprite.height,
        )
        if state == drawn.state:  # Most sprites are at rest, and are passed over quickly.
            return
        drawn.state, drawn.specks, look = state, [], appearance_of(node, sprite)
        if look.angle and drawn.look and look != drawn.look and look.picture == drawn.look[0]:
            self._to_turn[entity] = look
        else:
            self._to_turn.pop(entity, None)
            if look != drawn.look:
                self._pose(sprite, drawn, look)
        self._place(sprite, drawn, drawn.image)

    def _turn_some(self) -> None:
        allowance, exact, self.exact = float(_TURNED_PER_FRAME), self.exact, False
        while self._to_turn and (allowance > 0 or exact):
            entity = next(iter(self._to_turn))
            drawn = self._on_frame[entity]
            self._pose(esper.component_for_entity(entity, Sprite), drawn, self._to_turn.pop(entity))
            allowance -= self._area(drawn)

    def _refine_one(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> None:
        """Redo one tilted sprite at twice the size, which keeps its text sharp but is too slow in motion."""
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity]
            if drawn.rough and sprite.pose == sprite.goal:
                fine = posed(appearance_of(node, sprite), PictureCache(self.picture_cache.scale * _FINE, 0))
                drawn.rough = False
                self._place(sprite, drawn, pygame.transform.smoothscale_by(fine, 1 / _FINE))
                return

    def _pose(self, sprite: Sprite, drawn: Drawn, look: Appearance) -> None:
        image = posed(look, self.picture_cache)
        drawn.look, drawn.rough = look, bool(look.angle and image.width)
        self._place(sprite, drawn, image)

    def _place(self, sprite: Sprite, drawn: Drawn, image: Surface) -> None:
        (width, height), scale, pose = image.size, self.picture_cache.scale, sprite.pose
        rect = Rect(round(pose.x * scale - width / 2), round(pose.y * scale - height / 2), width, height)
        sweeping = sprite.picture.opaque and pose.opacity < 1 and not self._calm
        edge = edge_of(rect, pose.opacity) if sweeping else None
        alpha = SOLID if edge else _alpha(sprite)
        if image is not drawn.image or rect != drawn.rect or alpha != drawn.alpha:
            self._changed += (drawn.rect, rect)
        elif edge != drawn.edge:
            self._changed.append(rect.clip(edge.union(drawn.edge)) if edge and drawn.edge else rect)
        drawn.image, drawn.rect, drawn.alpha, drawn.edge = image, rect, alpha, edge

    def _spray(self, node: Node, particles: Particles, alpha: int, drawn: Drawn) -> None:
        state = (particles.shown, node.pose, node.picture, alpha)
        if state == drawn.state:
            return
        scale, box, before = self.picture_cache.scale, node.box, drawn.specks
        images = {id(picture): picture for picture, _, _ in particles.shown}
        painted = {key: translucent(self.picture_cache[picture], alpha) for key, picture in images.items()}
        drawn.state, drawn.specks = state, []
        for picture, x, y in particles.shown:
            image = painted[id(picture)]
            drawn.specks.append((image, image.get_rect(center=(x * scale, y * scale))))
        old, drawn.rect = drawn.rect, Rect([round(value * scale) for value in box])
        if old == drawn.rect and worth_splitting(old, len(drawn.specks)):
            self._changed += (rect for _, rect in before + drawn.specks)
        else:
            self._changed += (old, drawn.rect)

    def _area(self, drawn: Drawn) -> float:
        return drawn.rect.w * drawn.rect.h / self.picture_cache.scale**2


def _alpha(sprite: Sprite) -> int:
    return min(SOLID, _ALPHA_STEP * round(sprite.pose.opacity * SOLID / _ALPHA_STEP))


def _can_wait(node: Node, sprite: Sprite, drawn: Drawn) -> bool:
    """A dialog can, and so can the first painting of what is still fading in."""
    return node.layer == Layer.DIALOG or (not drawn.look and sprite.pose.opacity < node.pose.opacity)

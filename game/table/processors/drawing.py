"""Repaints the parts of the frame that changed. Nothing is cleared: a scene's backdrop must cover it."""

from bisect import bisect_left

import esper
import pygame
from pygame import Rect, Surface

from game.table.components import Drawn, Particles, Sprite
from game.table.damage import merged
from game.table.focus import depth
from game.table.nodes import Node
from game.table.paint.picture import Gallery
from game.table.posing import look_of, posed

_FINE = 2
_SOLID, _ALPHA_STEP = 255, 5
"""A fade goes in steps too small to see, so that its slow ends need not be repainted in every frame."""


class Drawing(esper.Processor):
    def __init__(self, frame: Surface, gallery: Gallery) -> None:
        self._frame = frame
        self.gallery = gallery
        self._on_frame: dict[int, Drawn] = {}
        self._owed = [frame.get_rect()]
        self.damage: list[Rect] = []
        """What the last pass repainted."""

    def process(self, seconds: float, moving: bool) -> None:
        damage, self._owed = self._owed, []
        sprites = sorted(esper.get_components(Node, Sprite), key=lambda each: depth(*each[1]))
        before, self._on_frame = self._on_frame, {}
        beneath = None
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity] = before.pop(entity) if entity in before else Drawn()
            particles = esper.try_component(entity, Particles) if node.sprays else None
            old = drawn.rect
            # What lies directly beneath is part of a sprite's place, so that a change of order is repainted.
            if self._update(node, sprite, drawn, (beneath, particles and particles.shown)):
                damage += (old, drawn.rect)
            beneath = entity if not sprite.picture.opaque else beneath
        damage += (drawn.rect for drawn in before.values())
        if not (damage or moving):
            damage = self._refine_one(sprites)
        self.damage = merged(damage, self._frame.get_rect())
        if self.damage:
            self._repaint(sprites)

    def _update(self, node: Node, sprite: Sprite, drawn: Drawn, context: tuple[object, ...]) -> bool:
        changed, before = False, drawn.place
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
        if state != drawn.state:  # Most sprites are at rest, and are passed over quickly.
            drawn.state, look = state, look_of(node, sprite)
            if changed := look != drawn.look:
                drawn.look, drawn.image, drawn.rough = look, posed(look, self.gallery), bool(look.angle)
            self._position(sprite, drawn)
        drawn.place = (drawn.rect, drawn.alpha, context)
        return changed or drawn.place != before

    def _position(self, sprite: Sprite, drawn: Drawn) -> None:
        assert drawn.image
        (width, height), scale = drawn.image.size, self.gallery.scale
        corner = round(sprite.pose.x * scale - width / 2), round(sprite.pose.y * scale - height / 2)
        drawn.rect = Rect(corner, (width, height))
        drawn.alpha = min(_SOLID, _ALPHA_STEP * round(sprite.pose.opacity * _SOLID / _ALPHA_STEP))

    def _refine_one(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> list[Rect]:
        """Redo one tilted sprite at twice the size, which keeps its text sharp but is too slow in motion."""
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity]
            if drawn.rough and sprite.pose == sprite.goal:
                fine = posed(look_of(node, sprite), Gallery(self.gallery.scale * _FINE, 0))
                old, drawn.rough = drawn.rect, False
                drawn.image = pygame.transform.smoothscale_by(fine, 1 / _FINE)
                self._position(sprite, drawn)
                drawn.place = (drawn.rect, *drawn.place[1:])
                return [old, drawn.rect]
        return []

    def _repaint(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> None:
        layers = [self._on_frame[entity] for entity, _ in sprites]
        rects = [drawn.rect for drawn in layers]
        for area in self.damage:
            self._frame.set_clip(area)
            reached = area.collidelistall(rects)
            floor = next((index for index in reversed(reached) if _hides(layers[index], area)), 0)
            for index in reached[bisect_left(reached, floor) :]:
                (entity, (node, _)), drawn = sprites[index], layers[index]
                if node.sprays:
                    self._spray(esper.component_for_entity(entity, Particles), area.clip(drawn.rect))
                    self._frame.set_clip(area)
                elif (image := drawn.image) and drawn.alpha > 0:
                    if drawn.alpha < _SOLID:  # SDL blends at full strength twenty times as slowly.
                        image = image.subsurface(image.get_rect())  # The gallery's copy must stay opaque.
                        image.set_alpha(drawn.alpha)
                    self._frame.blit(image, drawn.rect)
        self._frame.set_clip(None)

    def _spray(self, particles: Particles, clip: Rect) -> None:
        self._frame.set_clip(clip)
        scale, images = self.gallery.scale, {}
        for picture, x, y in particles.shown:
            if id(picture) not in images:
                images[id(picture)] = self.gallery[picture]
            image = images[id(picture)]
            self._frame.blit(image, (x * scale - image.width / 2, y * scale - image.height / 2))


def _hides(drawn: Drawn, area: Rect) -> bool:
    """Whether nothing beneath it shows in `area`."""
    if drawn.alpha < _SOLID or not (drawn.image and drawn.rect.contains(area)):
        return False
    return not drawn.image.get_flags() & pygame.SRCALPHA

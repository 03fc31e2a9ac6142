"""Repaints the parts of the frame that changed. Nothing is cleared: a scene's backdrop must cover it."""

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


class Drawing(esper.Processor):
    def __init__(self, frame: Surface, gallery: Gallery) -> None:
        self._frame = frame
        self.gallery = gallery
        self._on_frame: dict[int, Drawn] = {}
        self._owed = [frame.get_rect()]
        self.damage: list[Rect] = []
        """What the last pass repainted."""

    def process(self, seconds: float) -> None:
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
        self.damage = merged(damage or self._refine_one(sprites), self._frame.get_rect())
        if self.damage:
            self._repaint(sprites)

    def _update(self, node: Node, sprite: Sprite, drawn: Drawn, context: tuple[object, ...]) -> bool:
        look, place = look_of(node, sprite), (sprite.pose, *context)
        if look == drawn.look and place == drawn.place:
            return False
        if look != drawn.look:
            drawn.image, drawn.rough = posed(look, self.gallery), bool(look.angle)
        drawn.look, drawn.place = look, place
        self._position(sprite, drawn)
        return True

    def _position(self, sprite: Sprite, drawn: Drawn) -> None:
        assert drawn.image
        (width, height), scale = drawn.image.size, self.gallery.scale
        corner = round(sprite.pose.x * scale - width / 2), round(sprite.pose.y * scale - height / 2)
        drawn.rect = Rect(corner, (width, height))

    def _refine_one(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> list[Rect]:
        """Redo one tilted sprite at twice the size, which keeps its text sharp but is too slow in motion."""
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity]
            if drawn.rough and sprite.pose == sprite.goal:
                fine = posed(look_of(node, sprite), Gallery(self.gallery.scale * _FINE, 0))
                old, drawn.rough = drawn.rect, False
                drawn.image = pygame.transform.smoothscale_by(fine, 1 / _FINE)
                self._position(sprite, drawn)
                return [old, drawn.rect]
        return []

    def _repaint(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> None:
        rects = [self._on_frame[entity].rect for entity, _ in sprites]
        for area in self.damage:
            self._frame.set_clip(area)
            for index in area.collidelistall(rects):
                entity, (node, sprite) = sprites[index]
                if node.sprays:
                    self._spray(esper.component_for_entity(entity, Particles), area.clip(rects[index]))
                    self._frame.set_clip(area)
                elif (image := self._on_frame[entity].image) and sprite.pose.opacity > 0:
                    if sprite.pose.opacity < 1:
                        image = image.subsurface(image.get_rect())  # The gallery's copy must stay opaque.
                        image.set_alpha(round(255 * sprite.pose.opacity))
                    self._frame.blit(image, rects[index])
        self._frame.set_clip(None)

    def _spray(self, particles: Particles, clip: Rect) -> None:
        self._frame.set_clip(clip)
        scale, images = self.gallery.scale, {}
        for picture, x, y in particles.shown:
            if id(picture) not in images:
                images[id(picture)] = self.gallery[picture]
            image = images[id(picture)]
            self._frame.blit(image, (x * scale - image.width / 2, y * scale - image.height / 2))

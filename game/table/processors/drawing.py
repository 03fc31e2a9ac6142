"""Repaints the parts of the frame that changed. Nothing is cleared: a scene's backdrop must cover it."""

import esper
import pygame
from pygame import Rect, Surface

from game.table import theme
from game.table.components import Drawn, Particles, Sprite
from game.table.focus import depth
from game.table.nodes import Node
from game.table.paint.canvas import silhouette
from game.table.paint.picture import Gallery, Halo, Picture

_LIT = (20, 18, 14)
_FINE = 2


class Drawing(esper.Processor):
    def __init__(self, frame: Surface, gallery: Gallery) -> None:
        self._frame = frame
        self._gallery = gallery
        self._on_frame: dict[int, Drawn] = {}
        self._painted_ahead: dict[Picture, Surface] = {}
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
        self.damage = _merged(damage or self._refine_one(sprites), self._frame.get_rect())
        if self.damage:
            self._repaint(sprites)

    def paint_ahead(self, pictures: list[Picture]) -> None:
        """Paint the first of these that has not been, if any."""
        if picture := next((each for each in pictures if each not in self._painted_ahead), None):
            self._painted_ahead[picture] = self._gallery[picture]

    def _update(self, node: Node, sprite: Sprite, drawn: Drawn, context: tuple[object, ...]) -> bool:
        pose = sprite.pose
        look = (
            sprite.picture,
            _glow(node, sprite),
            sprite.lit,
            pose.angle,
            pose.scale,
            sprite.squash,
            sprite.height,
        )
        place = (pose, *context)
        if look == drawn.look and place == drawn.place:
            return False
        if look != drawn.look:
            drawn.image, drawn.rough = self._image(node, sprite, 1), bool(pose.angle)
        drawn.look, drawn.place = look, place
        self._position(sprite, drawn)
        return True

    def _position(self, sprite: Sprite, drawn: Drawn) -> None:
        assert drawn.image
        (width, height), scale = drawn.image.size, self._gallery.scale
        corner = round(sprite.pose.x * scale - width / 2), round(sprite.pose.y * scale - height / 2)
        drawn.rect = Rect(corner, (width, height))

    def _refine_one(self, sprites: list[tuple[int, tuple[Node, Sprite]]]) -> list[Rect]:
        """Redo one tilted sprite at twice the size, which keeps its text sharp but is too slow in motion."""
        for entity, (node, sprite) in sprites:
            drawn = self._on_frame[entity]
            if drawn.rough and sprite.pose == sprite.goal:
                old, drawn.image, drawn.rough = drawn.rect, self._image(node, sprite, _FINE), False
                self._position(sprite, drawn)
                return [old, drawn.rect]
        return []

    def _image(self, node: Node, sprite: Sprite, fineness: int) -> Surface:
        picture, pose = sprite.picture, sprite.pose
        gallery = self._gallery if fineness == 1 else Gallery(self._gallery.scale * fineness, 0)
        image = self._painted_ahead.get(picture) or gallery[picture]
        if sprite.lit:
            image = image.copy()
            image.fill(_LIT, special_flags=pygame.BLEND_RGB_ADD)
        if glow := _glow(node, sprite):
            image = _stacked(image, gallery[Halo(picture.size, picture.corner, glow)])
        if sprite.squash < 1 or not (pose.angle or pose.scale == 1):
            width, height = image.width * pose.scale * sprite.squash, image.height * pose.scale
            image = pygame.transform.smoothscale(image, (max(1, width), max(1, height)))
            image = pygame.transform.rotozoom(image, pose.angle, 1) if pose.angle else image
        elif pose.angle:
            image = pygame.transform.rotozoom(image, pose.angle, pose.scale)
        if sprite.height:
            image = _stacked(silhouette(image, "#00000055"), image, round(sprite.height * gallery.scale / 2))
        return image if fineness == 1 else pygame.transform.smoothscale_by(image, 1 / fineness)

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
        scale, images = self._gallery.scale, {}
        for picture, x, y in particles.shown:
            if id(picture) not in images:
                images[id(picture)] = self._gallery[picture]
            image = images[id(picture)]
            self._frame.blit(image, (x * scale - image.width / 2, y * scale - image.height / 2))


def _glow(node: Node, sprite: Sprite) -> str:
    return theme.FOCUS_GLOW if sprite.focused else node.glow


def _stacked(below: Surface, above: Surface, drop: int = 0) -> Surface:
    """Two images on one centre, the lower one dropped by some pixels."""
    size = max(below.width, above.width), max(below.height, above.height) + 2 * drop
    both = Surface(size, pygame.SRCALPHA)
    centre = both.get_rect().center
    both.blit(below, below.get_rect(center=centre).move(0, drop))
    both.blit(above, above.get_rect(center=centre))
    return both


def _merged(rects: list[Rect], frame: Rect) -> list[Rect]:
    """Rectangles joined wherever painting them as one is no more work than painting both."""
    merged: list[Rect] = []
    for rect in rects:
        area = rect.clip(frame)
        for index in reversed(area.collidelistall(merged)):
            other, both = merged[index], area.union(merged[index])
            if both.w * both.h <= area.w * area.h + other.w * other.h:
                area = both
                del merged[index]
        if area:
            merged.append(area)
    return merged

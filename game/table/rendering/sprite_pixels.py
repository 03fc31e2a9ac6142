"""A sprite's pixels: its picture lit, ringed with a glow, turned, scaled and lifted off the table."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.table import theme
from game.table.components import Sprite
from game.table.nodes import Node
from game.table.paint.canvas import silhouette
from game.table.paint.picture import Halo, Picture, PictureCache
from game.table.theme import Colour

_LIT = (20, 18, 14)
_ANGLE_STEP, _SCALE_STEP = 0.5, 0.005
"""Turning is slow, so a travelling sprite keeps its pixels until it is out by more than the eye can tell."""
DENSE = 2
"""From this many pixels to a table unit, what is fleeting needs no smoothing, nor what is tilted refining."""


class Appearance(NamedTuple):
    """All that a sprite's pixels depend on."""

    picture: Picture
    glow: Colour
    lit: bool
    angle: float
    scale: float
    squash: float
    height: float
    transient: bool
    """Whether it is still turning, turning over or changing size."""

    @property
    def is_plain(self) -> bool:
        """Whether the picture's pixels stay where they are."""
        return not self.angle and self.scale == self.squash == 1


def appearance_of(node: Node, sprite: Sprite) -> Appearance:
    pose, goal = sprite.pose, sprite.goal or node.pose
    angle, scale = pose.angle, pose.scale
    if pose != goal:
        angle, scale = _stepped(angle, goal.angle, _ANGLE_STEP), _stepped(scale, goal.scale, _SCALE_STEP)
    transient = angle != goal.angle or scale != goal.scale or sprite.squash < 1
    glow = theme.FOCUS_GLOW if sprite.focused else node.glow
    return Appearance(sprite.picture, glow, sprite.lit, angle, scale, sprite.squash, sprite.height, transient)


def _stepped(value: float, goal: float, step: float) -> float:
    return goal + round((value - goal) / step) * step


def posed(look: Appearance, picture_cache: PictureCache) -> Surface:
    return transformed(decorated(look, picture_cache), look, picture_cache.scale)


def decorated(look: Appearance, picture_cache: PictureCache) -> Surface:
    """The picture with its light and its glow."""
    image = picture_cache[look.picture]
    if look.lit:
        image = image.copy()
        image.fill(_LIT, special_flags=pygame.BLEND_RGB_ADD)
    if look.glow:
        image = _stacked(image, picture_cache[Halo(look.picture.size, look.picture.corner, look.glow)])
    return image


def transformed(image: Surface, look: Appearance, density: float) -> Surface:
    """`image` turned, scaled and lifted. Any thread may call it. `density` is pixels to a table unit."""
    if not image.width:
        return image
    size = max(1, image.width * look.scale * look.squash), max(1, image.height * look.scale)
    if look.transient and density >= DENSE and not look.picture.opaque:
        image = pygame.transform.scale(image, size)
        image = pygame.transform.rotate(image, look.angle) if look.angle else image
    elif look.squash < 1 or not (look.angle or look.scale == 1):
        image = pygame.transform.smoothscale(image, size)
        image = pygame.transform.rotozoom(image, look.angle, 1) if look.angle else image
    elif look.angle:
        image = pygame.transform.rotozoom(image, look.angle, look.scale)
    if look.height:
        image = _stacked(silhouette(image, "#00000055"), image, round(look.height * density / 2))
    return image


def _stacked(below: Surface, above: Surface, drop: int = 0) -> Surface:
    """Two images on one centre, the lower one dropped by some pixels."""
    size = max(below.width, above.width), max(below.height, above.height) + 2 * drop
    both = Surface(size, pygame.SRCALPHA)
    centre = both.get_rect().center
    both.blit(below, below.get_rect(center=centre).move(0, drop))
    both.blit(above, above.get_rect(center=centre))
    return both

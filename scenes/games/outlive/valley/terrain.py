"""The valley itself: the land, the road and the eight locations, by day and by night."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import pygame
from pygame import FRect

from game.table.nodes import Node, centre_of, fading
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import DIORAMA, Layout

DUSK_SECONDS = 0.7
_ART_SIZE = (900, 480)
_ROAD_PIECES = 12
_ROAD = (
    'stroke="#1d1a10" stroke-opacity="0.35" stroke-width="30"',
    'stroke="#8d8260" stroke-width="24"',
    'stroke="#4a4740" stroke-width="19"',
    'stroke="#d9c682" stroke-opacity="0.75" stroke-width="1.6" stroke-dasharray="9 9"',
)
_DAYLIGHT, _MOONLIGHT, _LAMPLIGHT, _STARLIGHT = "#ffe9a840", "#4c5ca8", "#ffb45a80", "#dfe6ffc0"
_NIGHT_AIR = "#040a22"
_STARS, _SKY = 70, 0.13


@dataclass(frozen=True)
class _Terrain(Picture):
    opaque = True
    layout: Layout
    dioramas: tuple[str, ...]
    night: bool

    def paint(self, canvas: Canvas) -> None:
        layout = self.layout
        zoom = max(self.size[0] / _ART_SIZE[0], self.size[1] / _ART_SIZE[1]) * 1.005
        land = FRect((0, 0), _ART_SIZE).scale_by(zoom).move_to(midtop=(canvas.area.centerx, -1))
        canvas.art(art.source("outlive/board/valley"), land)
        canvas.glow(canvas.area.scale_by(1.7), _DAYLIGHT)
        points = (layout.road(step / _ROAD_PIECES) for step in range(len(layout.ring) * _ROAD_PIECES))
        loop = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        canvas.shapes("".join(f'<polygon points="{loop}" fill="none" {pen}/>' for pen in _ROAD), canvas.area)
        for name, site in zip(self.dioramas, layout.sites.values(), strict=True):
            canvas.art(art.source(name), FRect((0, 0), DIORAMA).move_to(midtop=site.midtop), shadow=3)
        if self.night:
            canvas.surface.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
            canvas.surface.fill(_NIGHT_AIR, special_flags=pygame.BLEND_RGB_ADD)
            for site in layout.sites.values():
                canvas.glow(site.scale_by(1, 0.8).move(0, -8), _LAMPLIGHT)
            scatter = Random(0)
            for _ in range(_STARS):
                at = scatter.random() * self.size[0], scatter.random() * self.size[1] * _SKY
                canvas.disc(at, scatter.uniform(0.7, 1.3), _STARLIGHT)


def lighting(context: DrawContext, *, night: bool) -> Picture:
    dioramas = tuple(location.art for location in context.content.location.values())
    return _Terrain(context.layout.valley.inflate(2, 2).size, context.layout, dioramas, night)


def terrain(context: DrawContext) -> Iterator[Node]:
    middle = centre_of(context.layout.valley)
    yield Node("valley", lighting(context, night=False), middle, Layer.BACKDROP)
    if context.view.phase == "night":
        yield fading("darkness", lighting(context, night=True), middle, Layer.SCENERY, DUSK_SECONDS)

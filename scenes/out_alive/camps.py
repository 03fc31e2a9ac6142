"""The camps on the trail, each growing as its needs are met, and the helicopter."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pygame import FRect

from game.rules.out_alive.content import Need
from game.rules.out_alive.view import View
from game.table import theme
from game.table.campfire import campfire
from game.table.nodes import Entrance, Node, Pose, fading
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, Size
from game.table.paint.tokens import Drawing, Glow, person
from game.table.theme import Layer
from scenes.match.board import Sight
from scenes.out_alive.layout import SCENE, Layout, Site
from scenes.out_alive.mountain import ALPINE, DIRT, PEBBLE, ellipse

FLIGHT_SECONDS, LIFT_SECONDS = 2.4, 1.8
_GROW_SECONDS, _MARKER_SECONDS = 0.7, 0.3

# At a scale of 1: how far across from the middle of the camp each thing stands, and its size.
_BUILT: dict[Need, tuple[str, float, Size]] = {
    "water": ("water", -97, (42, 42)),
    "food": ("food", 94, (50, 45)),
    "shelter": ("tent", -35, (90, 60)),
}
_PACK, _FIGURE, _FIRE = (-1, (17, 20)), (20, (24, 52)), (54, 36)
_SIGNPOST = (50, 80)
_HELICOPTER, _LADDER = (220, 100), (20, 104)
_DOOR = -14
"""Across from the middle of the helicopter."""
_CRUISING_HEIGHT, _RESCUED_SCALE = 54, 1.25


@dataclass(frozen=True)
class _Clearing(Picture):
    """Trodden ground, which runs into the trail where they meet."""

    def paint(self, canvas: Canvas) -> None:
        (w, h), random = self.size, Random(1)
        patches = [
            (0.5, 0.5, 0.4, 0.42),
            (0.2, 0.58, 0.2, 0.3),
            (0.8, 0.44, 0.2, 0.3),
            (0.62, 0.7, 0.24, 0.3),
        ]
        stones = [(random.uniform(0.12, 0.88), random.uniform(0.4, 0.75), 0.008, 0.04) for _ in range(16)]
        shapes = [
            ellipse(x * w, y * h, across * w, down * h, colour)
            for colour, group in ((DIRT, patches), (PEBBLE, stones))
            for x, y, across, down in group
        ]
        canvas.shapes("".join(shapes), canvas.area)


@dataclass(frozen=True)
class _Marker(Picture):
    """Hangs over the player whose turn it is."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        shape = f'd="M1.5,1.5 L{w / 2},5 L{w - 1.5},1.5 L{w / 2},{h - 1.5} Z" stroke-linejoin="round"'
        canvas.shapes(
            f'<path {shape} fill="{theme.LEGAL_GLOW}" stroke="{theme.INK}" stroke-width="1.5"/>', canvas.area
        )


@dataclass(frozen=True)
class _Ladder(Picture):
    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        rungs = "".join(f"M2,{y} H{w - 2}" for y in range(6, round(h), 8))
        canvas.shapes(
            f'<path d="M2,0 V{h} M{w - 2},0 V{h} {rungs}" stroke="{theme.GOLD}" stroke-width="2.2"/>',
            canvas.area,
        )


def camps(sight: Sight[View], layout: Layout, *, boarding: bool) -> Iterator[Node]:
    """While the winner is `boarding`, the helicopter hangs low over their camp."""
    view = sight.view
    post = Pose(layout.deck.x - 80, layout.sheet.top - 16 - _SIGNPOST[1] / 2)
    yield Node("signpost", Drawing(_SIGNPOST, "out-alive/camp/signpost", ALPINE.shade), post, Layer.SCENERY)
    for seat, site in layout.sites.items():
        jacket = theme.seat_colour(sight.seats[seat].colour)
        yield from _camp(view, seat, site, jacket)
        shown = replace(site, scale=max(site.scale, _RESCUED_SCALE)) if seat == view.rescued else site
        figure = _standing(("figure", seat), shown, person("figure", seat), *_FIGURE, jacket)
        if seat == view.rescued:
            yield from _rescue(figure, site, layout.bounds, boarding=boarding)
        else:
            yield figure
        if seat == view.turn and not view.over:
            above = Pose(figure.pose.x, figure.box.top - 9)
            yield Node("marker", _Marker((18, 16)), above, Layer.WEATHER, travel=_MARKER_SECONDS)


def _standing(key: object, site: Site, name: str, across: float, size: Size, jacket: str = "") -> Node:
    (x, y), (width, height) = site.foot, (round(side * site.scale) for side in size)
    picture = Drawing((width, height), name, ALPINE.shade, jacket)
    return Node(key, picture, Pose(x + across * site.scale, y - height / 2), Layer.SCENERY)


def _camp(view: View, seat: int, site: Site, jacket: str) -> Iterator[Node]:
    (x, y), scale = site.foot, site.scale
    ground = _Clearing((round(SCENE[0] * scale * 1.08), round(22 * scale)))
    yield Node(("clearing", seat), ground, Pose(x, y - 3 * scale), Layer.SCENERY)
    for need, (name, across, size) in _BUILT.items():
        if view.set_for(seat, need):
            node = _standing((need, seat), site, f"out-alive/camp/{name}", across, size, jacket)
            seed = Pose(node.pose.x, y, scale=0.1, opacity=0)
            yield replace(node, travel=_GROW_SECONDS, enter=Entrance(seed), leave=seed)
    yield _standing(("pack", seat), site, "out-alive/camp/pack", *_PACK)
    lit = view.set_for(seat, "fire") is not None
    yield from campfire(
        ("campfire", seat), (x + _FIRE[0] * scale, y + 2), round(_FIRE[1] * scale), ALPINE.shade, lit=lit
    )


def _rescue(figure: Node, site: Site, bounds: FRect, *, boarding: bool) -> Iterator[Node]:
    scale = max(1, site.scale * 0.75)
    size, ladder = (_HELICOPTER[0] * scale, _HELICOPTER[1] * scale), _Ladder(_LADDER)
    hanging = figure.pose.moved(-_LADDER[0] / 4, figure.box.h * 0.4 - _LADDER[1] / 2)
    low = hanging.moved(-_DOOR * scale, -_LADDER[1] / 2 - size[1] * 0.2)
    away = (0, 0) if boarding else (bounds.centerx - low.x, _CRUISING_HEIGHT - low.y)
    seconds = FLIGHT_SECONDS if boarding else LIFT_SECONDS
    approach = (bounds.right + size[0] - low.x, -low.y)
    for key, picture, pose in (
        ("ladder", ladder, hanging),
        ("helicopter", Drawing(size, "camp/helicopter"), low),
    ):
        entrance = Entrance(pose.moved(*approach)) if boarding else None
        yield Node(key, picture, pose.moved(*away), Layer.AIR, travel=seconds, enter=entrance)
    yield replace(figure, pose=figure.pose.moved(*away), layer=Layer.AIR, travel=seconds)
    if boarding:
        flash = Glow((150 * scale,) * 2, "#ffffffff")
        yield fading("flash", flash, figure.pose.moved(8 * scale, -10 * scale), Layer.WEATHER, 0.4)

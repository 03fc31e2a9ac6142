"""The camps on the trail, each growing as its needs are met."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

import pygame

from game.rules.out_alive.content import NEEDS, Need
from game.rules.out_alive.sets import camp_refusal
from game.rules.out_alive.view import View
from game.table import theme
from game.table.campfire import campfire
from game.table.nodes import Entrance, Node, Pose, centre_of, fading
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, Size
from game.table.paint.tokens import Drawing, chip, person
from game.table.theme import Colour, Layer, mix
from scenes.games.out_alive.layout import CLEARING, SCENE, Layout, Site
from scenes.games.out_alive.scenery.daylight import Light
from scenes.games.out_alive.scenery.mountain import DIRT, PEBBLE, ellipse
from scenes.match.board import BoardContext

_GROW_SECONDS, _MARKER_SECONDS = 0.7, 0.3

# At a scale of 1: how far across from the middle of the camp each thing stands, and its size.
_PLOTS: dict[Need, tuple[float, Size]] = {
    "water": (-97, (42, 42)),
    "food": (94, (50, 45)),
    "shelter": (-35, (90, 60)),
}
_SCENERY: dict[Need, tuple[str, ...]] = {
    "water": ("rain-catch", "filtered-water", "boiled-water"),
    "food": ("fresh-fish", "snare", "stew"),
    "shelter": ("tarp-tent", "lean-to"),
}
"""The Survival cards that have scenery of their own. Any other looks like the first."""
_PACK, _FIGURE, _FIRE = (-1, (17, 20)), (20, (24, 52)), (54, 36)
_SIGNPOST = (50, 80)


@dataclass(frozen=True)
class _Clearing(Picture):
    """Trodden ground, which runs into the trail where they meet."""

    light: Colour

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
        canvas.surface.fill(self.light, special_flags=pygame.BLEND_RGB_MULT)


@dataclass(frozen=True)
class _Marker(Picture):
    """Hangs over the player whose turn it is."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        shape = f'd="M1.5,1.5 L{w / 2},5 L{w - 1.5},1.5 L{w / 2},{h - 1.5} Z" stroke-linejoin="round"'
        canvas.shapes(
            f'<path {shape} fill="{theme.LEGAL_GLOW}" stroke="{theme.INK}" stroke-width="1.5"/>', canvas.area
        )


def camps(context: BoardContext[View], layout: Layout, light: Light) -> Iterator[Node]:
    view = context.view
    post = Pose(layout.deck.x - 80, layout.sheet.top - 16 - _SIGNPOST[1] / 2)
    signpost = Drawing(_SIGNPOST, "out-alive/camp/signpost", light.lighting.shade)
    yield Node("signpost", signpost, post, Layer.SCENERY)
    for seat, site in layout.sites.items():
        yield from camp(context, seat, site, light)
        if seat == view.rescued:
            continue
        yield (figure := hiker(context, seat, site, light))
        if view.game_ended:
            continue
        if seat == view.turn:
            at = Pose(figure.pose.x, figure.box.top - 9)
            yield Node("marker", _Marker((18, 16)), at, Layer.WEATHER, travel=_MARKER_SECONDS)
        if not (site.near or camp_refusal(view, seat)):
            at = centre_of(site.tags(1)[0])
            yield fading(("threat", seat), chip("May signal!"), at, Layer.TABLE, _GROW_SECONDS)


def hiker(context: BoardContext[View], seat: int, site: Site, light: Light) -> Node:
    drawing = _drawing(context.seats[seat].colour, person("figure", seat), light)
    return _standing(("figure", seat), site, _FIGURE, drawing)


def camp(context: BoardContext[View], seat: int, site: Site, light: Light) -> Iterator[Node]:
    sets = tuple((need, context.view.set_for(seat, need)) for need in NEEDS)
    yield from _camp(seat, context.seats[seat].colour, sets, site, light)


@lru_cache(maxsize=16)
def _camp(
    seat: int, colour: str, sets: tuple[tuple[Need, str | None], ...], site: Site, light: Light
) -> tuple[Node, ...]:
    (x, y), scale, set_for = site.foot, site.scale, dict(sets)
    size = round(SCENE[0] * scale * CLEARING), round(22 * scale)
    ground = _Clearing(size, mix(*light.meadow, 0.9 if site.near else 0.15))
    nodes = [Node(("clearing", seat), ground, Pose(x, y - 3 * scale), Layer.SCENERY)]
    for need, plot in _PLOTS.items():
        if card := set_for[need]:
            name = card if card in _SCENERY[need] else _SCENERY[need][0]
            node = _standing((need, seat), site, plot, _drawing(colour, f"out-alive/camp/{name}", light))
            seed = Pose(node.pose.x, y, scale=0.1, opacity=0)
            nodes.append(replace(node, travel=_GROW_SECONDS, enter=Entrance(seed), leave=seed))
    pack = _standing(("pack", seat), site, _PACK, _drawing(colour, "out-alive/camp/pack", light))
    hearth, lit = (x + _FIRE[0] * scale, y + 2), set_for["fire"] is not None
    fire = campfire(("campfire", seat), hearth, round(_FIRE[1] * scale), light.lighting.shade, lit=lit)
    return *nodes, pack, *fire


def above(site: Site, need: Need | None) -> Pose:
    """Just over what a need builds, or with none, over the hiker."""
    across, (_, height) = _PLOTS.get(need, (_FIRE[0], _PACK[1])) if need else _FIGURE
    return Pose(site.foot[0] + across * site.scale, site.foot[1] - height * site.scale)


def _drawing(colour: str, name: str, light: Light) -> Drawing:
    return Drawing((0, 0), name, light.lighting.shade, theme.seat_colour(colour))


def _standing(key: object, site: Site, plot: tuple[float, Size], drawing: Drawing) -> Node:
    (x, y), (across, size) = site.foot, plot
    width, height = (round(side * site.scale) for side in size)
    pose = Pose(x + across * site.scale, y - height / 2)
    return Node(key, replace(drawing, size=(width, height)), pose, Layer.SCENERY)

"""The ending: a close shot of the winner's camp as the helicopter comes, and its flight over the table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import accumulate

from pygame import FRect, Vector2

from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Control, Entrance, Node, Pose, Spray, centre_of, fading
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Glow
from game.table.theme import Layer, faded
from game.table.widgets.panels import Label
from scenes.games.out_alive.layout import Layout, Site
from scenes.games.out_alive.scenery.camps import camp, hiker
from scenes.games.out_alive.scenery.daylight import Light
from scenes.games.out_alive.scenery.mountain import Mountainside
from scenes.match.board import BoardContext


class Act(IntEnum):
    FLASH = 0
    APPROACH = 1
    BOARD = 2
    AWAY = 3


_SECONDS = {Act.FLASH: 1.6, Act.APPROACH: 1.9, Act.BOARD: 0.6, Act.AWAY: 3.0}
RESCUE_SECONDS = sum(_SECONDS.values())
_FADE_SECONDS, _WORDS_DELAY = 0.5, 0.9
_CAMP_DELAY = 0.25
"""By then the backdrop has swept down over the hand."""

# At a scale of 1. The ladder's top and the hiker on it are measured from the middle of the helicopter.
_HELICOPTER, _LADDER = (220, 100), (15, 136)
_DOOR, _RUNG = Vector2(-22, 23), Vector2(-19, 118)
_CLOSE_HELICOPTER, _FAR_HELICOPTER = 2.3, 0.7
_FAR_HIKER = 1.0
_HOP = 26

# Shares of the close shot's width and height.
_HORIZON, _SIGHTED, _LEAVING, _WORDS = 0.66, (0.87, 0.1), (0.25, 0.15), (0.64, 0.47)
_SIGHTED_SCALE, _LEAVING_SCALE = 0.14, 0.6
_SUNBEAM, _GLINT = "#fff6d8", 110
_WORDS_WIDTH = 620
_CHEER, _NAME = theme.HEADLINE._replace(size=84), theme.PROCLAMATION._replace(size=44, shadow=True)
_PUFFS = tuple(Glow((40 + 7 * age, 22 + 4 * age), faded("#f0dcb4", 0.5 - age / 24)) for age in range(12))
_DOWNDRAUGHT = tuple(Spray(_PUFFS, 12, 0.9, (0.5, 0.6, 0, 0.2), (way, -0.25)) for way in (-0.42, 0.42))


def act_at(seconds: float) -> Act:
    ends = zip(_SECONDS, accumulate(_SECONDS.values()), strict=True)
    return next((act for act, end in ends if seconds < end), Act.AWAY)


@dataclass(frozen=True)
class _Ladder(Picture):
    def paint(self, canvas: Canvas) -> None:
        (w, h), rope = self.size, self.size[0] / 9
        rungs = "".join(f"M{rope},{h - rope - n * w * 0.6} H{w - rope}" for n in range(int(h / w / 0.6)))
        path = f"M{rope},0 V{h} M{w - rope},0 V{h} {rungs}"
        canvas.shapes(f'<path d="{path}" stroke="{theme.GOLD}" stroke-width="{rope}"/>', canvas.area)


@dataclass(frozen=True)
class _Beam(Picture):
    """Sunlight thrown from the bottom left corner to the top right."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        stops = art.stops((faded(_SUNBEAM, 0.5), faded(_SUNBEAM, 0.26), faded(_SUNBEAM, 0)))
        fade = f'<linearGradient id="fade" x1="0%" y1="100%" x2="95%" y2="5%">{stops}</linearGradient>'
        rays = (f'<path d="M0,{h} L{w - wide},0 H{w} V{wide} Z" fill="url(#fade)"/>' for wide in (70, 30))
        canvas.shapes(f"<defs>{fade}</defs>{''.join(rays)}", canvas.area)


@dataclass(frozen=True)
class _Glint(Picture):
    def paint(self, canvas: Canvas) -> None:
        canvas.glow(canvas.area, _SUNBEAM)
        star = 'd="M0,-50 Q2,-2 50,0 Q2,2 0,50 Q-2,2 -50,0 Q-2,-2 0,-50" fill="#ffffff"'
        place = f"translate({self.size[0] / 2} {self.size[1] / 2}) scale({self.size[0] / 100})"
        stars = (f'<path {star} transform="{place} {turn}"/>' for turn in ("", "rotate(45) scale(0.5)"))
        canvas.shapes("".join(stars), canvas.area)


def close_backdrop(bounds: FRect, light: Light) -> Mountainside:
    return Mountainside(bounds.inflate(2, 2).size, bounds.h * _HORIZON, light)


def close_shot(
    context: BoardContext[View], layout: Layout, light: Light, seat: int, act: Act
) -> Iterator[Node]:
    """It covers the whole table, and fades away to leave `airlift` there."""
    for node in _close_shot(context, layout, light, seat, act):
        yield replace(node, key=("close", node.key), layer=Layer.SPOTLIGHT)


def _close_shot(
    context: BoardContext[View], layout: Layout, light: Light, seat: int, act: Act
) -> Iterator[Node]:
    bounds, site = layout.bounds, layout.close_site
    cover = fading(
        "backdrop", close_backdrop(bounds, light), centre_of(bounds), Layer.SPOTLIGHT, _FADE_SECONDS
    )
    yield replace(cover, control=Control())
    for node in camp(context, seat, site, light):
        yield replace(_fading(node.key, node.picture, node.pose), sprays=node.sprays)

    winner = hiker(context, seat, site, light)
    sighted = _share(bounds, _SIGHTED)._replace(scale=_SIGHTED_SCALE)
    hover = winner.pose.moved(*(-_RUNG * _CLOSE_HELICOPTER)).moved(0, -_HOP)
    leaving = _share(bounds, _LEAVING)._replace(scale=_LEAVING_SCALE)
    at = {Act.FLASH: sighted, Act.AWAY: leaving}.get(act, hover)
    for node in _flying(at, _CLOSE_HELICOPTER, winner, light, aboard=act >= Act.BOARD):
        travel = _FADE_SECONDS if act is Act.FLASH else _SECONDS[act]
        yield replace(node, travel=travel, enter=Entrance(node.pose.unseen(), delay=_CAMP_DELAY))

    if act is Act.FLASH:
        mirror = winner.pose.moved(winner.box.w * 0.3, winner.box.h * 0.08)
        beam = FRect(mirror.x, sighted.y, sighted.x - mirror.x, mirror.y - sighted.y)
        yield _fading("beam", _Beam(beam.size), centre_of(beam))
        glint = _fading("glint", _Glint((_GLINT, _GLINT)), mirror)
        yield replace(glint, enter=Entrance(mirror._replace(angle=90, scale=0.1, opacity=0), delay=0.5))
    elif act is Act.AWAY:
        words = _share(bounds, _WORDS)
        name = Label((_WORDS_WIDTH, 60), context.seats[seat].name, _NAME)
        for key, picture, pose in (
            ("name", name, words.moved(0, -76)),
            ("cheer", Label((_WORDS_WIDTH, 110), "is rescued!", _CHEER), words),
        ):
            entrance = Entrance(pose.moved(0, 24).unseen(), delay=_WORDS_DELAY)
            yield Node(key, picture, pose, Layer.SPOTLIGHT, travel=_FADE_SECONDS, enter=entrance)
    else:
        dust = site.scene.move_to(h=site.scene.h / 2, bottom=site.scene.bottom + 20, centerx=winner.pose.x)
        yield Node("dust", Picture(dust.size), centre_of(dust), Layer.SPOTLIGHT, sprays=_DOWNDRAUGHT)


def airlift(context: BoardContext[View], layout: Layout, light: Light, seat: int) -> Iterator[Node]:
    """The helicopter over the table, clear of the results, with the winner on its ladder."""
    air = layout.airlift
    winner = hiker(context, seat, Site(air, air.midbottom, _FAR_HIKER, near=False), light)
    at = Pose(air.centerx - _DOOR.x * _FAR_HELICOPTER, air.top + _HELICOPTER[1] * _FAR_HELICOPTER / 2)
    return _flying(at, _FAR_HELICOPTER, winner, light, aboard=True)


def _flying(at: Pose, size: float, winner: Node, light: Light, *, aboard: bool) -> Iterator[Node]:
    """Each part's place and scale are in proportion to the helicopter's, so they travel as one."""

    def carried(offset: Vector2) -> Pose:
        return at.moved(*(offset * size * at.scale))

    body = Drawing((_HELICOPTER[0] * size, _HELICOPTER[1] * size), "camp/helicopter", light.lighting.shade)
    yield Node("helicopter", body, at, Layer.AIR)
    ladder = _Ladder((_LADDER[0] * size, _LADDER[1] * size))
    yield Node("ladder", ladder, carried(_DOOR + Vector2(0, _LADDER[1] / 2)), Layer.AIR)
    yield replace(winner, pose=carried(_RUNG) if aboard else winner.pose, layer=Layer.AIR)


def _share(bounds: FRect, shares: tuple[float, float]) -> Pose:
    return Pose(bounds.w * shares[0], bounds.h * shares[1])


def _fading(key: object, picture: Picture, pose: Pose) -> Node:
    node = fading(key, picture, pose, Layer.SPOTLIGHT, _FADE_SECONDS)
    return replace(node, enter=Entrance(pose.unseen(), delay=_CAMP_DELAY))

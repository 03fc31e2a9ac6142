"""The heroes, who lie until they are activated, walk along the road, and then stand."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Vector2

from game.host.games.outlive import spots
from game.rules.outlive.events import HeroMoved
from game.table import theme
from game.table.nodes import Control, Entrance, Node, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas, silhouette
from game.table.paint.tokens import Round
from game.table.stage import Stage
from game.table.theme import Colour, Layer, Style
from game.table.throws import STEP, Instant
from scenes.games.outlive.badges import paint_badge
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import FIGURE, Layout

_ENTRY_SECONDS, _STEP_SECONDS, _LONGEST_WALK = 0.6, 0.7, 1.8
_PACES_A_SECOND, _SWAY, _BOUNCE = 3, 7, 3
_OUTLINE = [Vector2(1.4, 0).rotate(45 * turn) for turn in range(8)]
_STRENGTH, _SNORE = Style("digits", 16, theme.INK), Style("bold", 15, shadow=True)
_DISC, _RAISED = ("#3a2a0cd0", "#120c04e8"), 11
_PILLOW, _BEDROLL, _HEAD = FRect(1, 43, 24, 13), FRect(19, 33, 36, 23), 0.35


@dataclass(frozen=True)
class Figure(Round):
    margin = 4
    tribe: int
    horde: bool
    colour: Colour
    strength: int
    lying: bool = False
    lit: bool = False
    """On a dark disc, so that its glow stands out from the busy scene behind it."""

    @property
    def side(self) -> Hashable:
        return self.lying

    def paint(self, canvas: Canvas) -> None:
        if self.lit:
            canvas.box(canvas.area, _DISC, self.corner)
            canvas.place(replace(self, lit=False).render(canvas.scale), canvas.area.move(0, -_RAISED).center)
            return
        width, height = self.size
        svg = art.dressed(
            art.source("outlive/hero/horde" if self.horde else "outlive/hero/standing"), self.colour
        )
        body = Canvas(self.size, canvas.scale)
        if self.lying:
            self._paint_asleep(body, svg)
        else:
            body.art(svg, body.area)
        canvas.glow(FRect(0, height - 10, width, 14), "#000000")
        rim = silhouette(body.surface, theme.NIGHT if self.lying else theme.CREAM)
        for offset in _OUTLINE:
            canvas.place(rim, (width / 2 + offset.x, height / 2 + offset.y))
        canvas.place(body.surface, canvas.area.center)
        chest = FRect(0, 0, 19, 19).move_to(
            center=_BEDROLL.center if self.lying else (width / 2, height / 2 + 3)
        )
        paint_badge(canvas, self.tribe, chest.center)
        canvas.text(str(self.strength), _STRENGTH, chest)
        if self.lying:
            canvas.text("z z", _SNORE, FRect(14, 13, 22, 14))

    def _paint_asleep(self, canvas: Canvas, svg: str) -> None:
        """In a bedroll, because the standing figure on its side is hard to make out."""
        whole = art.rasterise(svg, canvas.pixels(canvas.area.scale_by(1.1)).size)
        head = whole.subsurface(whole.width * 0.2, 0, whole.width * 0.6, whole.height * _HEAD)
        canvas.box(_PILLOW, (theme.CREAM, theme.MUTED), 6)
        canvas.place(pygame.transform.rotozoom(head, 55, 1), (_PILLOW.centerx + 1, _PILLOW.top - 1))
        canvas.box(
            _BEDROLL, (theme.mix(self.colour, theme.CREAM, 0.2), theme.mix(self.colour, theme.NIGHT, 0.3)), 8
        )
        canvas.box(_BEDROLL.move_to(w=6), theme.mix(self.colour, theme.CREAM, 0.65), 3)


def figure(context: DrawContext, tribe: int, hero: int, *, lying: bool = False) -> Figure:
    strength = context.view.tribes[tribe].heroes[hero].strength
    return Figure(FIGURE, tribe, tribe == context.view.horde, context.looks[tribe].colour, strength, lying)


def heroes(context: DrawContext) -> Iterator[Node]:
    for tribe, holder in enumerate(context.view.tribes):
        for index, hero in enumerate(holder.heroes):
            if hero.at is None:
                continue
            spot, state = (
                spots.Hero(tribe, index),
                "has been out today" if hero.active else "is yet to move",
            )
            picture = figure(context, tribe, index, lying=not hero.active)
            node = Node(
                spot,
                picture,
                context.layout.figure(hero.at, tribe),
                Layer.PIECES,
                Control(tip=f"{context.looks[tribe].name}: this hero of strength {hero.strength} {state}."),
                travel=_ENTRY_SECONDS,
                enter=Entrance(centre_of(context.layout.middle).unseen()),
            )
            # One that could be picked up instead is not part of its location, or it could not be clicked.
            held = context.picker.held
            rival = isinstance(held, spots.Hero) and held.tribe == tribe and not hero.active
            node = context.picker.wire(node, spot, *(() if rival else (spots.Location(hero.at),)))
            yield replace(node, picture=replace(picture, lit=True)) if node.glow and picture.lying else node


def walk(stage: Stage, context: DrawContext, move: HeroMoved) -> float:
    """Send a hero along the road, the short way round. Returns the seconds that it takes."""
    key = spots.Hero(move.tribe, move.hero)
    if move.source is None or stage.node(key) is None:
        return _ENTRY_SECONDS
    ring = context.layout.ring
    start, half = ring.index(move.source), len(ring) // 2
    steps = (ring.index(move.target) - start + half) % len(ring) - half
    seconds = min(_LONGEST_WALK, _STEP_SECONDS * abs(steps))
    lane = Vector2(context.layout.figure(move.source, move.tribe)[:2]) - context.layout.road(start)
    stage.fly(
        key,
        tuple(_paces(context.layout, start, steps, lane, seconds)),
        figure(context, move.tribe, move.hero),
    )
    return seconds


def _paces(layout: Layout, start: int, steps: int, lane: Vector2, seconds: float) -> Iterator[Instant]:
    """A walking hero's pose at each tick. It moves to the road's centre, and aside again at the end."""
    last = round(seconds / STEP)
    for tick in range(last + 1):
        done, swing = tick / last, math.sin(tick * STEP * _PACES_A_SECOND * math.tau)
        stride = min(1, 3 * math.sin(done * math.pi))
        x, y = layout.road(start + steps * (1 - math.cos(done * math.pi)) / 2) + Vector2(
            lane.x * (1 - stride), lane.y
        )
        angle = round(_SWAY * swing * stride)
        yield Instant(x=x, y=y - _BOUNCE * abs(swing) * stride, height=0, angle=angle, tumble=0)

"""The island: both rings, the rafts and movers on them, and the idol."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.core.card_text import BROWN, FLAME, Palette
from game.core.seats import with_names
from game.host.games.survivor.card_text import CATEGORIES, PALETTES, TRIBE_COLOURS, emblem
from game.rules.survivor.actions import Party, Tribe
from game.rules.survivor.events import Moved
from game.rules.survivor.state import TRIBES, mention_party
from game.table import theme
from game.table.nodes import Control, Entrance, Node, Pose, backdrop, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas, silhouette
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, Round
from game.table.stage import Stage
from game.table.theme import Layer, mix
from game.table.throws import STEP, Instant
from game.table.widgets.panels import label
from scenes.games.survivor.context import DrawContext
from scenes.games.survivor.layout import Layout
from scenes.match.board import PlayerLook

IDOL = "survivor/board/idol"
IDOL_TIP = "The Immunity Idol. The first to reach Tribal Council takes it, and is Chief."
_SEA, _DEEP = "#10405F", "#071f33"
_SPACE, _IDLE_SPACE, _END_SPACE = 40, 26, 54
_RAFT, _PAWN, _INITIAL = (55, 44), (34, 52), 18
_CROWDS = (1, 1.0), (2, 0.8), (2, 0.66), (2, 0.66), (3, 0.58), (3, 0.58), (4, 0.52)
"""For one mover on a space, two, and so on: how many stand abreast, and at what size."""
_BETWEEN_MOVERS = 2
_HOP_SECONDS, _HOP_HEIGHT = 0.3, 30
_WAVE_ROWS, _WAVE_APART = 46, 130
_CHANGE_SECONDS = 0.6
_HEADINGS = {"team": "Team Play", "merge": "The Merge"}


@dataclass(frozen=True)
class Seascape(Picture):
    opaque = True
    island: tuple[float, float, float, float]

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.surface.fill(_SEA)
        waves = "".join(
            f"M{x + y * 37 % _WAVE_APART},{y + x * 7 % 23} q7,6 14,0 q7,6 14,0 "
            for y in range(0, round(area.h), _WAVE_ROWS)
            for x in range(-_WAVE_APART, round(area.w), _WAVE_APART)
        )
        canvas.shapes(f'<path d="{waves}" fill="none" stroke="#1d5a7c" stroke-width="1.6"/>', area)
        canvas.wash(area.move_to(h=area.h / 4, bottom=area.bottom), (theme.faded(_DEEP, 0), _DEEP))
        canvas.art(art.source("survivor/board/island"), FRect(self.island))


@dataclass(frozen=True)
class _Space(Round):
    margin = 5
    palette: Palette
    emblem: str
    word: str = ""

    def paint(self, canvas: Canvas) -> None:
        (x, y), (dark, mid, light) = canvas.area.center, self.palette
        canvas.disc((x, y + 3), self.corner + 1, "#00000060")
        canvas.disc((x, y), self.corner, (mix(mid, light, 0.45), mix(mid, dark, 0.2)), theme.CREAM, 2)
        if self.emblem:
            canvas.art(art.source(self.emblem), canvas.area.scale_by(0.72), shadow=1)
        canvas.text(self.word, theme.Style("bold", 14, shadow=True), canvas.area.inflate(-6, 0))


@dataclass(frozen=True)
class _Raft(Picture):
    """Cut out of card with a white edge, so that it stands out from the space beneath."""

    margin = 8
    tribe: Tribe

    def paint(self, canvas: Canvas) -> None:
        area, svg = canvas.area, art.dressed(art.source("survivor/board/raft"), TRIBE_COLOURS[self.tribe])
        image = art.rasterise(svg, canvas.pixels(area).size)
        for colour, reach in ((theme.NIGHT, 3.2), ("#ffffff", 2)):
            edge = silhouette(image, colour)
            for angle in range(0, 360, 30):
                x, y = Vector2(reach, 0).rotate(angle) + area.center
                canvas.place(edge, (x, y))
        canvas.place(image, area.center)
        plate = FRect(0, 0, _INITIAL, _INITIAL).move_to(midbottom=area.midbottom)
        canvas.disc(plate.center, _INITIAL / 2, theme.CREAM, theme.NIGHT)
        canvas.text(self.tribe[0].upper(), theme.COUNTER.coloured(theme.INK), plate)


@dataclass(frozen=True)
class _Pawn(Picture):
    """Its head is the portrait on its owner's plate."""

    margin = 5
    look: PlayerLook

    def paint(self, canvas: Canvas) -> None:
        (w, h), colour = self.size, self.look.colour
        canvas.glow(FRect(0, 0, w + 10, 16).move_to(center=(w / 2, h - 4)), "#000000c0")
        body = f"M{w / 2 - 4},{w - 6} q0,14 -9,{h - w} q13,10 26,0 q-9,{w - h + 14} -9,{w - h} Z"
        canvas.shapes(
            f'<path d="{body}" fill="{colour}" stroke="{theme.NIGHT}" stroke-width="1.5"/>', canvas.area
        )
        canvas.disc((w / 2, w / 2), w / 2 + 1, "#ffffff", theme.NIGHT, 1.2)
        canvas.place(self.look.portrait(w - 5).render(canvas.scale), (w / 2, w / 2))


def scenery(picture: Picture, layout: Layout) -> Node:
    return backdrop(type(picture).__name__, picture, centre_of(layout.bounds), _CHANGE_SECONDS)


def seascape(layout: Layout) -> Seascape:
    box = layout.island
    return Seascape(layout.bounds.inflate(2, 2).size, (box.x, box.y, box.w, box.h))


def island(draw: DrawContext) -> Iterator[Node]:
    view, layout = draw.view, draw.layout
    yield scenery(seascape(layout), layout)
    title = _HEADINGS.get(view.phase, "Race for Immunity")
    yield label("heading", title, theme.HEADLINE._replace(size=24), layout.heading, Layer.TABLE)
    yield from _ring(draw, TRIBES[0], "Merge", in_use=view.phase != "individual")
    yield from _ring(draw, 0, "Council", in_use=view.phase == "individual")
    for party in sorted(_movers(draw), key=lambda each: _standing(draw, each).y):
        yield _mover(draw, party)
    pose = centre_of(layout.island).moved(0, -22)
    if view.chief is not None:
        pose = Pose(*layout.plates[view.chief].midright).moved(-20, 0)
    yield Node("idol", Drawing((32, 64), IDOL), pose, Layer.AIR, Control(tip=IDOL_TIP), travel=1.1)


def hop(stage: Stage, draw: DrawContext, event: Moved) -> float:
    """Send a mover along its ring a space at a time, and return the seconds that takes."""
    key, step = ("mover", event.party), 1 if event.to > event.start else -1
    if (sprite := stage.sprite(key)) is None:
        return 0
    passed = (
        draw.layout.space(event.party, n).moved(0, -_rise(event.party))
        for n in range(event.start + step, event.to, step)
    )
    stops = [Vector2(pose[:2]) for pose in (sprite.pose, *passed, _standing(draw, event.party))]
    frames = round(_HOP_SECONDS / STEP)
    path = [
        Instant(x, y, 0, _HOP_HEIGHT * math.sin(math.pi * frame / frames), 0)
        for start, end in pairwise(stops)
        for frame in range(frames)
        for x, y in [start.lerp(end, frame / frames)]
    ]
    stage.fly(key, (*path, Instant(stops[-1].x, stops[-1].y, 0, 0, 0)), sprite.picture)
    return len(path) * STEP


def _ring(draw: DrawContext, party: Party, goal: str, *, in_use: bool) -> Iterator[Node]:
    ring = draw.view.ring(party)
    for number in range(ring.length + 1):
        side = _SPACE if in_use else _IDLE_SPACE
        if category := ring.category(number):
            face = _Space((side, side), PALETTES[category], emblem(category))
            tip = f"{CATEGORIES[category]}\n{ring.length - number} to go."
        elif in_use:
            face = _Space(
                (_END_SPACE, _END_SPACE), FLAME if number else BROWN, "", goal if number else "Start"
            )
            tip = "The goal. It needs no exact count." if number else "The start."
        else:
            continue
        pose = draw.layout.space(party, number)._replace(opacity=1 if in_use else 0.35)
        yield Node(("space", party, number), face, pose, Layer.TABLE, Control(tip=tip), travel=0.6)


def _movers(draw: DrawContext) -> list[Party]:
    return [*draw.view.living()] if draw.view.phase == "individual" else [*TRIBES]


def _standing(draw: DrawContext, party: Party) -> Pose:
    """Those who share a space stand in rows, smaller the more they are, so that none hides another."""
    space = draw.view.space(party)
    here = [each for each in _movers(draw) if draw.view.space(each) == space or each == party]
    abreast, scale = _CROWDS[min(len(here), len(_CROWDS)) - 1]
    width, height = (side * scale + _BETWEEN_MOVERS for side in (_PAWN if isinstance(party, int) else _RAFT))
    row, place = divmod(here.index(party), abreast)
    across = (place - (min(abreast, len(here) - row * abreast) - 1) / 2) * width
    down = (row - (len(here) - 1) // abreast / 2) * height
    return draw.layout.space(party, space).moved(across, down - _rise(party) * scale)._replace(scale=scale)


def _rise(party: Party) -> float:
    """How far a mover's middle is above that of its space."""
    return 15 if isinstance(party, int) else 6


def _mover(draw: DrawContext, party: Party) -> Node:
    picture = _Pawn(_PAWN, draw.cast[party].look) if isinstance(party, int) else _Raft(_RAFT, party)
    pose, left = _standing(draw, party), draw.view.to_go(party)
    control = Control(tip=with_names(f"{mention_party(party)}: {left} to go.", draw.context.seats))
    arrival = Entrance(pose.moved(0, -40).unseen())
    return Node(("mover", party), picture, pose, Layer.PIECES, control, "", 0.4, arrival, pose.unseen())

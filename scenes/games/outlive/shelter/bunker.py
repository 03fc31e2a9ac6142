"""The cutaway shelter: the earth round it, the gauge, the airlock and the rooms."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import FRect, Surface

from game.core.words import count
from game.host.games.outlive import spots
from game.host.games.outlive.art import RADIATION
from game.host.games.outlive.effect_summaries import summary
from game.rules.outlive.components.resources import CAN, SURVIVOR, WATER
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.night.rations import supplies_owed
from game.table import theme
from game.table.arrange import columns, row, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.caching import surface_cache
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style, mix
from scenes.games.outlive.context import DrawContext
from scenes.match.node_cache import Unwired

_SKY, _SOIL = ("#121a1b", "#27332b", "#4d5238"), ("#4d3824", "#35261a", "#1c1410")
_TURF, _CONCRETE, _STEEL = "#6b7a3a", "#77726a", "#9a968c"
_WORKING, _BUILT, _AIRLOCK = ("#ad7429", "#633c1b"), ("#4c5257", "#2b2f33"), ("#3d6a68", "#1d3637")
_SHAFT, _CHALK, _LAMP, _FLOOR = "#16130f", "#8a7555", "#ffe9a880", ("#00000070", "#00000030")
_PANELS, _SEAM, _CEILING = 5, ("#00000030", "#00000018"), ("#00000060", "#00000000")
_STONES, _STONE_SIZES, _STONE_SHADES = 150, (4, 7, 11), ("#00000022", "#c9a87822")
_PLAN, _VACANT = ("#3a2b1e", 0.55), ("#14171a", 0.8)
_CLEAN, _SAFE, _DEADLY = "#5fd9c0", "#d6d94a", "#e2483d"
_NAME = Style("bold", 15, shadow=True)
_EFFECT = Style("text", 14, shadow=True)
_ICON, _SURVIVOR, _UPKEEP_WIDTH, _EFFECT_HEIGHT = 32, 19, 27, 14


@surface_cache(maxsize=12)
def _stone(width: float, shade: Colour, scale: float) -> Surface:
    stone = Canvas((width, width * 0.6), scale)
    stone.box(stone.area, shade, width * 0.3)
    return stone.surface


@dataclass(frozen=True)
class _Earth(Picture):
    opaque = True
    surface: float

    def paint(self, canvas: Canvas) -> None:
        (width, height), scatter = self.size, Random(0)
        canvas.wash(canvas.area, _SOIL)
        canvas.wash(canvas.area.move_to(h=self.surface), _SKY)
        for _ in range(_STONES):  # One by one, since the SVG reader is slow over a large area.
            centre = scatter.uniform(0, width), scatter.uniform(self.surface + 8, height)
            size = scatter.choice(_STONE_SIZES)
            canvas.place(_stone(size, scatter.choice(_STONE_SHADES), canvas.scale), centre)
        blades = " ".join(f"{x},{6 - scatter.uniform(0, 6) * (x % 2)}" for x in range(0, int(width), 3))
        turf = f'<polygon points="{blades} {width},10 0,10" fill="{_TURF}"/>'
        canvas.shapes(turf, FRect(0, self.surface - 6, width, 10))
        canvas.wash(canvas.area.move_to(w=2), (theme.BRASS, theme.INK))


@dataclass(frozen=True)
class _Shaft(Picture):
    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.box(canvas.area, _SHAFT)
        rungs = "".join(f"M3,{y} H{width - 3}" for y in range(4, int(height), 7))
        ladder = f'd="M3,0 V{height} M{width - 3},0 V{height} {rungs}"'
        canvas.shapes(f'<path {ladder} stroke="{_STEEL}" stroke-width="1.1" fill="none"/>', canvas.area)


@dataclass(frozen=True)
class _Gauge(Picture):
    level: int
    top: int
    bonus: int
    """The steps below 0."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.WELL, 6, _CONCRETE)
        icon, scale, points = split(canvas.area.inflate(-8, -8), 18, 0, grown(58), gap=4)
        stamp(canvas, RADIATION, icon.center, 18)
        for step, box in enumerate(columns(scale, self.bonus + self.top, 1.5), -self.bonus):
            colour = mix(_SAFE, _DEADLY, step / self.top) if step >= 0 else _CLEAN
            lit = 0 <= step < self.level or self.level <= step < 0
            canvas.wash(box, (colour if lit else theme.faded(colour, 0.22),) * 2)
        style = theme.COUNTER.coloured(theme.BAD if self.level > 0 else theme.MUTED)
        reading = f"{self.level} of {self.top}"
        if self.level < 0:
            style, reading = theme.COUNTER.coloured(theme.GOOD), f"+{-self.level} SP"
        canvas.text(reading, style, points.inflate(0, 4))


@dataclass(frozen=True)
class _Room(Picture):
    name: str
    summary: str
    art: str
    light: tuple[Colour, Colour] | None
    """`None` until it is built."""
    survivor: str
    living: int
    slots: int
    upkeep: Tally
    spent: bool = False

    @property
    def corner(self) -> float:
        return 6

    @property
    def side(self) -> Hashable:
        return self.light is None

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if self.light:
            canvas.box(area, self.light, self.corner, _CONCRETE, 2.5)
            self._paint_fittings(canvas)
        else:
            outline = f'x="1" y="1" width="{area.w - 2}" height="{area.h - 2}" rx="5" stroke-dasharray="5 4"'
            canvas.shapes(f'<rect {outline} fill="#000000" fill-opacity="0.22" stroke="{_CHALK}"/>', area)
        inside, style = area.inflate(-10, -6), _NAME if self.light else _NAME.coloured(theme.MUTED)
        effect = inside.move_to(h=_EFFECT_HEIGHT, bottom=inside.bottom)
        canvas.text(self.summary, _EFFECT.coloured(style.colour), effect, "left")
        picture, inside = split(inside.move_to(h=inside.h - effect.h), _ICON, 0, gap=3)
        stamp(canvas, self.art, picture.center, _ICON, UNSHADED if self.light and not self.spent else _PLAN)
        name = inside.move_to(h=max(_NAME.size, inside.h - _SURVIVOR))
        canvas.text(self.name, style, name, "left")
        floor, upkeep = split(inside.move_to(h=_SURVIVOR, bottom=inside.bottom), 0, _UPKEEP_WIDTH)
        paint_tally(canvas, self.upkeep, upkeep.inflate(0, -4), theme.COUNTER.coloured(style.colour), align=1)
        for index, at in enumerate(row(floor, max(self.slots, self.living), _SURVIVOR - 5, 1, align=0)):
            stamp(
                canvas, self.survivor, (at.x, at.y), _SURVIVOR, UNSHADED if index < self.living else _VACANT
            )

    def _paint_fittings(self, canvas: Canvas) -> None:
        """Wall panels, a floor, and a lamp that is lit while the room works."""
        wall = canvas.area.inflate(-5, -5)
        for panel in columns(wall, _PANELS, 0)[1:]:
            canvas.wash(panel.move_to(w=1), _SEAM)
        canvas.wash(wall.move_to(h=6), _CEILING)
        canvas.wash(wall.move_to(h=6, bottom=wall.bottom), _FLOOR)
        lamp = FRect(0, 0, 12, 4).move_to(topright=(wall.right - 9, wall.top))
        if self.light == _WORKING:
            canvas.glow(canvas.area.scale_by(0.9, 1.5).move(wall.w / 4, -wall.h / 3), _LAMP)
        canvas.box(lamp, theme.CREAM if self.light == _WORKING else _STEEL, 2)


def earth(context: DrawContext) -> Node:
    box = context.layout.column.inflate(0, 2)
    return Node("earth", _Earth(box.size, context.layout.turf.centery), centre_of(box), Layer.WEATHER)


def bunker(context: DrawContext) -> Iterator[Node]:
    tribe = context.view.tribes[context.shown]
    return context.cached("bunker", (tribe.gauge, tribe.airlock, tribe.rooms), partial(_bunker, context))


def _bunker(context: DrawContext) -> Iterator[Unwired]:
    layout, tribe, top = context.layout, context.view.tribes[context.shown], context.content.shelter.gauge
    shaft = layout.rooms.inflate(14 - layout.rooms.w, 8)
    yield Unwired(Node("shaft", _Shaft(shaft.size), centre_of(shaft), Layer.TABLE))
    tip = f"Radioactivity. Each step costs 1 SP, and each step past {top} costs a survivor."
    tip += " Each step below 0 scores 1 SP." if context.content.shelter.gauge_bonus else ""
    gauge = _Gauge(layout.gauge.size, tribe.gauge, top, context.content.shelter.gauge_bonus)
    yield Unwired(Node("gauge", gauge, centre_of(layout.gauge), Layer.TABLE, Control(tip=tip)))
    places: list[Place] = [AIRLOCK, *range(len(tribe.rooms))]
    for place in places:
        box, spot = layout.room_box(place, len(tribe.rooms)), spots.ShelterPlace(context.shown, place)
        picture, control = _airlock(context, box) if place == AIRLOCK else _room(context, place, box)
        yield Unwired(Node(spot, picture, centre_of(box), Layer.PIECES, control), (spot,))


def _airlock(context: DrawContext, box: FRect) -> tuple[_Room, Control]:
    living, water = (
        context.view.tribes[context.shown].airlock,
        supplies_owed(context.view, context.shown).count(AIRLOCK),
    )
    tip = (
        f"The airlock holds {count(living, 'survivor')}, who drink {water} water a Night. "
        "Each blocks 1 of the wave. At Night they may move into built rooms, for good."
    )
    slots, upkeep = context.content.shelter.airlock, context.tally({WATER: water})
    door = "outlive/board/bunker-door"
    return _Room(
        box.size,
        "Airlock",
        "Each blocks 1 of the wave",
        door,
        _AIRLOCK,
        context.art(SURVIVOR),
        living,
        slots,
        upkeep,
    ), Control(tip=tip)


def _room(context: DrawContext, index: int, box: FRect) -> tuple[_Room, Control]:
    room = context.view.tribes[context.shown].rooms[index]
    tile = context.content.room[room.card]
    if not room.built:
        light, tip = None, f"Not built. It costs any {count(context.content.shelter.room_cost, 'material')}."
    elif context.view.is_full(room):
        light, tip = _WORKING, "It has worked this round." if room.uses else "Full, and working."
    else:
        light, tip = _BUILT, f"It needs {count(tile.slots - room.survivors, 'more survivor')} to work."
    people = context.art(SURVIVOR), room.survivors, tile.slots
    picture = _Room(
        box.size,
        tile.name,
        summary(context.content, room.card),
        tile.art,
        light,
        *people,
        context.tally({CAN: tile.upkeep}),
        bool(room.uses),
    )
    return picture, Control(tip=tip, zoom=context.enlarged(room.card))

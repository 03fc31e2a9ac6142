"""What a tribe owns: its stores, its equipment in pairs, and the shelf of prey and solved events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.host.games.outlive import spots
from game.rules.outlive.components.resources import MATERIALS, MEAT, SUPPLIES, WATER
from game.rules.outlive.night.equipment import partner
from game.table import theme
from game.table.arrange import Column, row, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer, Style
from scenes.games.outlive.card_pictures import RACKED, equipment_tile
from scenes.games.outlive.context import DrawContext

_CRATE, _CRATE_EDGE, _NONE_LEFT = ("#4a3826", "#2a1e14"), "#8a6c42", ("#2a1e14", 0.6)
_PEGBOARD, _PEG, _PEGS_APART = ("#3b2d20", "#261c14"), "#0e0a07b0", 13
_GEAR_GAP = 7
_SHELF_ITEM = (38, 23)
_HINT = Style("italic", 15, theme.MUTED)
_Group = tuple[str, ...]


@dataclass(frozen=True)
class _StoreBox(Picture):
    token: str
    number: int

    @property
    def corner(self) -> float:
        return 6

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.box(canvas.area, _CRATE, self.corner, _CRATE_EDGE)
        stamp(canvas, self.token, (17, height / 2 - 4), 29, UNSHADED if self.number else _NONE_LEFT)
        style = Style("digits", 18, theme.CREAM if self.number else theme.MUTED, shadow=True)
        label = FRect(0, 0, width_of(str(self.number), style) + 6, grown(19, 0.7)).move_to(
            bottomright=(width - 2, height - 2)
        )
        canvas.box(label, theme.WELL, 5)
        canvas.text(str(self.number), style, label)


@dataclass(frozen=True)
class _Rack(Picture):
    hint: str
    pegs: bool = False

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.box(area, _PEGBOARD, 6, _CRATE_EDGE)
        if self.pegs:
            hole = Canvas((3, 3), canvas.scale)
            hole.disc(hole.area.center, 1.5, _PEG)
            for y in range(_PEGS_APART // 2 + 1, int(area.h) - 4, _PEGS_APART):
                for x in range(_PEGS_APART // 2 + 3, int(area.w) - 4, _PEGS_APART):
                    canvas.place(hole.surface, (x, y))
        canvas.text(self.hint, _HINT, area)


@dataclass(frozen=True)
class _PairOutline(Picture):
    """Round the two halves of a pair."""

    edge: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.faded(theme.NIGHT, 0.45), 6, self.edge, 2)


@dataclass(frozen=True)
class _ShelfItem(Picture):
    tally: Tally

    def paint(self, canvas: Canvas) -> None:
        paint_tally(canvas, self.tally, canvas.area)


def belongings(context: DrawContext) -> Iterator[Node]:
    yield from _stores(context)
    yield from _equipment(context)
    yield from _shelf(context)


def _stores(context: DrawContext) -> Iterator[Node]:
    stores = context.view.tribes[context.shown].stores
    for resource, box in context.layout.stores.items():
        spot, crate = (
            spots.Store(context.shown, resource),
            _StoreBox(box.size, context.art(resource), stores[resource]),
        )
        control = Control(tip=f"{context.content.resource[resource].plural}. {_purpose(context, resource)}")
        yield context.picker.wire(Node(spot, crate, centre_of(box), Layer.PIECES, control), spot)


def _purpose(context: DrawContext, resource: str) -> str:
    if resource in MATERIALS:
        return "A material: it builds rooms and fixes equipment."
    if resource not in SUPPLIES:
        return "Each adds 1 to a hunt, or cancels 1 of a pressure."
    keeps = {
        MEAT: " It spoils every Night.",
        WATER: f" Only {context.content.shelter.water_kept} keep overnight.",
    }
    spoilage = "" if context.shown == context.view.horde else keeps.get(resource, "")
    return f"A supply: it feeds and recruits.{spoilage}"


def _equipment(context: DrawContext) -> Iterator[Node]:
    tribe, box = context.view.tribes[context.shown], context.layout.gear
    owned = (*tribe.fixed, *tribe.broken)
    rack = _Rack(box.size, "" if owned else "Equipment from the cities goes here", pegs=True)
    yield Node("rack", rack, centre_of(box), Layer.TABLE)
    for group, places in _racked(context, owned):
        if len(group) > 1:
            outline = places[0].union(places[1]).inflate(6, 6)
            edge = theme.GOLD if all(item in tribe.fixed for item in group) else theme.MUTED
            yield Node(
                ("pair", *sorted(group)), _PairOutline(outline.size, edge), centre_of(outline), Layer.TABLE
            )
        for item, place in zip(group, places, strict=True):
            spot, fixed, spent = spots.Equipment(context.shown, item), item in tribe.fixed, item in tribe.used
            tip = "It has worked this round." if spent else "Fixed." if fixed else "Broken: fix it at Night."
            tile = equipment_tile(context, item, place.size, fixed=fixed, spent=spent)
            control = Control(tip=tip, zoom=context.enlarged(item))
            yield context.picker.wire(
                Node(spot, tile, centre_of(place), Layer.PIECES, control, travel=0.3), spot
            )


def _racked(context: DrawContext, owned: tuple[str, ...]) -> Iterator[tuple[_Group, list[FRect]]]:
    """Each pair or single tile with its places. The tiles are as large as lets them all hang apart."""
    groups: list[_Group] = []
    for item in owned:
        if not any(item in group for group in groups):
            groups.append((item, *filter(None, [partner(context.content, item, owned)])))
    inside = context.layout.gear.inflate(-14, -8)
    for percent in range(100, 0, -5):
        width, height, gap = (round(length * percent / 100) for length in (*RACKED, _GEAR_GAP))
        shelves = _shelved(groups, int((inside.w + gap) // (width + gap)))
        if len(shelves) * (height + gap) - gap <= inside.h + 1:
            break
    lines = Column(inside, gap)
    for shelf in shelves:
        boxes = iter(split(lines.take(height), *[width] * sum(map(len, shelf)), gap=gap))
        for group in shelf:
            nudges = (gap // 3, -(gap // 3)) if len(group) > 1 else (0,)
            yield group, [next(boxes).move(nudge, 0) for nudge in nudges]


def _shelved(groups: list[_Group], across: int) -> list[list[_Group]]:
    """Pairs first, each group on the highest shelf that has room for it."""
    shelves: list[list[_Group]] = []
    for group in sorted(groups, key=len, reverse=True):
        shelf = next((each for each in shelves if sum(map(len, each)) + len(group) <= across), None)
        if shelf is None:
            shelves.append([group])
        else:
            shelf.append(group)
    return shelves


def _shelf(context: DrawContext) -> Iterator[Node]:
    tribe, box = context.view.tribes[context.shown], context.layout.shelf
    kept = Counter((*tribe.solved, *tribe.trophies))
    rack = _Rack(box.size, "" if kept else "Hunted prey and solved events go here")
    yield Node("shelf", rack, centre_of(box), Layer.TABLE)
    poses = row(box.inflate(-6, 0), len(kept), _SHELF_ITEM[0], 0, align=0)
    for (card, number), pose in zip(kept.items(), poses, strict=True):
        picture = _ShelfItem(
            _SHELF_ITEM, ((context.art(card), str(number) if card in context.content.prey else ""),)
        )
        yield Node(("kept", card), picture, pose, Layer.PIECES, Control(zoom=context.enlarged(card)))

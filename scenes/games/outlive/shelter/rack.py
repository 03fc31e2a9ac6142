"""A tribe's equipment, with the halves of a pair side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.host.games.outlive import spots
from game.rules.outlive.night.equipment import partner
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture, Size
from game.table.theme import Colour, Layer, Style
from scenes.games.outlive.card_pictures import RACKED, equipment_label, equipment_tile
from scenes.games.outlive.context import DrawContext
from scenes.match.node_cache import Unwired

_PEGBOARD, _EDGE, _PEG, _PEGS_APART = ("#3b2d20", "#261c14"), "#8a6c42", "#0e0a07b0", 13
_TILE_GAP = 7
_LABEL_GRIDS = ((2, 3, 4), (3, 3, 4), (2, 6, 2))
"""Columns, rows and the gap between them, for ever more labels."""
_HINT = Style("italic", 15, theme.MUTED)
_Group = tuple[str, ...]


@dataclass(frozen=True)
class Rack(Picture):
    hint: str
    pegs: bool = False

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.box(area, _PEGBOARD, 6, _EDGE)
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


def rack(context: DrawContext) -> Iterator[Node]:
    tribe = context.view.tribes[context.shown]
    return context.cached("rack", (tribe.fixed, tribe.broken, tribe.used), partial(_rack, context))


def _rack(context: DrawContext) -> Iterator[Unwired]:
    tribe, box = context.view.tribes[context.shown], context.layout.gear
    owned = (*tribe.fixed, *tribe.broken)
    board = Rack(box.size, "" if owned else "Equipment from the cities goes here", pegs=True)
    yield Unwired(Node("rack", board, centre_of(box), Layer.TABLE))
    for group, places in _racked(context, owned):
        if len(group) > 1:
            outline = places[0].union(places[1]).inflate(4, 4)
            edge = theme.GOLD if all(item in tribe.fixed for item in group) else theme.MUTED
            key, frame = ("pair", *sorted(group)), _PairOutline(outline.size, edge)
            yield Unwired(Node(key, frame, centre_of(outline), Layer.TABLE))
        for item, place in zip(group, places, strict=True):
            spot, fixed, spent = spots.Equipment(context.shown, item), item in tribe.fixed, item in tribe.used
            tip = "It has worked this round." if spent else "Fixed." if fixed else "Broken: fix it at Night."
            picture = equipment_label if place.w > RACKED[0] else equipment_tile
            tile = picture(context, item, place.size, fixed=fixed, spent=spent)
            control = Control(tip=tip, zoom=context.enlarged(item))
            yield Unwired(Node(spot, tile, centre_of(place), Layer.PIECES, control, travel=0.3), (spot,))


def _racked(context: DrawContext, owned: tuple[str, ...]) -> Iterator[tuple[_Group, list[FRect]]]:
    """Each pair or single tile with its places, at the first of the `_sizes` that holds them all."""
    groups: list[_Group] = []
    for item in owned:
        if not any(item in group for group in groups):
            groups.append((item, *filter(None, [partner(context.content, item, owned)])))
    inside = context.layout.gear.inflate(-8, -5)
    for (width, height), gap in _sizes(inside):
        shelves = _shelved(groups, int((inside.w + gap) // (width + gap)))
        if len(shelves) * (height + gap) - gap <= inside.h + 1:
            break
    lines = Column(inside, gap)
    for shelf in shelves:
        boxes = iter(split(lines.take(height), *[width] * sum(map(len, shelf)), gap=gap))
        for group in shelf:
            nudges = (gap // 3, -(gap // 3)) if len(group) > 1 else (0,)
            yield group, [next(boxes).move(nudge, 0) for nudge in nudges]


def _sizes(inside: FRect) -> Iterator[tuple[Size, int]]:
    """With their gaps: labels, and then ever smaller tiles without words."""
    for across, down, gap in _LABEL_GRIDS:
        yield ((inside.w + gap) // across - gap, (inside.h + gap) // down - gap), gap
    for percent in range(100, 0, -5):
        width, height, gap = (round(length * percent / 100) for length in (*RACKED, _TILE_GAP))
        yield (width, height), gap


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

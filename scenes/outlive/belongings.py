"""What a tribe owns: its stores, its equipment in pairs, and the shelf of prey and solved events."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.rules.outlive.equipment import partner
from game.rules.outlive.resources import MATERIALS, MEAT, SUPPLIES, WATER
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer, Style
from scenes.outlive import spots
from scenes.outlive.setting import Setting
from scenes.outlive.tiles import equipment_tile

_CRATE, _CRATE_EDGE, _NONE_LEFT = ("#4a3826", "#2a1e14"), "#8a6c42", ("#2a1e14", 0.6)
_GEAR, _GEAR_GAP, _PAIR_GAP = (42, 46), 7, 2
_KEEPSAKE = (38, 23)


@dataclass(frozen=True)
class _Crate(Picture):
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
    edge: Colour = _CRATE_EDGE

    def paint(self, canvas: Canvas) -> None:
        canvas.box(
            canvas.area, theme.faded(theme.NIGHT, 0.45), 6, self.edge, 1 if self.edge == _CRATE_EDGE else 2
        )
        canvas.text(self.hint, Style("italic", 15, theme.MUTED), canvas.area)


@dataclass(frozen=True)
class _Keepsake(Picture):
    tally: Tally

    def paint(self, canvas: Canvas) -> None:
        paint_tally(canvas, self.tally, canvas.area)


def belongings(at: Setting) -> Iterator[Node]:
    yield from _stores(at)
    yield from _equipment(at)
    yield from _shelf(at)


def _stores(at: Setting) -> Iterator[Node]:
    stores = at.view.tribes[at.shown].stores
    for resource, box in at.layout.stores.items():
        spot, crate = spots.Store(at.shown, resource), _Crate(box.size, at.art(resource), stores[resource])
        control = Control(tip=f"{at.content.resource[resource].plural}. {_purpose(at, resource)}")
        yield at.picker.wire(Node(spot, crate, centre_of(box), Layer.PIECES, control), spot)


def _purpose(at: Setting, resource: str) -> str:
    if resource in MATERIALS:
        return "A material: it builds rooms and fixes equipment."
    if resource not in SUPPLIES:
        return "Each adds 1 to a hunt, or cancels 1 of a pressure."
    keeps = {MEAT: " It spoils every Night.", WATER: f" Only {at.content.shelter.water_kept} keep overnight."}
    return f"A supply: it feeds and recruits.{'' if at.shown == at.view.horde else keeps.get(resource, '')}"


def _equipment(at: Setting) -> Iterator[Node]:
    tribe, box = at.view.tribes[at.shown], at.layout.gear
    owned = (*tribe.fixed, *tribe.broken)
    yield Node(
        "rack",
        _Rack(box.size, "" if owned else "Equipment from the cities goes here"),
        centre_of(box),
        Layer.TABLE,
    )
    for group, poses in _racked(at, owned):
        if len(group) > 1:
            whole = all(item in tribe.fixed for item in group)
            clasp = FRect(0, 0, poses[1].x - poses[0].x + _GEAR[0] + 6, _GEAR[1] + 6)
            picture = _Rack(clasp.size, "", theme.GOLD if whole else theme.MUTED)
            yield Node(("pair", *sorted(group)), picture, poses[0].toward(poses[1], 0.5), Layer.TABLE)
        for item, pose in zip(group, poses, strict=True):
            spot, fixed, spent = spots.Gear(at.shown, item), item in tribe.fixed, item in tribe.used
            tip = "It has worked this round." if spent else "Fixed." if fixed else "Broken: fix it at Night."
            tile = equipment_tile(at, item, _GEAR, fixed=fixed, spent=spent)
            control = Control(tip=tip, zoom=at.enlarged(item))
            yield at.picker.wire(Node(spot, tile, pose, Layer.PIECES, control, travel=0.3), spot)


def _racked(at: Setting, owned: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[Pose]]]:
    """Each pair or single tile with its places, on one or two shelves that close up when they are crowded."""
    groups: list[tuple[str, ...]] = []
    for item in owned:
        if not any(item in group for group in groups):
            groups.append((item, *filter(None, [partner(at.content, item, owned)])))
    inside = at.layout.gear.inflate(-14, -8)
    least = -(-len(owned) // int(inside.h // _GEAR[1]))
    across = max(int((inside.w + _GEAR_GAP) // (_GEAR[0] + _GEAR_GAP)), least)
    shelves: tuple[list[tuple[str, ...]], ...] = [], []
    for group in sorted(groups, key=len, reverse=True):
        shelves[sum(map(len, shelves[0])) + len(group) > across].append(group)
    for shelf, top in zip(shelves, (inside.top, inside.bottom - _GEAR[1]), strict=True):
        line = FRect(inside.x, top, inside.w, _GEAR[1])
        poses = iter(row(line, sum(map(len, shelf)), _GEAR[0], _GEAR_GAP, align=0))
        for group in shelf:
            nudges = (_PAIR_GAP, -_PAIR_GAP) if len(group) > 1 else (0,)
            yield group, [next(poses).moved(nudge, 0) for nudge in nudges]


def _shelf(at: Setting) -> Iterator[Node]:
    tribe, box = at.view.tribes[at.shown], at.layout.shelf
    kept = Counter((*tribe.solved, *tribe.trophies))
    rack = _Rack(box.size, "" if kept else "Hunted prey and solved events go here")
    yield Node("shelf", rack, centre_of(box), Layer.TABLE)
    poses = row(box.inflate(-6, 0), len(kept), _KEEPSAKE[0], 0, align=0)
    for (card, number), pose in zip(kept.items(), poses, strict=True):
        picture = _Keepsake(_KEEPSAKE, ((at.art(card), str(number) if card in at.content.prey else ""),))
        yield Node(("kept", card), picture, pose, Layer.PIECES, Control(zoom=at.enlarged(card)))

"""A tribe's stores, and the shelf of the prey that it has hunted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.host.games.outlive import spots
from game.rules.outlive.components.resources import MATERIALS, MEAT, SUPPLIES, WATER
from game.table import theme
from game.table.arrange import row
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Layer, Style
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.shelter.rack import Rack

_CRATE, _CRATE_EDGE, _NONE_LEFT = ("#4a3826", "#2a1e14"), "#8a6c42", ("#2a1e14", 0.6)
_SHELF_ITEM = (31, 20)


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
        stamp(canvas, self.token, (16, height / 2 - 1), 26, UNSHADED if self.number else _NONE_LEFT)
        style = Style("digits", 18, theme.CREAM if self.number else theme.MUTED, shadow=True)
        label = FRect(0, 0, width_of(str(self.number), style) + 6, grown(19, 0.7)).move_to(
            bottomright=(width - 2, height - 2)
        )
        canvas.box(label, theme.WELL, 5)
        canvas.text(str(self.number), style, label)


@dataclass(frozen=True)
class _ShelfItem(Picture):
    tally: Tally

    def paint(self, canvas: Canvas) -> None:
        paint_tally(canvas, self.tally, canvas.area)


def belongings(context: DrawContext) -> Iterator[Node]:
    yield from _stores(context)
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


def _shelf(context: DrawContext) -> Iterator[Node]:
    tribe, box = context.view.tribes[context.shown], context.layout.shelf
    kept = Counter(tribe.trophies)
    rack = Rack(box.size, "" if kept else "No prey yet")
    yield Node("shelf", rack, centre_of(box), Layer.TABLE)
    poses = row(box.inflate(-6, 0), len(kept), _SHELF_ITEM[0], 0, align=0)
    for (card, number), pose in zip(kept.items(), poses, strict=True):
        picture = _ShelfItem(_SHELF_ITEM, context.tally({card: number}))
        yield Node(("kept", card), picture, pose, Layer.PIECES, Control(zoom=context.enlarged(card)))

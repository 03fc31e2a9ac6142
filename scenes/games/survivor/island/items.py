"""Survival Items: the tray, what the tribes and the viewer hold, and those on their way between."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import BROWN, CardText
from game.core.words import count
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import ITEM_BACK, TRIBE_COLOURS, item_count
from game.rules.survivor.actions import Party
from game.rules.survivor.events import ItemMoved, ItemSpent
from game.rules.survivor.state import TRIBES
from game.table import theme
from game.table.arrange import row, split
from game.table.nodes import Control, Entrance, Node, Pose, centre_of
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, chip
from game.table.theme import Colour, Layer, Style, mix
from scenes.games.survivor.context import DrawContext

TRAVEL_SECONDS = 0.6
_TILE, _SPENT_TILE = 36, 110
_MOST_BACKS, _ON_THE_TRAY = 9, 7
_ZOOM = card_size(210)


@dataclass(frozen=True)
class Tile(Picture):
    """An item, or with no art its back."""

    margin = 6
    art: str = ""
    copies: int = 1

    @property
    def corner(self) -> float:
        return self.size[0] / 6

    def paint(self, canvas: Canvas) -> None:
        fill = (theme.CREAM, theme.GOLD) if self.art else (BROWN.mid, BROWN.dark)
        canvas.box(canvas.area.move(0, 2), "#00000070", self.corner)
        canvas.box(canvas.area, fill, self.corner, theme.BRASS, 1.2)
        canvas.art(art.source(self.art or ITEM_BACK), canvas.area.scale_by(0.86))
        if self.copies > 1:
            canvas.place(chip(str(self.copies)).render(canvas.scale), (self.size[0] - 6, self.size[1] - 5))


@dataclass(frozen=True)
class _Shelf(Picture):
    name: str
    items: int
    colour: Colour
    name_width: float

    def paint(self, canvas: Canvas) -> None:
        fill = (mix(self.colour, theme.NIGHT, 0.62), mix(self.colour, theme.NIGHT, 0.84))
        canvas.box(canvas.area, fill, self.corner, self.colour, 1.4)
        words = FRect(9, 4, self.name_width - 12, 21)
        canvas.text(self.name, theme.STRONG.coloured(mix(self.colour, theme.CREAM, 0.4)), words, "left")
        canvas.text(item_count(self.items), Style("text", 15), words.move(0, 19), "left")


def stashes(draw: DrawContext, printed: Mapping[str, CardText]) -> Iterator[Node]:
    view, layout, near = draw.view, draw.layout, draw.context.near
    tip = Control(tip=f"The tray: {count(view.tray_left, 'Survival Item')}, picked blind.")
    yield Node(
        "tray", Drawing(layout.tray.size, "survivor/board/tray"), centre_of(layout.tray), Layer.TABLE, tip
    )
    for index, pose in enumerate(row(layout.tray.inflate(-26, 0), min(view.tray_left, _ON_THE_TRAY), 28, 2)):
        yield Node(("on-tray", index), Tile((28, 28)), pose.moved(0, -2), Layer.TABLE)
    yield Node("tray-count", chip(str(view.tray_left)), Pose(*layout.tray.midbottom), Layer.TABLE)
    if view.phase == "individual":
        if view.options.open_items:
            near = view.reader
        yield from _shelf(draw, near, draw.name(near), draw.cast[near].look.colour, layout.stashes, printed)
    else:
        for tribe in TRIBES:
            yield from _shelf(
                draw, tribe, tribe.capitalize(), TRIBE_COLOURS[tribe], layout.stash(tribe), printed
            )


def moving_item(draw: DrawContext, serial: int) -> Iterator[Node]:
    """The item that is changing hands. `serial` tells it from the one before, which is still landing."""
    stash = draw.layout.stash
    match draw.showing:
        case ItemMoved(source, to):
            start, end = centre_of(stash(source)), centre_of(stash(to))
            face, pose = Tile((_TILE + 8, _TILE + 8)), start.toward(end, 0.45)._replace(scale=1.4, angle=12)
        case ItemSpent(party, item):
            start, end = (
                centre_of(stash(party))._replace(scale=0.3),
                centre_of(stash(None))._replace(scale=0.3),
            )
            face, pose = (
                Tile((_SPENT_TILE, _SPENT_TILE), draw.view.island.item[item].art),
                centre_of(draw.layout.island),
            )
        case _:
            return
    yield Node(("passing", serial), face, pose, Layer.AIR, None, "", TRAVEL_SECONDS, Entrance(start), end)


def _shelf(
    draw: DrawContext, party: Party, name: str, colour: Colour, box: FRect, printed: Mapping[str, CardText]
) -> Iterator[Node]:
    items, name_width = draw.view.items(party), 170 if isinstance(party, int) else 76
    shelf = Node(
        ("shelf", party), _Shelf(box.size, name, len(items), colour, name_width), centre_of(box), Layer.TABLE
    )
    yield shelf if isinstance(party, int) else draw.context.picker.wire(shelf, spots.Who(party))
    _, room, _ = split(box.move(0, -1), name_width, 0, 6)
    kinds = Counter(item for item in items if item)
    for (item, copies), pose in zip(kinds.items(), row(room, len(kinds), _TILE, 5, align=0), strict=True):
        face, control = (
            Tile((_TILE, _TILE), printed[item].art, copies),
            Control(zoom=CardFace(_ZOOM, printed[item])),
        )
        tile = Node(("item", party, item), face, pose, Layer.PIECES, control)
        yield draw.context.picker.wire(tile, spots.Item(item))
    hidden = Control(tip="Only their owners see which items these are.")
    for index, pose in enumerate(row(room, min(items.count(None), _MOST_BACKS), _TILE, 5, align=0)):
        yield Node(("item", party, index), Tile((_TILE, _TILE)), pose, Layer.PIECES, hidden)

"""The small square tiles: equipment, prey and search piles."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import TEAL, CardText, Palette
from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, heap, stamp
from game.table.paint.picture import Picture, Size
from game.table.paint.tokens import chip
from game.table.theme import Style, mix
from game.table.widgets.panels import Panel
from scenes.games.outlive.context import DrawContext

RACKED = (42, 46)
"""The size of an equipment in a shelter, until its rack is crowded."""

_BROKEN = Palette("#3a342f", "#7d746a", "#b9afa0")
_SPENT = ("#20262a", 0.6)
_STRENGTH = "#8c1f24"
_SYMBOL_ART = {"music": "note"}
_SYMBOL, _BADGE, _FOOT = 7.5, 9.5, 14
_SPREAD_TILE, _SPREAD_CELL, _SPREAD_ACROSS, _SPREAD_TITLE = (52, 52), (82, 92), 6, 36


@dataclass(frozen=True)
class Tile(Picture):
    margin = 8
    art: str
    palette: Palette
    symbol: str = ""
    cost: tuple[str, ...] = ()
    spent: bool = False

    @property
    def corner(self) -> float:
        return 6

    def paint(self, canvas: Canvas) -> None:
        area, (dark, mid, light) = canvas.area, self.palette
        canvas.box(area.move(0, 2), mix(dark, theme.NIGHT, 0.5), self.corner)
        canvas.box(area, (mix(mid, light, 0.25), mix(mid, dark, 0.5)), self.corner, mix(mid, light, 0.7), 1.2)
        share = min(1, area.w / RACKED[0])
        foot, radius = _FOOT * share, _SYMBOL * (1 + share) / 2
        scene = area.move_to(h=area.h - foot) if self.cost else area
        stamp(canvas, self.art, scene.center, min(scene.size) - 3, _SPENT if self.spent else UNSHADED)
        if self.cost:
            heap(canvas, self.cost, FRect(1, scene.bottom - 2, area.w - 2, foot), 0.5)
        if self.symbol:
            at = (area.right - 4, 4)
            canvas.disc(at, radius, theme.NIGHT, theme.BRASS, 0.8)
            stamp(canvas, self.symbol, at, radius * 1.4)


@dataclass(frozen=True)
class Marks(Picture):
    """The numbers on a tile's corners. They lie apart from it, or its glow would cut through them."""

    margin = 8
    badge: str
    height: str = ""
    """Of the pile that the tile tops."""

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if self.badge:
            canvas.disc((3, 4), _BADGE, _STRENGTH, theme.CREAM, 1.2)
            canvas.text(self.badge, theme.COUNTER, FRect(-9, -4, 24, 16))
        if self.height:
            canvas.place(chip(self.height).render(canvas.scale), (area.right - 8, area.bottom - 5))


def equipment_tile(context: DrawContext, item: str, size: Size, *, fixed: bool, spent: bool = False) -> Tile:
    """A broken one is grey, and shows its cost if it is tall enough."""
    printed = context.content.equipment[item]
    symbol = printed.symbol and f"outlive/symbol/{_SYMBOL_ART.get(printed.symbol, printed.symbol)}"
    cost = () if fixed or size[1] <= size[0] else tuple(map(context.art, context.content.costs[item]))
    return Tile(size, printed.art, TEAL if fixed else _BROKEN, symbol or "", cost=cost, spent=spent)


@dataclass(frozen=True)
class Spread(Panel):
    """A pile laid out face up, in order."""

    title: str = ""
    cards: tuple[CardText, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self.title, theme.HEADING, canvas.area.move_to(h=_SPREAD_TITLE))
        width, height = _SPREAD_CELL
        left = (self.size[0] - width * min(len(self.cards), _SPREAD_ACROSS)) / 2
        for index, card in enumerate(self.cards):
            line, place = divmod(index, _SPREAD_ACROSS)
            cell = FRect(left + place * width, _SPREAD_TITLE + line * height, width, height)
            for picture in (Tile(_SPREAD_TILE, card.art, card.palette), Marks(_SPREAD_TILE, card.badge)):
                canvas.place(picture.render(canvas.scale), (cell.centerx, cell.y + 28))
            canvas.paragraph(card.title, Style("text", 14), cell.move_to(h=32, bottom=cell.bottom))


def spread(title: str, cards: Sequence[CardText]) -> Spread:
    across, lines = min(max(len(cards), 4), _SPREAD_ACROSS), -(-len(cards) // _SPREAD_ACROSS)
    size = (across * _SPREAD_CELL[0] + theme.GAP, _SPREAD_TITLE + lines * _SPREAD_CELL[1] + 6)
    return Spread(size, theme.SOLID_PANEL, theme.BRASS, title, tuple(cards))

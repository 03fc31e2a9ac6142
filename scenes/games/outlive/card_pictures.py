"""The small square tiles: equipment, prey and search piles."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import TEAL, CardText, Palette
from game.host.games.outlive.effect_summaries import summary
from game.table import theme
from game.table.arrange import split
from game.table.paint.canvas import Canvas, Point
from game.table.paint.icons import UNSHADED, heap, stamp
from game.table.paint.lettering import ungrown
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
_LABEL_ICON, _LABEL_LINE, _NAMED_FROM_WIDTH, _COST_WIDTH, _SMALL_COST, _SMALL_SYMBOL = (
    27,
    14,
    160,
    39,
    11,
    6.5,
)
_LABEL_NAME, _SUMMARY = Style("bold", 14), Style("text", 14, theme.PAPER)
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
        self._paint_symbol(canvas, (area.right - 4, 4), radius)

    def _paint_symbol(self, canvas: Canvas, at: Point, radius: float) -> None:
        if self.symbol:
            canvas.disc(at, radius, theme.NIGHT, theme.BRASS, 0.8)
            stamp(canvas, self.symbol, at, radius * 1.4)


@dataclass(frozen=True)
class Marks(Picture):
    """The numbers on a tile's corners, as a node of their own so that its glow passes under them."""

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
    """A broken one is grey, and shows its cost."""
    printed = context.content.equipment[item]
    symbol = printed.symbol and f"outlive/symbol/{_SYMBOL_ART.get(printed.symbol, printed.symbol)}"
    cost = () if fixed else tuple(map(context.art, context.content.costs[item]))
    return Tile(size, printed.art, TEAL if fixed else _BROKEN, symbol or "", cost=cost, spent=spent)


@dataclass(frozen=True)
class EquipmentLabel(Tile):
    """A tile with words: what it does, and with room for two long lines its name as well."""

    name: str = ""
    summary: str = ""
    pairs: bool = False
    """It would complete a pair, and has a green edge."""

    def paint(self, canvas: Canvas) -> None:
        area, (dark, mid, light) = canvas.area, self.palette
        fill = mix(mid, dark, 0.45), mix(mid, dark, 0.85)
        canvas.box(area, fill, self.corner, theme.GOOD if self.pairs else mix(mid, light, 0.4))
        picture, words = split(area.inflate(-4, -2), min(area.h - 2, _LABEL_ICON), 0, gap=2)
        shade, style = _SPENT if self.spent else UNSHADED, ungrown(_SUMMARY)
        if area.h < 2 * _LABEL_LINE:
            stamp(canvas, self.art, picture.move(_SMALL_SYMBOL / 2, 0).center, picture.w, shade)
            words, cost = split(words.inflate(-2, 0).move(2, 0), 0, 2.6 * _SMALL_COST)
            canvas.text(self.summary, style, words, "left")
            heap(canvas, self.cost, cost.inflate(0, _SMALL_COST - cost.h), 1)
        elif area.w < _NAMED_FROM_WIDTH:
            foot = picture.move_to(h=_SMALL_COST if self.cost else 0, bottom=picture.bottom)
            stamp(canvas, self.art, picture.move(0, -foot.h / 2).center, picture.w - foot.h / 2, shade)
            heap(canvas, self.cost, foot, 0.5)
            canvas.paragraph(self.summary, style, words, "left")
        else:
            stamp(canvas, self.art, picture.center, picture.w, shade)
            upper = words.move_to(h=words.h / 2)
            name, cost = split(upper, 0, _COST_WIDTH) if self.cost else (upper, upper)
            canvas.text(self.name, ungrown(_LABEL_NAME), name, "left")
            heap(canvas, self.cost, cost, 1)
            canvas.text(self.summary, style, upper.move(0, upper.h), "left")
        corner = (0, area.centery) if area.h < 2 * _LABEL_LINE else (4, 4)
        self._paint_symbol(canvas, corner, _SMALL_SYMBOL)


def equipment_label(
    context: DrawContext, item: str, size: Size, *, fixed: bool, spent: bool = False
) -> EquipmentLabel:
    tile, content = equipment_tile(context, item, size, fixed=fixed, spent=spent), context.content
    return EquipmentLabel(
        size,
        tile.art,
        tile.palette,
        tile.symbol,
        tile.cost,
        spent,
        content.name(item),
        summary(content, item),
    )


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

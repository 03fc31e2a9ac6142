"""While a hero is in hand: its gains at each place in reach, and the pressure given and risked there."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.host.games.outlive import spots
from game.host.games.outlive.art import RADIATION, SEARCH
from game.rules.outlive.components.resources import AMMUNITION, MEAT
from game.rules.outlive.day.prospects import Prospect, prospects
from game.table import theme
from game.table.arrange import Column
from game.table.nodes import Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import Tally, paint_tally, tally_width
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Colour, Layer, Style
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import FIGURE
from scenes.games.outlive.valley.risks import risk_tally

_LINE, _PADDING, _GROWTH = 20, 4, 0.5
_BOARD = "#0e160ff0"
_TEXT = Style("bold", 16)
_Line = tuple[Tally, Colour]


@dataclass(frozen=True)
class _Preview(Picture):
    lines: tuple[_Line, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, _BOARD, 8, theme.TARGET_GLOW, 1.2)
        rows = Column(canvas.area.move(0, _PADDING), 0)
        for tally, colour in self.lines:
            paint_tally(canvas, tally, rows.take(grown(_LINE, _GROWTH)), _TEXT.coloured(colour))


def move_previews(context: DrawContext) -> Iterator[Node]:
    held = context.picker.held
    if not isinstance(held, spots.Hero):
        return
    for prospect in prospects(context.view, held.tribe, held.hero):
        lines = (*_gains(context, prospect), *_consequences(context, held, prospect))
        line = grown(_LINE, _GROWTH)
        width = max(tally_width(tally, line, _TEXT) for tally, _ in lines) + 5 * _PADDING
        box = FRect(0, 0, width, len(lines) * line + 2 * _PADDING)
        plaque = context.layout.plaque(prospect.location)
        box.midbottom = plaque.centerx, plaque.top - FIGURE[1] - _PADDING  # Over the heroes' heads.
        box.clamp_ip(context.layout.valley)
        yield Node(("move-preview", prospect.location), _Preview(box.size, lines), centre_of(box), Layer.AIR)


def _gains(context: DrawContext, prospect: Prospect) -> Iterator[_Line]:
    gains = context.tally(prospect.gains, "+")
    if prospect.seaweed:
        gains += ((context.art("seaweed"), "or"),)
    if prospect.toll and prospect.lacks_toll:
        yield ((context.art(prospect.toll), "You lack the toll: 1"),), theme.BAD
    elif prospect.toll:
        gains += ((context.art(prospect.toll), "for 1"),)
    if prospect.equipment or prospect.search_tiles:
        choice = tuple((context.art(item), "") for item in prospect.equipment)
        choice += ((SEARCH, ""),) if prospect.search_tiles else ()
        yield (("", f"{prospect.actions} actions:"), *choice), theme.CREAM
    if gains:
        yield gains, theme.GOOD
    prey = [hunt for hunt in prospect.hunts if hunt.in_reach]
    if best := max(prey, key=lambda hunt: hunt.meat, default=None):
        hunt: Tally = (
            (context.art(best.prey), "or hunt" if gains else "Hunt"),
            (context.art(MEAT), f"+{best.meat}"),
        )
        price = ((context.art(AMMUNITION), f"for {best.ammunition}"),) if best.ammunition else ()
        yield hunt + price, theme.CREAM
    elif nearest := min(prospect.hunts, key=lambda hunt: hunt.ammunition, default=None):
        needs = context.art(AMMUNITION), f"needs {nearest.ammunition}"
        yield ((context.art(nearest.prey), ""), needs), theme.MUTED
    if not (gains or best or prospect.toll or prospect.equipment or prospect.search_tiles):
        yield (("", "Nothing to take"),), theme.MUTED


def _consequences(context: DrawContext, hero: spots.Hero, prospect: Prospect) -> Iterator[_Line]:
    for threat in prospect.threats:
        yield (("", f"{context.looks[threat.victim].name} owes {threat.owed}"),), theme.EMBER
    if found := context.previews.risk_of_move(hero.tribe, hero.hero, prospect.location):
        yield risk_tally(found), theme.BAD if found.cards else theme.EMBER
    if prospect.radiation:
        yield ((RADIATION, f"Gauge +{prospect.radiation}"),), theme.BAD
    if prospect.takes_first_player:
        yield (("", "Become first player"),), theme.GOLD
    if prospect.using:
        yield ((context.art(prospect.using), "Uses"),), theme.MUTED

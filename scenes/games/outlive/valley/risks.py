"""A label over each of the player's heroes that could still be pressured today."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.seats import with_names
from game.host.games.outlive import spots
from game.host.games.outlive.art import PRESSURE
from game.host.games.outlive.preview_text import risk_text
from game.rules.outlive.previews.pressure import Risk, risk
from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import Tally, paint_tally, tally_width
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import FIGURE

_LINE, _PADDING = 17, 6
_TEXT = Style("bold", 15)
_LIKELY, _POSSIBLE = ("#8c1f24f4", theme.BAD), ("#3d2a10f0", theme.EMBER)


@dataclass(frozen=True)
class _RiskLabel(Picture):
    tally: Tally
    next_card: bool

    def paint(self, canvas: Canvas) -> None:
        fill, edge = _LIKELY if self.next_card else _POSSIBLE
        canvas.box(canvas.area, fill, 7, edge)
        paint_tally(canvas, self.tally, canvas.area.inflate(-_PADDING, -4), _TEXT)


def risk_tally(found: Risk) -> Tally:
    """The amount, and for the Horde how many of its cards would do it next."""
    when = (
        f"{found.cards} of {found.cards_left} cards" if found.cards else "later" if found.cards_left else ""
    )
    return (PRESSURE, f"Risk {found.owed}"), *([("", when)] if when else [])


def risks(context: DrawContext) -> Iterator[Node]:
    view, seat = context.view, context.near
    if view.phase != "day" or view.turn == view.horde or isinstance(context.picker.held, spots.Hero):
        return
    for index, hero in enumerate(view.tribes[seat].heroes):
        # The Horde's cards are tried only if one of its heroes is strong enough and in reach.
        if not (hero.at and risk(view, seat, index)):
            continue
        if (found := risk(view, seat, index, context.previews.horde_cards)) is None:
            continue
        tally, line = risk_tally(found), grown(_LINE, 0.5)
        box = FRect(0, 0, tally_width(tally, line, _TEXT) + 2 * _PADDING, line + 4)
        figure = context.layout.figure(hero.at, seat)
        box.midbottom = figure.x, figure.y - FIGURE[1] / 2
        box.clamp_ip(context.layout.land)
        control = Control(tip=with_names(risk_text(view, found), context.seats))
        label = _RiskLabel(box.size, tally, found.cards > 0)
        yield Node(("risk", index), label, centre_of(box), Layer.AIR, control)

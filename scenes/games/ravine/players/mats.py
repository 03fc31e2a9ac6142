"""Each player's mat: portrait, name and what they are doing."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import CRIMSON
from game.core.words import count
from game.host.games.ravine import spots
from game.host.games.ravine.table_in_words import peril, status
from game.rules.ravine.view import View
from game.table import theme
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.text import width_of
from game.table.paint.tokens import Portrait, Round, person
from game.table.theme import Colour, Layer, Style
from game.table.widgets.panels import Panel, label
from scenes.games.ravine.layout import Layout
from scenes.match.board import BoardContext
from scenes.match.controls.seat_kinds import kind_name

_STATUS = Style("bold", 15)
_NEAR_NAME = theme.STRONG._replace(size=22)
_TAG_HEIGHT, _WIDEST_TAG = 20, 102
_STAR = "M10,3 L12,8 L17,8.3 L13.2,11.6 L14.4,16.6 L10,13.8 L5.6,16.6 L6.8,11.6 L3,8.3 L8,8 Z"


@dataclass(frozen=True)
class _LeadStar(Round):
    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.area.center, self.corner, theme.NIGHT, theme.GOLD)
        canvas.shapes(f'<path d="{_STAR}" fill="{theme.GOLD}"/>', canvas.area)


@dataclass(frozen=True)
class _Tag(Round):
    text: str
    alarming: bool

    def paint(self, canvas: Canvas) -> None:
        fill, ink = (CRIMSON.mid, theme.CREAM) if self.alarming else (theme.NIGHT, theme.GOLD)
        canvas.box(canvas.area, fill, self.corner, CRIMSON.light if self.alarming else theme.BRASS)
        canvas.text(self.text, _STATUS.coloured(ink), canvas.area.inflate(-12, 0))


def mats(context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    view = context.view
    for number, box in layout.mats.items():
        seat, player = context.seats[number], view.players[number]
        colour = theme.seat_colour(seat.colour)
        health = count(player.hearts, "heart") if player.alive else "dead"
        tip = f"{seat.name} ({kind_name(seat.kind)}): {health}"
        mat = Node(
            ("mat", number),
            _mat(box, colour if player.alive else "#55505a"),
            centre_of(box),
            Layer.TABLE,
            Control(tip=tip),
        )
        yield context.picker.wire(mat, spots.Mat(number))
        face = layout.portrait(number)
        yield Node(
            ("portrait", number),
            Portrait(face.size, person("portrait", number), colour, not player.alive),
            centre_of(face),
            Layer.TABLE,
        )
        style = _NEAR_NAME if number == layout.near else theme.STRONG
        yield label(("name", number), seat.name, style, layout.name(number), Layer.TABLE, "left")
        yield from _status_tag(view, number, layout)
    lead = layout.portrait(view.lead)
    tip = "The lead: today their cards resolve first, and they have the first choice of a Shelter place."
    yield Node(
        "lead", _LeadStar((20, 20)), Pose(lead.x + 4, lead.y + 4), Layer.PIECES, Control(tip=tip), travel=0.7
    )


def _status_tag(view: View, seat: int, layout: Layout) -> Iterator[Node]:
    """It hangs on the mat's edge, so that it takes no room from the name."""
    danger, box = peril(view, seat), layout.mats[seat]
    if not (text := danger or status(view, seat)):
        return
    width = round(width_of(text, _STATUS)) + 18
    if seat == layout.near:
        width, (right, y) = min(width, _WIDEST_TAG), layout.badges.midright
    else:
        right, y = box.right - 8, box.bottom + grown(_TAG_HEIGHT, 0.5) / 2 - 7
    tag = _Tag((width, grown(_TAG_HEIGHT, 0.5)), text, bool(danger))
    yield Node(("status", seat), tag, Pose(right - tag.size[0] / 2, y), Layer.PIECES)


def _mat(box: FRect, colour: Colour) -> Panel:
    fill = theme.mix(colour, theme.NIGHT, 0.58), theme.mix(colour, theme.NIGHT, 0.82)
    return Panel(box.size, fill, colour)

"""Each player's mat: portrait, name and what they are doing."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.card_text import CRIMSON
from game.core.seats import Seat
from game.core.words import count
from game.host.games.ravine import spots
from game.host.games.ravine.table_in_words import peril, status
from game.rules.ravine.view import View
from game.table import theme
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.text import width_of
from game.table.paint.tokens import Heart, Portrait, Round, person
from game.table.theme import Colour, Layer, Style
from game.table.widgets.buttons import button
from game.table.widgets.panels import Panel, label
from scenes.games.ravine.layout import SMALL_HEART, Layout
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
    view, row = context.view, layout.in_row
    if layout.near in row.mats:
        yield from _kept_place(context, row, layout.near)
    for number in layout.mats:
        mat, *rest = _seat(context, layout, number, "")
        yield context.picker.wire(mat, spots.Mat(number))
        yield from rest
        if number == layout.near and _may_talk(context):
            say = button("say", "Say", layout.say, Layer.CONTROLS, Control(hotkeys=(pygame.K_s,)))
            yield context.picker.wire(say, spots.SAY)
        else:
            yield from _status_tag(view, number, layout)
    lead = (row if view.lead in row.mats else layout).portrait(view.lead)
    tip = "The lead: today their cards resolve first, and they have the first choice of a Shelter place."
    yield Node(
        "lead", _LeadStar((20, 20)), Pose(lead.x + 4, lead.y + 4), Layer.PIECES, Control(tip=tip), travel=0.7
    )


def _seat(context: BoardContext[View], layout: Layout, number: int, prefix: str) -> tuple[Node, Node, Node]:
    player = context.view.players[number]
    return _seat_nodes(layout, number, context.seats[number], player.hearts, player.alive, prefix)


@lru_cache(maxsize=16)
def _seat_nodes(
    layout: Layout, number: int, seat: Seat, hearts: int, alive: bool, prefix: str
) -> tuple[Node, Node, Node]:
    """A mat, and the portrait and the name on it. Their keys begin with `prefix`."""
    box, colour, face = layout.mats[number], theme.seat_colour(seat.colour), layout.portrait(number)
    health = count(hearts, "heart") if alive else "dead"
    control = Control(tip=f"{seat.name} ({kind_name(seat.kind)}): {health}")
    mat = _mat(box, colour if alive else "#55505a")
    portrait = Portrait(face.size, person("portrait", number), colour, not alive)
    style = _NEAR_NAME if number == layout.near else theme.STRONG
    return (
        Node((f"{prefix}mat", number), mat, centre_of(box), Layer.TABLE, control),
        Node((f"{prefix}portrait", number), portrait, centre_of(face), Layer.TABLE),
        label((f"{prefix}name", number), seat.name, style, layout.name(number), Layer.TABLE, "left"),
    )


def _kept_place(context: BoardContext[View], row: Layout, seat: int) -> Iterator[Node]:
    """The near seat's place in the row. Its cards have gone down to the hand."""
    mat, *rest = _seat(context, row, seat, "kept-")
    mat = replace(mat, control=mat.control and replace(mat.control, mouse_only=True))
    yield context.picker.wire(mat, spots.Figure(seat), spots.Mat(seat))
    yield from rest
    view = context.view
    for index, pose in enumerate(row.hearts(seat, view.options.heart_tokens)[: view.full_health(seat)]):
        heart = Heart((SMALL_HEART, SMALL_HEART), index < view.players[seat].hearts)
        yield Node(("kept-heart", seat, index), heart, pose, Layer.PIECES)
    if context.acting == seat:
        yield _tag("kept-tag", "Playing", row, seat, alarming=False)


def _may_talk(context: BoardContext[View]) -> bool:
    turn = context.picker.turn
    moves = turn.decision.moves if turn and context.picker.held is None else ()
    return any(move.target == spots.SAY for move in moves)


def _status_tag(view: View, seat: int, layout: Layout) -> Iterator[Node]:
    danger = peril(view, seat)
    if text := danger or status(view, seat):
        yield _tag(("status", seat), text, layout, seat, alarming=bool(danger))


def _tag(key: Hashable, text: str, layout: Layout, seat: int, *, alarming: bool) -> Node:
    """It hangs on the mat's edge, so that it takes no room from the name."""
    width, box = round(width_of(text, _STATUS)) + 18, layout.mats[seat]
    if seat == layout.near:
        width, (right, y) = min(width, _WIDEST_TAG), layout.badges.midright
    else:
        right, y = box.right - 8, box.bottom + grown(_TAG_HEIGHT, 0.5) / 2 - 7
    tag = _Tag((width, grown(_TAG_HEIGHT, 0.5)), text, alarming)
    return Node(key, tag, Pose(right - tag.size[0] / 2, y), Layer.PIECES)


def _mat(box: FRect, colour: Colour) -> Panel:
    fill = theme.mix(colour, theme.NIGHT, 0.58), theme.mix(colour, theme.NIGHT, 0.82)
    return Panel(box.size, fill, colour)

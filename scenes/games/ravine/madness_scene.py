"""A Madness card held up over the whole table, with its dare and what the AI seats make of it."""

from collections.abc import Iterator

from pygame import FRect

from game.core.card_text import CRIMSON
from game.host.games.ravine.dares import Part, dare, parts
from game.rules.ravine.events import MadnessDrawn
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import Column, split
from game.table.nodes import Control, Entrance, Node, centre_of
from game.table.paint.tokens import Portrait, person
from game.table.theme import Layer, Style
from game.table.widgets.panels import Panel, Tint, label, paragraph
from scenes.games.ravine.layout import Layout
from scenes.match.board import BoardContext

_CURTAIN = theme.faded(theme.mix(CRIMSON.dark, theme.NIGHT, 0.55), 0.96)
_HEADLINE = theme.HEADLINE._replace(size=44)
_DARE, _WORDS = Style("bold", 36), Style("italic", 23)
_HEADLINE_HEIGHT, _CUE_HEIGHT, _PART_HEIGHT, _FACE = 70, 36, 92, 68
_FADE_SECONDS, _SECONDS_A_PART = 0.3, 0.9
_LAYER = Layer.SPOTLIGHT


def madness_scene(drawn: MadnessDrawn, context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    """Everything but the card itself. The prompt bar stands below it, on a strip of the same curtain."""
    above, below = layout.madness_curtains
    yield Node(("curtain", "strip"), Tint(below.size, _CURTAIN), centre_of(below), Layer.CONTROLS)
    yield Node("curtain", Tint(above.size, _CURTAIN), centre_of(above), _LAYER, Control(mouse_only=True))
    seat, played = context.seats[drawn.seat], parts(context.view, context.seats, drawn.seat, drawn.card)
    rows = Column(layout.madness_words, theme.GAP)
    yield label("mad-name", f"{seat.name} goes mad", _HEADLINE, rows.take(_HEADLINE_HEIGHT), _LAYER)
    room = layout.madness_words.h - _HEADLINE_HEIGHT - theme.GAP - len(played) * (_PART_HEIGHT + theme.GAP)
    box = rows.take(room)
    yield Node("dare-panel", Panel(box.size, theme.SOLID_PANEL, theme.GOLD), centre_of(box), _LAYER)
    inner = box.inflate(-4 * theme.GAP, -2 * theme.GAP)
    cue, words = map(Column(inner, 0).take, (_CUE_HEIGHT, inner.h - _CUE_HEIGHT))
    invitation = "Act it out, if you dare" if seat.is_human else "The dare"
    yield label("dare-cue", invitation, theme.HEADING._replace(size=22), cue, _LAYER)
    yield paragraph("dare", dare(context.view.content, drawn.card), _DARE, words, _LAYER)
    for number, part in enumerate(played):
        yield from _part(part, number, context, rows.take(_PART_HEIGHT))


def _part(part: Part, number: int, context: BoardContext[View], box: FRect) -> Iterator[Node]:
    """Each fades in after the one before."""
    seat = context.seats[part.seat]
    colour = theme.seat_colour(seat.colour)
    face, words = split(box.inflate(-2 * theme.GAP, -theme.GAP), _FACE, 0, gap=theme.GAP)
    portrait = Portrait((_FACE, _FACE), person("portrait", part.seat), colour, False)
    said = paragraph("", f"{seat.name}: “{part.words}”", _WORDS, words, _LAYER, "left").picture
    for name, picture, at in (
        ("panel", Panel(box.size, theme.SOLID_PANEL, colour), box),
        ("face", portrait, face),
        ("words", said, words),
    ):
        pose = centre_of(at)
        entrance = Entrance(pose.unseen(), delay=_SECONDS_A_PART * (number + 1))
        yield Node(("part", number, name), picture, pose, _LAYER, travel=_FADE_SECONDS, enter=entrance)

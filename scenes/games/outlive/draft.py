"""The draft: the leaders lie in the middle of the ring, and the rooms where the shelter will be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.words import listed
from game.host.games.outlive import spots
from game.rules.outlive.components.resources import CAN, SURVIVOR
from game.rules.outlive.state import Hand
from game.table import theme
from game.table.arrange import Column, row, split
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardFace, card_size
from game.table.paint.icons import Tally, paint_tally, stamp
from game.table.paint.picture import Picture
from game.table.paint.tokens import Portrait
from game.table.theme import Layer, Style
from game.table.widgets.panels import label, paragraph
from scenes.games.outlive.card_pictures import equipment_label
from scenes.games.outlive.context import DrawContext

_LEADER, _LEADER_GAP, _OUTFIT_HEIGHT, _START = card_size(190), 14, 34, 40
_ROOM_HEIGHT, _ROOM_GAP, _FOOTER = 54, 8, 34
_ROOM_FILL, _SECONDS = ("#5a4128", "#33241a"), 0.35
_LEADER_COLOURS = (theme.GOLD, theme.CREAM)


@dataclass(frozen=True)
class _RoomPlan(Picture):
    name: str
    art: str
    rules: str
    numbers: Tally

    @property
    def corner(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, _ROOM_FILL, self.corner, theme.BRASS)
        inside = canvas.area.inflate(-12, -4)
        picture, words = split(inside, inside.h - 6, 0, gap=6)
        stamp(canvas, self.art, picture.center, picture.w)
        name, numbers = split(words.move_to(h=18), 0, 150)
        canvas.text(self.name, Style("bold", 16, theme.GOLD), name, "left")
        paint_tally(canvas, self.numbers, numbers, Style("text", 15), align=1)
        rules = words.move_to(h=words.h - name.h, bottom=words.bottom)
        canvas.paragraph(self.rules, Style("text", 15), rules, "left")


class Draft:
    """Remembers each hand as it was first seen, so that a card keeps its place when others go."""

    def __init__(self) -> None:
        self._dealt: dict[int, Hand] = {}

    def nodes(self, context: DrawContext) -> Iterator[Node]:
        assert context.view.hand
        seat, hand = context.view.hand
        dealt = self._dealt.setdefault(seat, hand)
        if Counter(hand.leaders + hand.rooms) - Counter(dealt.leaders + dealt.rooms):
            dealt = self._dealt[seat] = hand  # An undo has gone back to before it was first seen.
        yield from _leaders(context, dealt.leaders, hand.leaders)
        yield from _rooms(context, dealt.rooms, hand.rooms)


def _still_held(dealt: Sequence[str], held: Sequence[str]) -> Iterator[tuple[int, str]]:
    """With their places among those dealt."""
    return (
        (index, card)
        for index, card in enumerate(dealt)
        if dealt[: index + 1].count(card) <= held.count(card)
    )


def _card(context: DrawContext, index: int, card: str, picture: Picture, pose: Pose) -> Node:
    spot, control = spots.DraftCard(card), Control(zoom=context.enlarged(card))
    node = Node((spot, index), picture, pose, Layer.CONTROLS, control, travel=_SECONDS, leave=pose.unseen())
    return context.picker.wire(node, spot)


def _leaders(context: DrawContext, dealt: Sequence[str], held: Sequence[str]) -> Iterator[Node]:
    layout = context.layout
    box = layout.middle.move_to(h=_LEADER[1], top=layout.middle.y - layout.headroom / 2 + 6)
    poses = row(box, len(dealt), _LEADER[0], _LEADER_GAP)
    for index, card in _still_held(dealt, held):
        leader, pose = context.content.leader[card], poses[index]
        yield _card(context, index, card, CardFace(_LEADER, context.cards[card]), pose)
        if item := leader.equipment:
            outfit = equipment_label(context, item, (_LEADER[0], _OUTFIT_HEIGHT), fixed=False)
            below = pose.moved(0, (_LEADER[1] + _OUTFIT_HEIGHT) / 2 + 8)
            yield Node(("outfit", index), outfit, below, Layer.CONTROLS, Control(zoom=context.enlarged(item)))
        for start in leader.starts:
            plaque = layout.plaque(start)
            at = row(plaque.move_to(h=_START, bottom=plaque.top - 2), len(dealt), _START, 6)[index]
            colour = _LEADER_COLOURS[index % len(_LEADER_COLOURS)]
            control = Control(tip=f"One of {leader.name}’s heroes starts here.")
            marker = Portrait((_START, _START), leader.art, colour)
            yield Node(("start", index, start), marker, at, Layer.PIECES, control)


def _rooms(context: DrawContext, dealt: Sequence[str], held: Sequence[str]) -> Iterator[Node]:
    layout, content = context.layout, context.content
    heading = f"Rooms to build: you keep {content.setup.rooms_kept}"
    yield label("draft-rooms", heading, theme.HEADING._replace(size=18), layout.forecast, Layer.TABLE)
    box = layout.gear.union(layout.gauge).inflate(-8, -8).move(0, 2)
    rows = Column(box, _ROOM_GAP)
    height = min(_ROOM_HEIGHT, (box.h - _FOOTER) / max(1, len(dealt)) - _ROOM_GAP)
    places = [rows.take(height) for _ in dealt]
    for index, card in _still_held(dealt, held):
        tile, place = content.room[card], places[index]
        numbers = (context.art(SURVIVOR), f"Holds {tile.slots}"), (context.art(CAN), f"eats {tile.upkeep}")
        plan = _RoomPlan(place.size, tile.name, tile.art, context.cards[card].rules, numbers)
        yield _card(context, index, card, plan, centre_of(place))
    standard = listed(content.name(room.card) for room in context.view.tribes[context.near].rooms)
    footer = rows.take(_FOOTER)
    yield paragraph(
        "draft-standard", f"Also yours: {standard}", theme.NOTE._replace(size=15), footer, Layer.TABLE
    )

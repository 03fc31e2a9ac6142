"""The hand of leaders and rooms, laid over the valley during the draft."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.words import count
from game.host.games.outlive import spots
from game.table import theme
from game.table.arrange import Column, row
from game.table.nodes import Control, Node, centre_of
from game.table.paint.cards import CardFace, card_size
from game.table.paint.picture import Size
from game.table.theme import Layer, Style
from game.table.widgets.panels import Panel, label
from scenes.games.outlive.context import DrawContext

_LEADER, _OUTFIT, _ROOM = card_size(222), card_size(176), card_size(138)
_FELT = ("#1d2418fa", "#0f130cfa")
_SECONDS, _LEADER_GAP = 0.35, 24


def drafting(context: DrawContext) -> Iterator[Node]:
    if context.view.hand is None:
        return
    _, hand = context.view.hand
    box = FRect(0, 0, 892, 584).move_to(center=context.layout.land.center)
    yield Node("draft", Panel(box.size, _FELT), centre_of(box), Layer.CONTROLS, Control())
    rows = Column(box.inflate(-16, -24), 6)
    upper = rows.take(_LEADER[1])
    yield from _cards(context, hand.leaders, upper, _LEADER, _LEADER_GAP)
    yield from _outfits(context, hand.leaders, upper)
    heading = f"Rooms to build later: you keep {context.content.setup.rooms_kept}"
    yield label("draft-rooms", heading, theme.HEADING, rows.take(24), Layer.CONTROLS)
    line = rows.take(_ROOM[1])
    yield from _cards(context, hand.rooms, line, _ROOM, 8)
    for index, (card, pose) in enumerate(
        zip(hand.rooms, row(line, len(hand.rooms), _ROOM[0], 8), strict=True)
    ):
        tile, under = (
            context.content.room[card],
            FRect(0, 0, _ROOM[0], 18).move_to(midtop=(pose.x, line.bottom + 6)),
        )
        text = f"{count(tile.slots, 'slot')} · eats {tile.upkeep}"
        yield label(("draft-room", index), text, Style("bold", 16), under, Layer.CONTROLS)


def _cards(context: DrawContext, cards: Sequence[str], box: FRect, size: Size, gap: float) -> Iterator[Node]:
    for index, (card, pose) in enumerate(zip(cards, row(box, len(cards), size[0], gap), strict=True)):
        spot, control = (
            spots.DraftCard(card),
            Control(zoom=context.enlarged(card) if size == _ROOM else None, lift=6),
        )
        face, key = CardFace(size, context.cards[card]), (spot, cards[:index].count(card))
        yield context.picker.wire(Node(key, face, pose, Layer.CONTROLS, control, travel=_SECONDS), spot)


def _outfits(context: DrawContext, leaders: Sequence[str], box: FRect) -> Iterator[Node]:
    """The equipment of the leaders at either end, beside them."""
    poses = row(box, len(leaders), _LEADER[0], _LEADER_GAP)
    for index, side in {len(leaders) - 1: 1, 0: -1}.items():
        if item := context.content.leader[leaders[index]].equipment:
            pose = poses[index].moved(side * (_LEADER[0] + _OUTFIT[0] + _LEADER_GAP) / 2, 0)
            face, control = CardFace(_OUTFIT, context.cards[item]), Control(zoom=context.enlarged(item))
            yield Node(("outfit", item), face, pose, Layer.CONTROLS, control, travel=_SECONDS)

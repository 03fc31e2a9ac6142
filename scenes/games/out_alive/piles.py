"""The deck, and the place for the discards."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from game.core.words import count
from game.host.games.out_alive import spots
from game.rules.out_alive.view import View
from game.table import theme
from game.table.nodes import Control, Drag, Entrance, Node, Pose
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import chip
from game.table.piles import DEAL_SECONDS
from game.table.theme import Layer
from scenes.games.out_alive.card_faces import back
from scenes.games.out_alive.card_pictures import CardPictures
from scenes.games.out_alive.layout import PILE_CARD, Layout
from scenes.match.board import BoardContext

TRAVEL_SECONDS = 0.42
_THICKNESS = 3
_REACH = 60
"""How far outside the discard pile a card may be dropped."""


@dataclass(frozen=True)
class _PilePlace(Picture):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, "#0c1a1490", 8, theme.faded(theme.CREAM, 0.5), 1.4)


def piles(
    context: BoardContext[View], layout: Layout, pictures: CardPictures, top_discard: Hashable
) -> Iterator[Node]:
    view, picker = context.view, context.picker
    yield Node("deck-well", _PilePlace(PILE_CARD), layout.deck, Layer.TABLE)
    yield Node("discard-well", _PilePlace(PILE_CARD), layout.discards, Layer.TABLE)
    for depth in reversed(range(min(_THICKNESS, view.deck_size))):
        at = layout.deck.moved(depth * 1.5, depth * 2)
        yield Node(("deck", depth), back(PILE_CARD), at, Layer.TABLE, travel=TRAVEL_SECONDS)
    yield Node(
        "deck-name", chip(f"Deck {view.deck_size}"), layout.deck.moved(0, PILE_CARD[1] / 2 + 2), Layer.AIR
    )

    around = Node(
        "discard-reach",
        Picture((PILE_CARD[0] + _REACH, PILE_CARD[1] + _REACH / 3)),
        layout.discards,
        Layer.TABLE,
    )
    yield picker.wire(around, "near the discards", spots.DISCARDS)
    # The pointer rests here after each discard, and an enlargement would hide the rivals' turns.
    zoom = pictures.large(view.discards[-1]) if view.discards and picker.turn else None
    for spot, pose, control, top in (
        (spots.DECK, layout.deck, Control(tip=f"The deck: {count(view.deck_size, 'card')}"), ("deck", 0)),
        (
            spots.DISCARDS,
            layout.discards,
            Control(zoom=zoom),
            top_discard,
        ),
    ):
        node = picker.wire(Node(spot, Picture(PILE_CARD), pose, Layer.CONTROLS, control), spot)
        yield node if picker.held else _drawn_by_dragging(node, top)


def _drawn_by_dragging(pile: Node, top: Hashable) -> Node:
    """Pulling a card off a pile does what clicking it does."""
    control = pile.control
    if not (control and (draw := control.activate)):
        return pile
    return replace(pile, control=replace(control, drag=Drag(lambda drop: draw(), carries=(top,))))


def backs_in_flight(key: Hashable, number: int, start: Pose, end: Pose) -> Iterator[Node]:
    """Face-down cards that cross the table and merge with what is there."""
    for index in range(number):
        entrance = Entrance(
            start._replace(opacity=8), delay=index * DEAL_SECONDS
        )  # Solid nearly all the way.
        yield Node(
            (key, index), back(PILE_CARD), end.unseen(), Layer.AIR, travel=TRAVEL_SECONDS, enter=entrance
        )

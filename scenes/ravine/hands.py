"""Every face-up card: in hands, on the trays, in the night sky or held up for all to read."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from game.rules.ravine.view import View
from game.table.arrange import fan, grid, row
from game.table.nodes import Control, Entrance, Node, Pose
from game.table.paint.cards import CardFace, CardText
from game.table.paint.picture import Size
from game.table.piles import Piece, Piles, dealt, stacks
from game.table.theme import Layer
from scenes.match.board import Sight
from scenes.ravine import spots
from scenes.ravine.layout import (
    CROWDED_CARD,
    DECK_CARD,
    HAND_CARD,
    LARGE_CARD,
    NIGHT_CARD,
    PICTURE_CARD,
    PLANE_ACROSS,
    SMALL_CARD,
    SNUG_CARD,
    Layout,
)
from scenes.ravine.outings import is_choosing
from scenes.ravine.supplies import back, recipe_pose
from scenes.ravine.track import pip_poses

TRAVEL_SECONDS = 0.5
_DISCARDS_SHOWN = 8
"""Enough that everything spent on one craft is seen to land."""
_STACK_SHOWN = 3
_LIFT = 14
_DISTANT_WIDTH = 36
_MOST_OVERLAP = 8
"""Any more would hide a card's words."""


class Hands:
    def __init__(self, printed: Mapping[str, CardText]) -> None:
        self._printed = printed
        self._piles = Piles()
        self._order = {card: index for index, card in enumerate(printed)}
        self.spotlit: tuple[Hashable, str] | None = None
        """The zone and the card that is held up."""

    def nodes(self, sight: Sight[View], layout: Layout) -> Iterator[Node]:
        view = sight.view
        zones: dict[Hashable, Sequence[str]] = {
            seat: (*player.hand, *(each.card for each in player.afflictions))
            for seat, player in enumerate(view.players)
        }
        zones[None], zones["discards"] = view.pile, view.forage_discards
        zones["tonight"] = view.nights[-1:] if view.phase in ("night", "health-check", "rescued") else ()
        self._piles.match(zones)
        spotlit = self._spotlit_piece()
        for piece, node in self._at_rest(sight, layout):
            if piece is spotlit:
                face = CardFace(LARGE_CARD, self._printed[piece.card])
                node = replace(node, picture=face, pose=layout.spotlight, layer=Layer.SPOTLIGHT, control=None)
            yield self._with_journeys(node, piece, view, layout)

    def _spotlit_piece(self) -> Piece | None:
        if self.spotlit is None:
            return None
        zone, card = self.spotlit
        pieces = [*self._piles["discards"], *self._piles[zone]]
        return next((piece for piece in reversed(pieces) if piece.card == card), None)

    def _at_rest(self, sight: Sight[View], layout: Layout) -> Iterator[tuple[Piece, Node]]:
        for piece in self._piles["tonight"]:
            yield piece, self._card(piece, NIGHT_CARD, layout.tonight)
        for piece in self._piles["discards"][-_DISCARDS_SHOWN:]:
            node = self._card(piece, SMALL_CARD, layout.discards)
            yield piece, replace(node, control=node.control and replace(node.control, mouse_only=True))
        for holder in (None, *layout.mats):
            yield from self._held(holder, sight, layout)

    def _held(self, holder: int | None, sight: Sight[View], layout: Layout) -> Iterator[tuple[Piece, Node]]:
        """Equal cards lie in one stack, of which only the top answers."""
        held = stacks(self._piles[holder], self._order).values()
        near = holder == layout.near
        if near:
            size, poses = _spread(sight, layout, len(held))
        else:
            box = layout.in_tray(layout.pile_tray) if holder is None else layout.cards(holder)
            size, poses = SMALL_CARD, row(box, len(held), SMALL_CARD[0], 7, align=0)
        step = size[0] / 40
        for (*beneath, top), pose in zip(held, poses, strict=True):
            for index, piece in enumerate(beneath):
                depth = min(_STACK_SHOWN - 1, len(beneath) - index)
                yield (
                    piece,
                    replace(
                        self._card(piece, size, pose.moved(depth * step, depth * step / 2)), control=None
                    ),
                )
            node = self._card(
                top, size, pose, len(beneath) + 1, _LIFT if size in (HAND_CARD, SNUG_CARD) else 3
            )
            within = () if near or holder is None else (spots.Mat(holder),)
            yield top, sight.picker.wire(node, spots.Held(holder, top.card), *within)

    def _card(self, piece: Piece, size: Size, pose: Pose, copies: int = 1, lift: float = 0) -> Node:
        text = self._printed[piece.card]
        control = Control(zoom=CardFace(LARGE_CARD, text), lift=lift)
        return Node(piece, CardFace(size, text, copies), pose, Layer.PIECES, control, travel=TRAVEL_SECONDS)

    def _with_journeys(self, node: Node, piece: Piece, view: View, layout: Layout) -> Node:
        """Where the card comes from when it enters play, and where it goes when it leaves."""
        content, card, size = view.content, piece.card, node.picture.size
        if card in content.craft:
            stock = recipe_pose(view, layout, card)._replace(scale=_DISTANT_WIDTH / size[0], opacity=0)
            return replace(node, enter=Entrance(stock), leave=stock)
        if card in content.wreckage:
            wreck = Pose(layout.sky.centerx + PLANE_ACROSS, layout.sky.bottom - 50, 20, opacity=0)
            entrance = dealt(piece, wreck, _DISTANT_WIDTH, back("wreckage", size))
            return replace(node, enter=entrance, leave=node.pose.moved(0, -60).unseen())
        deck = "night" if card in content.night else "madness" if card in content.madness else "forage"
        entrance = dealt(piece, layout.decks[deck], DECK_CARD[0], back(deck, size))
        leave: Pose | None = entrance.pose.unseen()
        if deck == "night":
            leave = pip_poses(layout, view.options.nights)[view.night - 1]._replace(scale=0.12, opacity=0.4)
        elif piece in self._piles["discards"]:
            leave = None
        return replace(node, enter=entrance, leave=leave)


def _spread(sight: Sight[View], layout: Layout, number: int) -> tuple[Size, list[Pose]]:
    """The near hand, in the largest cards that do not hide each other."""
    box = layout.day_hand if is_choosing(sight) else layout.hand
    if sight.view.phase == "crash":
        box = layout.opening_hand
    for size, arrange in ((HAND_CARD, row), (SNUG_CARD, fan), (PICTURE_CARD, fan)):
        if number * (size[0] - _MOST_OVERLAP) + _MOST_OVERLAP <= box.w:
            return size, arrange(box, number, size[0], 6)
    return CROWDED_CARD, grid(box, number, CROWDED_CARD, 6)

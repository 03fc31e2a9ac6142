"""Every face-up card: in hands, on the trays, in the night sky or held up for all to read."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from game.core.card_text import CardText
from game.host.games.ravine import spots
from game.rules.ravine.view import View
from game.table import theme
from game.table.arrange import fan
from game.table.nodes import Control, Entrance, Node, Pose
from game.table.paint.cards import CardFace
from game.table.paint.picture import Size
from game.table.piles import Piece, Piles, dealt, stacks
from game.table.theme import GAP, Layer
from game.table.widgets.panels import paragraph
from scenes.games.ravine.card_pictures import CardTile, NamedCard, back
from scenes.games.ravine.forage_tiles import is_choosing
from scenes.games.ravine.layout import (
    HAND_CARD,
    LARGE_CARD,
    NAMED_CARD,
    NIGHT_CARD,
    PICTURE_CARD,
    PLANE_ACROSS,
    SMALL_CARD,
    SMALL_TILE,
    SNUG_CARD,
    STRIP,
    TILE,
    TINY_CARD,
    WIDE_STRIP,
    Layout,
    packed,
)
from scenes.games.ravine.night_track import pip_poses
from scenes.games.ravine.supplies import camp_pile_area, recipe_pose
from scenes.match.board import BoardContext
from scenes.match.node_cache import NodeCache, Unwired

TRAVEL_SECONDS = 0.5
_DISCARDS_SHOWN = 8
"""Enough that everything spent on one craft is seen to land."""
_STACK_SHOWN = 3
_EMPTY_HAND = theme.BODY._replace(shadow=True)
_LIFT = 14
_DISTANT_WIDTH = 36
_SMALL_SIZES = NAMED_CARD, STRIP, SMALL_CARD, TINY_CARD, TILE, SMALL_TILE
"""A card loses its name only where no named size has room."""
_FACES: dict[Size, type[CardFace]] = {
    **dict.fromkeys((TILE, SMALL_TILE), CardTile),
    **dict.fromkeys((PICTURE_CARD, WIDE_STRIP, NAMED_CARD, STRIP), NamedCard),
}
_MOST_OVERLAP = 8
"""Any more would hide a card's words."""


class Hands:
    def __init__(self, printed: Mapping[str, CardText]) -> None:
        self._printed = printed
        self._piles = Piles()
        self._node_cache = NodeCache()
        self._order = {card: index for index, card in enumerate(printed)}
        self.spotlit: tuple[Hashable, str] | None = None
        """The zone and the card that is held up."""

    def nodes(self, context: BoardContext[View], layout: Layout) -> Iterator[Node]:
        view = context.view
        zones: dict[Hashable, Sequence[str]] = {
            seat: (*player.hand, *(each.card for each in player.afflictions))
            for seat, player in enumerate(view.players)
        }
        zones[None], zones["discards"] = view.pile, view.forage_discards
        zones["tonight"] = view.nights[-1:] if view.phase in ("night", "health-check", "rescued") else ()
        self._piles.match(zones)
        spotlit = self._spotlit_piece()
        if view.phase in ("day", "prepare") and view.players[layout.near].alive and not zones[layout.near]:
            words = "No cards. Forage by day to find some."
            yield paragraph("empty-hand", words, _EMPTY_HAND, _room(context, layout), Layer.TABLE)
        for zone in ("tonight", "discards", None, *layout.mats):
            for node in self._at_rest(zone, context, layout):
                yield self._held_up(node, spotlit, view, layout) if spotlit and node.key is spotlit else node

    def _spotlit_piece(self) -> Piece | None:
        if self.spotlit is None:
            return None
        zone, card = self.spotlit
        pieces = [*self._piles["discards"], *self._piles[zone]]
        return next((piece for piece in reversed(pieces) if piece.card == card), None)

    def _held_up(self, node: Node, piece: Piece, view: View, layout: Layout) -> Node:
        is_madness = piece.card in view.content.madness
        size = layout.madness_card if is_madness else layout.spotlit_card
        pose = layout.madness_spot if is_madness else layout.spotlight
        face = CardFace(size, self._printed[piece.card])
        node = replace(node, picture=face, pose=pose, layer=Layer.SPOTLIGHT, control=None)
        return self._with_entry_and_exit(node, piece, view, layout)

    def _at_rest(self, zone: str | int | None, context: BoardContext[View], layout: Layout) -> Iterator[Node]:
        """A zone's nodes are kept until its cards or its room change."""
        view, room = context.view, _room(context, layout)

        def build() -> Iterator[Unwired]:
            cards = self._lying(zone, layout) if isinstance(zone, str) else self._held(zone, room, layout)
            for piece, (node, its_spots) in cards:
                yield Unwired(self._with_entry_and_exit(node, piece, view, layout), its_spots)

        inputs = layout, self._piles[zone], view.night, room if zone == layout.near else None
        for node in self._node_cache.nodes(zone, inputs, build, context.picker):
            # Any teammate's card can be traded for, and so many glows would drown those of the mats.
            yield replace(node, glow="") if node.glow and zone not in (None, layout.near) else node

    def _lying(self, zone: str, layout: Layout) -> Iterator[tuple[Piece, Unwired]]:
        """Tonight's card, or the top of the discards."""
        for piece in self._piles[zone][-_DISCARDS_SHOWN:]:
            if zone == "tonight":
                node = self._card(piece, NIGHT_CARD, layout.tonight)
            else:
                node = self._card(piece, SMALL_CARD, layout.pile("discards"))
                node = replace(node, control=node.control and replace(node.control, mouse_only=True))
            yield piece, Unwired(node)

    def _held(self, holder: int | None, room: FRect, layout: Layout) -> Iterator[tuple[Piece, Unwired]]:
        """Equal cards lie in one stack, of which only the top takes input. `room` is the near hand's."""
        held = stacks(self._piles[holder], self._order).values()
        near = holder == layout.near
        if near:
            size, poses = _spread(room, len(held))
        elif holder is None:
            size, poses = packed(camp_pile_area(layout), len(held), (PICTURE_CARD, *_SMALL_SIZES))
        else:
            size, poses = packed(layout.rack(holder), len(held), _SMALL_SIZES, align=0)
        step, lift = min(size) / 40, _LIFT if size in (HAND_CARD, SNUG_CARD) else 3
        within = () if near or holder is None else (spots.Mat(holder),)
        for (*beneath, top), pose in zip(held, poses, strict=True):
            for index, piece in enumerate(beneath):
                depth = min(_STACK_SHOWN - 1, len(beneath) - index)
                node = self._card(piece, size, pose.moved(depth * step, depth * step / 2))
                yield piece, Unwired(replace(node, control=None))
            node = self._card(top, size, pose, len(beneath) + 1, lift)
            yield top, Unwired(node, (spots.Held(holder, top.card), *within))

    def _card(self, piece: Piece, size: Size, pose: Pose, copies: int = 1, lift: float = 0) -> Node:
        text = self._printed[piece.card]
        control = Control(zoom=CardFace(LARGE_CARD, text), lift=lift)
        face = _FACES.get(size, CardFace)(size, text, copies)
        return Node(piece, face, pose, Layer.PIECES, control, travel=TRAVEL_SECONDS)

    def _with_entry_and_exit(self, node: Node, piece: Piece, view: View, layout: Layout) -> Node:
        """Where the card comes from when it enters play, and where it goes when it leaves."""
        content, card, size = view.content, piece.card, node.picture.size
        if card in content.craft:
            stock = recipe_pose(view, layout, card)._replace(scale=_DISTANT_WIDTH / size[0], opacity=0)
            return replace(node, enter=Entrance(stock), leave=stock)
        if card in content.wreckage:
            wreck = Pose(layout.scene.centerx + PLANE_ACROSS, layout.ground - 60, 20, opacity=0)
            entrance = dealt(piece, wreck, _DISTANT_WIDTH, back("wreckage", size))
            return replace(node, enter=entrance, leave=node.pose.moved(0, -60).unseen())
        deck = "night" if card in content.night else "madness" if card in content.madness else "forage"
        entrance = dealt(piece, layout.pile(deck), SMALL_CARD[0], back(deck, size))
        leave: Pose | None = entrance.pose.unseen()
        if deck == "night":
            leave = pip_poses(layout, view.options.nights)[view.night - 1]._replace(scale=0.12, opacity=0.4)
        elif piece in self._piles["discards"]:
            leave = None
        return replace(node, enter=entrance, leave=leave)


def _room(context: BoardContext[View], layout: Layout) -> FRect:
    if context.view.phase == "crash":
        return layout.opening_hand
    return layout.day_hand if is_choosing(context) else layout.hand


def _spread(box: FRect, number: int) -> tuple[Size, list[Pose]]:
    """The near hand, in the largest cards that do not hide each other."""
    for size in (HAND_CARD, SNUG_CARD, PICTURE_CARD):
        if number * (size[0] - _MOST_OVERLAP) + _MOST_OVERLAP <= box.w - GAP:
            return size, fan(box.inflate(-GAP, 0).move(0, -3), number, size[0], 6)
    return packed(box, number, (WIDE_STRIP, *_SMALL_SIZES))

"""Every face-up card, and how cards move as they appear and disappear."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.messages import Event
from game.host.games.out_alive.card_text import tools_of
from game.host.games.out_alive.spots import Spot
from game.rules.out_alive import events as e
from game.rules.out_alive.content import Cards
from game.rules.out_alive.view import View
from game.table.arrange import fan
from game.table.nodes import Control, Entrance, Node, Pose, centre_of
from game.table.piles import Piece, Piles, dealt
from game.table.theme import Layer
from scenes.games.out_alive.card_faces import back
from scenes.games.out_alive.card_pictures import CardPictures
from scenes.games.out_alive.hand import hand
from scenes.games.out_alive.layout import HAND_CARD, PILE_CARD, Layout
from scenes.games.out_alive.piles import TRAVEL_SECONDS, backs_in_flight, piles
from scenes.match.board import BoardContext
from scenes.match.node_cache import NodeCache, Unwired

_DISCARDS_SHOWN = 5
"""Enough that a whole lost set is seen to land."""
_DISCARD_TILTS = (0, 3, -2)
_SHUFFLED_SHOWN = 4
_TUCK = 2


class FaceUp:
    def __init__(self, pictures: CardPictures) -> None:
        self._pictures = pictures
        self._piles = Piles()
        self._node_cache = NodeCache()
        self._in_sight: set[Hashable] = set()
        self._dealt = False
        self._game = 1

    def nodes(self, context: BoardContext[View], layout: Layout, event: Event | None) -> Iterator[Node]:
        """`event` is the one on show, which tells where a card that has just appeared came from."""
        view = context.view
        if view.game != self._game:  # No card travels from one game to the next.
            self._piles, self._dealt, self._game = Piles(), False, view.game
        self._piles.match(_zones(view))
        discards = self._piles["discards"]
        yield from piles(context, layout, self._pictures, discards[-1] if discards else None)
        in_sight, self._in_sight = self._in_sight, set()
        for node in self._on_the_table(context, layout, event):
            self._in_sight.add(node.key)
            if isinstance(event, e.CardEvent) and node.key not in in_sight:  # It left a hidden hand.
                start = layout.hand_of(event.seat)
                start = start._replace(scale=start.scale * PILE_CARD[0] / node.picture.size[0])
                node = replace(node, enter=Entrance(start))
            yield node
        for node in hand(context, layout, self._pictures, self._piles["hand", view.seat], _fresh(context)):
            if isinstance(node.key, Piece) and (isinstance(event, e.Drew | e.Saw) or not self._dealt):
                node = replace(
                    node, enter=dealt(node.key, layout.deck, PILE_CARD[0], back(node.picture.size))
                )
            yield node
        self._dealt = True
        if isinstance(event, e.Drew) and event.seat != view.seat:
            yield from backs_in_flight(event, event.number, layout.deck, layout.hand_of(event.seat))
        elif isinstance(event, e.Reshuffled):
            yield from backs_in_flight(event, _SHUFFLED_SHOWN, layout.discards, layout.deck)

    def signal(self, layout: Layout, seat: int) -> Iterator[Node]:
        """The winning cards, held up."""
        pieces, hand = self._piles["signal"], Entrance(layout.hand_of(seat))
        for piece, pose in zip(pieces, fan(layout.signal, len(pieces), HAND_CARD[0], 0), strict=True):
            yield replace(self._spotlit(piece, pose), enter=hand, leave=pose.unseen())

    def _on_the_table(
        self, context: BoardContext[View], layout: Layout, event: Event | None
    ) -> Iterator[Node]:
        yield from self._discards(context.view, layout)
        held_up = self._held_up(context.view, layout, event)
        for seat in layout.sites:
            for node in (*self._sets(context, layout, seat), *self._injuries(context, layout, seat)):
                if isinstance(node.key, Piece) and node.key in held_up:
                    node = self._spotlit(node.key, held_up[node.key])
                yield node

    def _spotlit(self, piece: Piece, pose: Pose) -> Node:
        face = self._pictures.played(piece.card, HAND_CARD)
        return Node(piece, face, pose, Layer.SPOTLIGHT, travel=TRAVEL_SECONDS)

    def _held_up(self, view: View, layout: Layout, event: Event | None) -> dict[Piece, Pose]:
        """What a rival has just played is shown large for a moment, over the camp that it goes to."""
        match event:
            case e.Laid(seat, card) if seat != view.seat:
                pieces = self._piles["set", seat, card]
            case e.Injured(player, _, seat) if player != view.seat:
                pieces = self._piles["injuries", seat][-1:]
            case _:
                return {}
        site, box = layout.sites[seat], FRect(0, 0, len(pieces) * HAND_CARD[0], HAND_CARD[1])
        box.midbottom = site.foot[0], site.scene.top + 10
        box.clamp_ip(layout.mountain.inflate(-16, -16))
        return dict(zip(pieces, fan(box, len(pieces), HAND_CARD[0], 0), strict=True))

    def _discards(self, view: View, layout: Layout) -> Iterator[Node]:
        pieces = self._piles["discards"]
        for place, piece in list(enumerate(pieces))[-_DISCARDS_SHOWN:]:
            top = piece is pieces[-1]
            pose = layout.discards._replace(angle=_DISCARD_TILTS[place % len(_DISCARD_TILTS)])
            face = self._pictures.face(
                piece.card, PILE_CARD, view.hand if top and view.seat is not None else None
            )
            taken = layout.hand_of(view.turn)._replace(opacity=0.2) if top else None
            yield Node(piece, face, pose, Layer.PIECES, travel=TRAVEL_SECONDS, leave=taken)

    def _sets(self, context: BoardContext[View], layout: Layout, seat: int) -> Iterator[Node]:
        view = context.view
        camp = view.camps[seat]
        inputs = layout, camp, [self._piles["set", seat, card] for card in camp.sets]
        return self._node_cache.nodes(seat, inputs, partial(self._laid, view, layout, seat), context.picker)

    def _laid(self, view: View, layout: Layout, seat: int) -> Iterator[Unwired]:
        content, camp, site = view.content, view.camps[seat], layout.sites[seat]
        for card in camp.sets:
            slot, (top, *tools) = site.slot(camp.need_of(content, card)), self._piles["set", seat, card]
            taken = layout.hand_of(seat)._replace(scale=1, opacity=0)
            for depth, piece in reversed(list(enumerate((top, *tools)))):
                tuck = _TUCK * depth * (1 if site.near else 0.5)
                face = self._pictures.face(piece.card, site.slot_size)
                node = Node(
                    piece, face, slot.moved(tuck, tuck), Layer.PIECES, travel=TRAVEL_SECONDS, leave=taken
                )
                if piece is top:
                    control = Control(tip=f"With {tools_of(content, card)}", zoom=self._pictures.large(card))
                    spots = Spot("set", seat, card), Spot("camp", seat)
                    yield Unwired(replace(node, control=control), spots)
                else:
                    yield Unwired(node)

    def _injuries(self, context: BoardContext[View], layout: Layout, seat: int) -> Iterator[Node]:
        view, pieces = context.view, self._piles["injuries", seat]
        boxes = layout.sites[seat].tags(len(pieces))
        if view.rescued is not None and layout.airlift.collidelistall(boxes):
            return  # They make way for the ladder. The plate's tip still names them.
        for piece, box in zip(pieces, boxes, strict=True):
            tag = self._pictures.tag(piece.card, box.size, view.hand if seat == view.seat else None)
            control = Control(zoom=self._pictures.large(piece.card))
            node = Node(piece, tag, centre_of(box), Layer.PIECES, control, travel=TRAVEL_SECONDS)
            yield context.picker.wire(node, Spot("injury", seat, piece.card), Spot("camp", seat))


def _fresh(context: BoardContext[View]) -> Cards:
    """What the player at the screen has drawn this turn."""
    cards: Cards = ()
    for event in reversed(context.events()) if context.view.turn == context.view.seat else ():
        if isinstance(event, e.TurnBegan | e.Discarded):
            break
        if isinstance(event, e.Saw):
            cards += event.cards
        elif isinstance(event, e.TookDiscard):
            cards += (event.card,)
    return cards


def _zones(view: View) -> dict[Hashable, Sequence[str]]:
    zones: dict[Hashable, Sequence[str]] = {("hand", view.seat): view.hand, "discards": view.discards}
    for seat, camp in enumerate(view.camps):
        zones["injuries", seat] = camp.injuries
        zones |= {("set", seat, card): view.content.with_tools(card) for card in camp.sets}
        if camp.signal:
            zones["signal"] = view.content.with_tools(*camp.signal)
    return zones

"""`DrawContext`: the view, layout and picker that every part of the board is drawn from."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.core.card_text import CardText
from game.core.seats import Seat
from game.host.games.outlive.art import art_of
from game.rules.outlive.content import Content
from game.rules.outlive.view import View
from game.table.nodes import Node
from game.table.paint import lettering
from game.table.paint.cards import CardFace
from game.table.paint.icons import Tally
from scenes.games.outlive.layout import LARGE_CARD, Layout
from scenes.games.outlive.previews import Previews
from scenes.match.board import PlayerLook
from scenes.match.controls.picker import Picker
from scenes.match.node_cache import NodeCache, Unwired


@dataclass(frozen=True)
class DrawContext:
    view: View
    layout: Layout
    picker: Picker
    cards: Mapping[str, CardText]
    looks: Sequence[PlayerLook]
    shown: int
    """The tribe whose shelter is open."""
    near: int
    """The seat of the human who is playing, or played last."""
    seats: Sequence[Seat]
    previews: Previews
    node_cache: NodeCache

    @property
    def content(self) -> Content:
        return self.view.content

    def cached(
        self, part: Hashable, inputs: object, build: Callable[[], Iterable[Unwired]]
    ) -> Iterator[Node]:
        """`inputs` are the parts of the view that `build` reads."""
        common = self.layout, lettering.current(), self.looks, self.shown
        return self.node_cache.nodes(part, (inputs, common), build, self.picker)

    def art(self, key: str) -> str:
        return art_of(self.content, key)

    def enlarged(self, card: str) -> CardFace:
        return CardFace(LARGE_CARD, self.cards[card])

    def tally(self, amounts: Mapping[str, int], sign: str = "") -> Tally:
        return tuple((self.art(token), f"{sign}{number}") for token, number in amounts.items())

    def price(self, card: str) -> Tally:
        cost = self.content.costs[card]
        return self.tally({token: cost.count(token) for token in cost})

"""What every part of the board is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.outlive.content import Content
from game.rules.outlive.effects import ExtraMeat
from game.rules.outlive.hunting import carcass
from game.rules.outlive.powers import ready
from game.rules.outlive.view import View
from game.table.paint.cards import CardFace, CardText
from game.table.paint.icons import Tally
from scenes.games.outlive.layout import LARGE_CARD, Layout
from scenes.match.board import PlayerLook
from scenes.match.controls.picker import Picker

RADIATION = "outlive/resource/radiation"
SEARCH, EQUIPMENT, PREY, EVENT = (f"outlive/back/{pile}" for pile in ("search", "equipment", "prey", "event"))
"""The emblems on the backs of the piles."""


def art_of(content: Content, key: str) -> str:
    """The picture of a token, a card or a location."""
    return (content.resource.get(key) or content.cards.get(key) or content.location[key]).art


def catch(view: View, tribe: int, prey: str) -> int:
    """The meat that a kill would bring, with the rooms' bonuses."""
    return carcass(view, tribe, prey) + sum(extra.meat for _, extra in ready(view, tribe, ExtraMeat))


@dataclass(frozen=True)
class Setting:
    view: View
    layout: Layout
    picker: Picker
    cards: Mapping[str, CardText]
    cast: Sequence[PlayerLook]
    shown: int
    """The tribe whose shelter is open."""

    @property
    def content(self) -> Content:
        return self.view.content

    def art(self, key: str) -> str:
        return art_of(self.content, key)

    def enlarged(self, card: str) -> CardFace:
        return CardFace(LARGE_CARD, self.cards[card])

    def tally(self, amounts: Mapping[str, int], sign: str = "") -> Tally:
        return tuple((self.art(token), f"{sign}{number}") for token, number in amounts.items())

    def price(self, card: str) -> Tally:
        cost = self.content.costs[card]
        return self.tally({token: cost.count(token) for token in cost})

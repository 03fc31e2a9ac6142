"""Turns card keys into pictures."""

from functools import lru_cache

from game.host.games.out_alive.card_text import brief, printed_cards
from game.rules.out_alive.content import Cards, Content, Need
from game.rules.out_alive.state import Camp
from game.table.paint.cards import CardFace
from game.table.paint.picture import Size
from scenes.games.out_alive.card_faces import Check, Emblem, Face, Lack, Tag
from scenes.games.out_alive.layout import LARGE_CARD

_NO_CAMP = Camp()
_FACES_KEPT = 256


def need_art(need: Need) -> str:
    return f"out-alive/need/{need}"


class CardPictures:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._printed = printed_cards(content)
        self.order = {card: place for place, card in enumerate(self._printed)}
        self.face = lru_cache(_FACES_KEPT)(self._face)

    def large(self, card: str) -> CardFace:
        return CardFace(LARGE_CARD, self._printed[card])

    def _face(
        self, card: str, size: Size, hand: Cards | None = None, copies: int = 1, camp: Camp = _NO_CAMP
    ) -> Face:
        """It ticks off its Tools in `hand`, and its needs that `camp` has met. A cure names the Injury."""
        content, text = self._content, self._printed[card]
        if card in content.tool or card in content.injury:
            ruins = content.injury[card].ruins if card in content.injury else None
            emblems = (Emblem(need_art(ruins)),) if ruins else ()
            return Face(
                size, text._replace(rules=brief(content, card, camp.injuries)), copies, emblems=emblems
            )
        met = [camp.need_of(content, each) for each in camp.sets]
        needs = tuple(Emblem(need_art(need), need in met) for need in content.needs.get(card, ()))
        return Face(size, text, copies, self._checks(card, hand), needs)

    def played(self, card: str, size: Size) -> Face:
        """With all of its Tools ticked."""
        return self.face(card, size, self._content.tools.get(card))

    def tag(self, card: str, size: Size, hand: Cards | None) -> Tag:
        return Tag(size, self._printed[card], self._checks(card, hand))

    def lack(self, card: str | None, size: Size, hand: Cards) -> Lack:
        return Lack(size, self._checks(card, hand) if card else ())

    def _checks(self, card: str, hand: Cards | None) -> tuple[Check, ...]:
        tools = self._content.tools[card]
        return tuple(
            Check(self._printed[tool], None if hand is None else hand.count(tool) >= tools[:at].count(tool))
            for at, tool in enumerate(tools, 1)
        )

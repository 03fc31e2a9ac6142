"""Turns card keys into pictures."""

from game.host.games.out_alive.card_text import brief, printed_cards
from game.rules.out_alive.content import Cards, Content, Need
from game.table.paint.cards import CardFace
from game.table.paint.picture import Size
from scenes.games.out_alive.card_faces import Check, Face, Lack, Tag
from scenes.games.out_alive.layout import LARGE_CARD


def need_art(need: Need | None) -> str:
    return f"out-alive/need/{need}" if need else ""


class CardPictures:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._printed = printed_cards(content)
        self.order = {card: place for place, card in enumerate(self._printed)}

    def large(self, card: str) -> CardFace:
        return CardFace(LARGE_CARD, self._printed[card])

    def face(
        self, card: str, size: Size, hand: Cards | None = None, copies: int = 1, injuries: Cards = ()
    ) -> Face:
        """With a `hand`, a Survival card or a Signal ticks off the Tools in it. A cure names the Injury."""
        content, text = self._content, self._printed[card]
        if card in content.tool or card in content.injury:
            ruins = content.injury[card].ruins if card in content.injury else None
            return Face(
                size, text._replace(rules=brief(content, card, injuries)), copies, emblem=need_art(ruins)
            )
        need = content.survival[card].need if card in content.survival else None
        return Face(size, text, copies, self._checks(card, hand), need_art(need))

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

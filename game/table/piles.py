"""Tracks each card's identity between views, so that it is animated from its old zone to its new one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.table.nodes import Entrance, Pose
from game.table.paint.picture import Picture

DEAL_SECONDS = 0.16
"""Between one card of a deal and the next."""
_LONGEST_DEAL = 8


@dataclass(eq=False, slots=True)
class Piece:
    """One physical card. The rules know only its kind; this object is the key of its node."""

    card: str
    arrival: int
    """Its place among the cards that appeared at the same time, for dealing them one by one."""


def stacks(pieces: Iterable[Piece], order: Mapping[str, int]) -> dict[str, list[Piece]]:
    """Equal cards together, the top one last, and the stacks in `order`."""
    ordered = sorted(pieces, key=lambda piece: order[piece.card])
    return {card: list(stack) for card, stack in groupby(ordered, key=lambda piece: piece.card)}


def dealt(piece: Piece, deck: Pose, deck_width: float, back: Picture) -> Entrance:
    """From the top of a deck, face down and at its size, in its turn."""
    start = deck._replace(scale=deck_width / back.size[0])
    return Entrance(start, back, min(piece.arrival, _LONGEST_DEAL) * DEAL_SECONDS)


class Piles:
    def __init__(self) -> None:
        self._zones: dict[Hashable, list[Piece]] = {}
        self._cards: dict[Hashable, tuple[str, ...]] = {}

    def __getitem__(self, zone: Hashable) -> list[Piece]:
        return self._zones.get(zone, [])

    def match(self, zones: Mapping[Hashable, Sequence[str]]) -> None:
        """Hold these cards, moving as few pieces as possible. Of equal cards, the last goes first."""
        before, self._cards = self._cards, {zone: tuple(cards) for zone, cards in zones.items()}
        if self._cards == before:
            return
        staying: dict[tuple[Hashable, str], list[Piece]] = defaultdict(list)
        loose: dict[str, list[Piece]] = defaultdict(list)
        for zone, pieces in self._zones.items():
            for piece in pieces:
                kept = staying[zone, piece.card]
                stays = len(kept) < zones.get(zone, ()).count(piece.card)
                (kept if stays else loose[piece.card]).append(piece)
        self._zones, arrivals = {}, 0
        for zone, cards in zones.items():
            pieces = self._zones[zone] = []
            for card in cards:
                if known := staying[zone, card] or loose[card]:
                    pieces.append(known.pop(0))
                else:
                    pieces.append(Piece(card, arrivals))
                    arrivals += 1

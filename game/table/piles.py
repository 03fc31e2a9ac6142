"""Gives cards an identity on screen, so that each is seen to travel from where it was to where it goes."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class Piece:
    """One physical card. The rules know only its kind; this object is the key of its node."""

    card: str
    arrival: int
    """Its place among the cards that appeared at the same time, for dealing them one by one."""


class Piles:
    def __init__(self) -> None:
        self._zones: dict[Hashable, list[Piece]] = {}

    def __getitem__(self, zone: Hashable) -> list[Piece]:
        return self._zones.get(zone, [])

    def match(self, zones: Mapping[Hashable, Sequence[str]]) -> None:
        """Hold these cards, moving as few pieces as possible. Of equal cards, the last goes first."""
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

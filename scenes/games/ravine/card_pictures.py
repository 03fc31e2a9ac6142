"""Ravine's card backs, and the small tile that stands for a card in a crowded hand."""

from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import CRIMSON, GREEN, INDIGO, TEAL
from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardBack, CardFace
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Size

_BACKS = {"night": INDIGO, "forage": GREEN, "madness": CRIMSON, "wreckage": TEAL}


def back(deck: str, size: Size) -> CardBack:
    return CardBack(size, _BACKS[deck], f"ravine/back-{deck}")


_COUNT = 16


@dataclass(frozen=True)
class CardTile(CardFace):
    """A card among very many: only its picture, and how many there are."""

    def paint(self, canvas: Canvas) -> None:
        self.paint_stock(canvas)
        self.paint_scene(canvas, self.inner)
        if self.copies > 1:
            corner = FRect(0, 0, _COUNT, _COUNT).move_to(bottomright=canvas.area.bottomright).move(2, 2)
            canvas.disc(corner.center, _COUNT / 2, theme.CREAM, theme.INK)
            canvas.text(str(self.copies), ungrown(theme.COUNTER.coloured(theme.INK)), corner.inflate(8, 0))

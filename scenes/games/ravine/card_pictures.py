"""Ravine's card backs, and the small faces that stand for a card in a crowded hand."""

from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import CRIMSON, GREEN, INDIGO, TEAL
from game.table import theme
from game.table.arrange import split
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardBack, CardFace
from game.table.paint.lettering import ungrown
from game.table.paint.picture import Size
from game.table.paint.text import wrap

_BACKS = {"night": INDIGO, "forage": GREEN, "madness": CRIMSON, "wreckage": TEAL}


def back(deck: str, size: Size) -> CardBack:
    return CardBack(size, _BACKS[deck], f"ravine/back-{deck}")


_COUNT = 16
_NAME = ungrown(theme.STRONG._replace(size=theme.SMALLEST_TEXT))
_LINE, _NAME_WIDTH = 14, 80


@dataclass(frozen=True)
class CardTile(CardFace):
    """A card among very many: only its picture, and how many there are."""

    def paint(self, canvas: Canvas) -> None:
        self.paint_stock(canvas)
        self.paint_scene(canvas, self.inner)
        if self.copies > 1:
            corner = FRect(0, 0, _COUNT, _COUNT).move_to(bottomright=canvas.area.bottomright).move(2, 2)
            _paint_number(canvas, corner, str(self.copies), theme.CREAM, theme.INK)


@dataclass(frozen=True)
class NamedCard(CardFace):
    """A card too small for its rules: its picture, with its name below or, on a strip, beside it."""

    @property
    def _is_strip(self) -> bool:
        return self.size[0] > 2 * self.size[1]

    def paint(self, canvas: Canvas) -> None:
        self.paint_stock(canvas)
        inner, dark = canvas.area.inflate(-4, -4), self.text.palette.dark
        first, *rest = wrap(
            self.text.title, _NAME, max(_NAME_WIDTH, inner.w - inner.h) if self._is_strip else inner.w
        )
        lines = [first, " ".join(rest)] if rest else [first]
        if self._is_strip:
            scene, name = split(inner, min(inner.h, inner.w - _NAME_WIDTH), 0)
        else:
            name = inner.move_to(h=len(lines) * _LINE + 5, bottom=inner.bottom)
            scene = inner.move_to(h=inner.h - name.h)
        self.paint_scene(canvas, scene)
        canvas.box(name, dark, 2)
        for index, line in enumerate(lines):
            canvas.text(line, _NAME, name.move(0, _LINE * (index - (len(lines) - 1) / 2)))
        corner = FRect(-3, -3, _COUNT, _COUNT)
        if self.text.badge:
            _paint_number(canvas, corner, self.text.badge, dark, theme.GOLD)
        if self.copies > 1:
            corner = corner.move_to(w=_COUNT + 8, right=canvas.area.right + 3, y=-7)
            _paint_number(canvas, corner, f"×{self.copies}", theme.CREAM, theme.INK)


def _paint_number(canvas: Canvas, box: FRect, number: str, fill: theme.Colour, ink: theme.Colour) -> None:
    canvas.box(box, fill, box.h / 2, ink)
    canvas.text(number, ungrown(theme.COUNTER.coloured(ink)), box.inflate(8, 0))

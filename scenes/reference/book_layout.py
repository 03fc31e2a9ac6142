"""The layout of the reference book, and the picture of its cover and paper."""

from dataclasses import dataclass

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import columns, split
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import line_height
from game.table.paint.wood import grain
from game.table.theme import GAP, faded

_LARGEST = (1480, 900)
_LEATHER = ("#3d2419", "#24140f")
_LEAVES = ("#a8946a", "#d3c39c", "#b7a47a", "#e2d4b0")
"""The edges of the pages beneath, from the bottom up."""
_PAPER = ("#f8efd8", "#efe2c2")
_FOLD = 46
_MARGINS = (28, 22)
_INDEX_WIDTH = (110, 5.2)
"""Room for an icon and a count, and then for a name, in lines of text."""


class BookLayout:
    def __init__(self, bounds: FRect) -> None:
        self.cover = FRect(0, 0, min(bounds.w - GAP, _LARGEST[0]), min(bounds.h - GAP, _LARGEST[1]))
        self.cover.center = bounds.center
        line = round(line_height(theme.STRONG))
        inside = self.cover.inflate(-2.5 * GAP, -2 * GAP)
        self.header = inside.move_to(h=line + 16)
        body = inside.move_to(y=self.header.bottom + 10, h=inside.h - self.header.h - 14)
        self.index, self.paper = split(body, round(_INDEX_WIDTH[0] + _INDEX_WIDTH[1] * line), 0, gap=GAP + 4)
        leaves = [leaf.inflate(-2 * _MARGINS[0], 0) for leaf in columns(self.paper, 2, 0)]
        self.footers = [leaf.move_to(h=line + 8, bottom=leaf.bottom - 6) for leaf in leaves]
        top = self.paper.y + _MARGINS[1]
        self.pages = [leaf.move_to(y=top, h=self.footers[0].y - top - 2) for leaf in leaves]
        self.pack_buttons = self.index.move_to(h=self.header.h, bottom=self.index.bottom)
        self.filters = self.index.move_to(h=self.index.h - self.pack_buttons.h - 6)
        self.entry_buttons = self.pages[0].move_to(h=self.header.h, bottom=self.pages[0].bottom - 8)
        self.entry_page = self.pages[0].move_to(h=self.entry_buttons.y - top - 4)

    def binding(self) -> "Binding":
        paper = self.paper.move(-self.cover.x, -self.cover.y)
        return Binding(self.cover.size, (paper.x, paper.y, paper.w, paper.h))


@dataclass(frozen=True)
class Binding(Picture):
    paper: tuple[float, float, float, float]

    def paint(self, canvas: Canvas) -> None:
        area, paper = canvas.area, FRect(self.paper)
        canvas.box(area, _LEATHER, 14, theme.BRASS, 1.5)
        for height_of, colour in zip(range(len(_LEAVES), 0, -1), _LEAVES, strict=True):
            canvas.surface.fill(
                colour, canvas.pixels(paper.inflate(2.6 * height_of, 0).move(0, 1.2 * height_of))
            )
        canvas.wash(paper, _PAPER)
        fibres = grain(canvas.surface.size, (2.5 * canvas.scale,) * 2, 246)
        canvas.surface.blit(fibres, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        shade = tuple(faded("#5a3c14", opacity) for opacity in (0, 0.02, 0.06, 0.14, 0.42))
        fold = Canvas((paper.h, _FOLD), canvas.scale)
        fold.wash(fold.area, (*shade, *reversed(shade)))
        canvas.place(pygame.transform.rotate(fold.surface, 90), paper.center)

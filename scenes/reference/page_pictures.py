"""What is printed on a page besides its text."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.core.card_text import Palette
from game.core.content import Source
from game.table import theme
from game.table.arrange import columns, split
from game.table.paint import art
from game.table.paint.caching import surface_cache
from game.table.paint.canvas import Canvas
from game.table.paint.landscape import treeline
from game.table.paint.picture import Picture, Size
from game.table.paint.text import line_height, width_of
from game.table.paint.tokens import Round
from game.table.theme import Colour, Style, faded, mix
from scenes.reference.prose import HEADING_INK, PROSE

HEADING = Style("title", 18, HEADING_INK)
TITLE = Style("title", 27, shadow=True)
_JACKET = "#d9823b"
_SEPIA, _WASH = "#6a4414", "#f4dcae80"
_SEAL = Style("bold", theme.SMALLEST_TEXT)
_SEALS: dict[Source, tuple[Colour, Colour]] = {
    "printed": ("#27633a", theme.CREAM),
    "reported": ("#27568a", theme.CREAM),
    "house": ("#f0c674", theme.INK),
}


def paint_figure(canvas: Canvas, name: str, box: FRect) -> None:
    """Art in a book belongs to no seat, so any jacket is in the book's own colour."""
    canvas.art(art.dressed(art.source(name), _JACKET), box, shadow=box.h / 50)


@surface_cache(maxsize=2)
def _woods(size: Size, palette: Palette, scale: float) -> pygame.Surface:
    """The same behind every banner of a book."""
    sky, (dark, mid, light) = Canvas(size, scale), palette
    sky.wash(sky.area, (dark, mid, mix(mid, light, 0.45)))
    sky.glow(sky.area.scale_by(0.9, 2), light)
    for seed, rise, colour in ((1, 52, mix(mid, dark, 0.2)), (2, 34, mix(mid, dark, 0.7))):
        trees = f'<path d="{treeline(seed, size[0], rise, rise / 2, 13)}" fill="{colour}"/>'
        sky.shapes(trees, sky.area.move_to(h=rise, bottom=size[1]))
    return sky.surface


@dataclass(frozen=True)
class Banner(Picture):
    """The head of a chapter: its art and title against the game's own sky."""

    margin = 14
    title: str
    art: str
    palette: Palette

    def paint(self, canvas: Canvas) -> None:
        area, (dark, mid, _) = canvas.area, self.palette
        band = area.move_to(h=self.band, bottom=area.bottom)
        sky = Canvas((area.w, band.top), canvas.scale)
        sky.place(_woods(sky.area.size, self.palette, canvas.scale), sky.area.center)
        paint_figure(sky, self.art, sky.area.inflate(0, -6))
        canvas.shadow(area, 4)
        canvas.place(sky.surface, sky.area.center)
        canvas.wash(band, (mix(dark, mid, 0.45), dark))
        canvas.wash(band.move_to(h=1.4), (theme.GOLD, theme.BRASS))
        canvas.box(area.inflate(2, 2), corner=4, edge=theme.BRASS, line=2)
        canvas.text(self.title, TITLE, band.inflate(-16, 0))

    @property
    def band(self) -> float:
        return round(line_height(TITLE)) + 10


@dataclass(frozen=True)
class Heading(Picture):
    """Capitals, with a rule that runs on to the margin."""

    margin = 4
    text: str

    def paint(self, canvas: Canvas) -> None:
        area, start = canvas.area, width_of(self.text, HEADING) + 10
        canvas.text(self.text, HEADING, area, "left")
        if start < area.w - 10:
            canvas.box(FRect(start, area.centery, area.w - start, 1), faded(theme.BRASS, 0.7))


@dataclass(frozen=True)
class Bullet(Picture):
    number: str

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.area.center
        if self.number:
            canvas.disc((x, y), min(self.size) / 2 - 1, HEADING_INK)
            canvas.text(self.number, theme.COUNTER, canvas.area)
        else:
            canvas.shapes(f'<path d="M{x - 4},{y} l4,-4 l4,4 l-4,4 Z" fill="{theme.BRASS}"/>', canvas.area)


@dataclass(frozen=True)
class Inset(Picture):
    """The tinted ground of a note."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, "#c9953a30", 6, faded(theme.BRASS, 0.55))
        canvas.box(canvas.area.move_to(w=4), theme.BRASS, 2)


@dataclass(frozen=True)
class Engraving(Picture):
    """Art in faint brown ink."""

    art: str

    def paint(self, canvas: Canvas) -> None:
        canvas.art(art.source(self.art), canvas.area)
        canvas.surface = pygame.transform.grayscale(canvas.surface)
        canvas.surface.fill(_SEPIA, special_flags=pygame.BLEND_RGB_ADD)
        canvas.surface.fill(_WASH, special_flags=pygame.BLEND_RGBA_MULT)


@dataclass(frozen=True)
class Plaque(Picture):
    """Art on a dark ground, which pale drawings need on paper."""

    margin = 2
    art: str
    palette: Palette

    @property
    def side(self) -> Hashable:
        """A card's, since an entry that is a card on one page may be this on the next."""
        return "face"

    def paint(self, canvas: Canvas) -> None:
        dark, mid, light = self.palette
        canvas.box(canvas.area, (mix(mid, light, 0.4), mix(mid, dark, 0.4)), self.corner, theme.BRASS, 1.5)
        paint_figure(canvas, self.art, canvas.area.inflate(-8, -8))


@dataclass(frozen=True)
class Scale(Picture):
    """A table of two rows: the counting numbers, and a value under each."""

    names: tuple[str, str]
    values: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        area, style = canvas.area, PROSE._replace(face="bold", size=17)
        upper = area.move_to(h=area.h / 2)
        canvas.box(area, "#fffaeb", 4)
        canvas.box(upper, HEADING_INK, 4)
        canvas.box(area, corner=4, edge=HEADING_INK)
        steps = tuple(str(step + 1) for step in range(len(self.values)))
        rows = (upper, steps, theme.CREAM), (upper.move(0, upper.h), self.values, theme.INK)
        widest = min(area.w / 2, max(width_of(name, style) for name in self.names) + 4)
        for name, (row, numbers, ink) in zip(self.names, rows, strict=True):
            title, rest = split(row.inflate(-16, 0), widest, 0)
            canvas.text(name, style.coloured(ink), title, "left")
            for number, cell in zip(numbers, columns(rest, len(numbers), 0), strict=True):
                canvas.text(number, Style("digits", 16, ink), cell)


@dataclass(frozen=True)
class Seal(Round):
    """Where an entry's values come from, in a word."""

    source: Source

    def paint(self, canvas: Canvas) -> None:
        fill, ink = _SEALS[self.source]
        canvas.box(canvas.area, fill, self.corner, mix(fill, theme.NIGHT, 0.55))
        canvas.text(self.source, _SEAL.coloured(ink), canvas.area.move(0, -1))


def seal(source: Source) -> Seal:
    return Seal((round(width_of(source, _SEAL)) + 16, round(line_height(_SEAL)) + 4), source)

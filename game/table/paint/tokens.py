"""Small pictures: hearts, portraits, named art, number chips and glows."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.table import theme
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown, largest
from game.table.paint.picture import Picture
from game.table.paint.text import line_height, width_of
from game.table.theme import Colour, mix

_HEART = "M36,64 C20,51 5,40 5,25 C5,8 29,3 36,21 C43,3 67,8 67,25 C67,40 52,51 36,64 Z"
_CRACK = "M36,21 L31,32 L40,39 L34,50"
_PEOPLE = 8
_CHIP_HEIGHT, _CHIP_GROWTH = 19, 0.5


@dataclass(frozen=True)
class Round(Picture):
    @property
    def corner(self) -> float:
        return min(self.size) / 2


def heart_svg(full: bool) -> str:
    """A thick two-sided token. The empty side is dark and cracked, so the two differ by more than colour."""
    edge, rim, face = ("#6e1220", "#c9263c", "#f8475a") if full else ("#1b1b22", "#5c5c6a", "#2b2b34")
    mark = 'd="M17,25 C17,20 21,17 25,18" stroke="#ffc4c8"' if full else f'd="{_CRACK}" stroke="#8a8a99"'
    return art.document(
        f'<path d="{_HEART}" fill="{edge}" transform="translate(0 4.5)"/><path d="{_HEART}" fill="{rim}"/>'
        f'<path d="{_HEART}" fill="{face}" transform="translate(7.9 7.2) scale(0.78)"/>'
        f'<path {mark} fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>',
        72,
        72,
    )


@dataclass(frozen=True)
class Heart(Round):
    margin = 4
    full: bool

    @property
    def side(self) -> Hashable:
        return self.full

    def paint(self, canvas: Canvas) -> None:
        canvas.art(heart_svg(self.full), canvas.area, shadow=self.size[0] / 18)


@dataclass(frozen=True)
class Drawing(Picture):
    """Art by name, in the light that it stands in."""

    name: str
    shade: tuple[Colour, float] = ("#000000", 0)
    jacket: Colour = ""

    def paint(self, canvas: Canvas) -> None:
        svg = art.dressed(art.source(self.name), self.jacket) if self.jacket else art.source(self.name)
        canvas.art(art.tinted(svg, *self.shade), canvas.area)


def person(kind: str, seat: int) -> str:
    """The art of a seat's `figure` or `portrait`. Each seat has its own, so colour is never the only sign."""
    return f"people/{kind}-{seat % _PEOPLE + 1}"


@dataclass(frozen=True)
class Portrait(Round):
    margin = 2
    name: str
    colour: Colour
    faded: bool = False

    def paint(self, canvas: Canvas) -> None:
        svg = art.dressed(art.source(self.name), self.colour)
        colour = "#6a6870" if self.faded else self.colour
        canvas.disc(
            canvas.area.center, self.corner, (mix(colour, theme.CREAM, 0.6), mix(colour, theme.NIGHT, 0.4))
        )
        canvas.art(art.tinted(svg, "#45434b", 0.75) if self.faded else svg, canvas.area.inflate(-2, -2))
        canvas.disc(canvas.area.center, self.corner + 1, "#00000000", colour, 2.2)


@dataclass(frozen=True)
class Chip(Round):
    """A number or a word on a small plaque."""

    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, (theme.CREAM, theme.GOLD), self.corner, theme.INK)
        canvas.text(self.text, theme.COUNTER.coloured(theme.INK), canvas.area.inflate(-8, -3))


def chip(text: str) -> Chip:
    height = grown(_CHIP_HEIGHT, _CHIP_GROWTH)
    style = largest(theme.COUNTER, lambda style: line_height(style) <= height - 3)
    return Chip((max(height, round(width_of(text, style)) + 9), height), text)


@dataclass(frozen=True)
class Glow(Picture):
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(canvas.area, self.colour)

"""Smooth shapes, text and art on a surface, in table units."""

import math
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from game.table.paint import art
from game.table.paint.caching import surface_cache
from game.table.paint.lettering import largest
from game.table.paint.stretching import blit_stretched
from game.table.paint.text import fit, holds, line_height, width_of, wrap
from game.table.paint.typesetting.direction import is_right_to_left
from game.table.paint.typesetting.rendering import rendered
from game.table.paint.typesetting.shaping import layout
from game.table.theme import Colour, Style, faded

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
Fill = Colour | tuple[Colour, ...]
"""One colour, or a gradient from top to bottom."""

_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CAPITAL_HEIGHT, _ABOVE_MIDDLE, _INK_HEIGHT = 0.64, 0.38, 0.9
_CLEAR = "#00000000"
_WORTH_STRETCHING = 24
"""Pixels of straight edge, below which a box is quicker to paint whole."""


class Written(NamedTuple):
    """A line as it was set, so that clipping can be found."""

    text: str
    style: Style
    box: FRect
    """What its letters cover."""
    cut: bool


def gradient(size: tuple[int, int], colours: tuple[Colour, ...]) -> Surface:
    strip = Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        strip.set_at((0, row), colour)
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (1, size[1])), size)


def silhouette(image: Surface, colour: Colour) -> Surface:
    shape, tone = image.copy(), pygame.Color(colour)
    shape.fill((0, 0, 0, tone.a), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((tone.r, tone.g, tone.b, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def _rasterised(body: str, across: float, down: float, pixels: tuple[int, int]) -> Surface:
    return art.rasterise(art.document(f'<g transform="scale({across} {down})">{body}</g>', *pixels), pixels)


_box_ends = surface_cache(maxsize=96)(_rasterised)


@surface_cache(maxsize=32)
def _spot(colour: Colour) -> Surface:
    strength = pygame.Color(colour).a / 255
    falloff = tuple(faded(colour, strength * (1 - step / 8) ** 2) for step in range(9))
    ramp = f'<radialGradient id="g" cx="50%" cy="50%" r="50%">{art.stops(falloff)}</radialGradient>'
    return art.rasterise(
        art.document(f'{ramp}<rect width="96" height="96" fill="url(#g)"/>', 96, 96), (96, 96)
    )


@surface_cache(maxsize=64)
def _blurred(size: Point, colour: Colour, corner: float, blur: float) -> Surface:
    """It is blurred small, to be scaled up, which looks the same."""
    coarse = 3 / blur
    small = Canvas(size, coarse, 2 * blur)
    small.surface.fill(faded(colour, 0))
    pygame.draw.rect(small.surface, colour, small.pixels(small.area), border_radius=round(corner * coarse))
    return pygame.transform.gaussian_blur(small.surface, 3)


class Canvas:
    """`area` is the picture's own box. The surface also has a margin round it, for shadows and glows."""

    def __init__(self, size: Point, scale: float, margin: float = 0, *, opaque: bool = False) -> None:
        self.area = FRect((0, 0), size)
        self.scale = scale
        self._inset = round(margin * scale)
        pixels = [max(1, round(side * scale)) + 2 * self._inset for side in size]
        self.surface = Surface(pixels, 0 if opaque else pygame.SRCALPHA, 32)
        self.written: list[Written] = []

    def pixels(self, box: FRect) -> pygame.Rect:
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        return pygame.Rect(left + self._inset, top + self._inset, max(1, right - left), max(1, bottom - top))

    def place(self, image: Surface, centre: Point, blend: int = 0) -> None:
        corner = [round(at * self.scale - side / 2) for at, side in zip(centre, image.size, strict=True)]
        self.surface.blit(image, (corner[0] + self._inset, corner[1] + self._inset), special_flags=blend)

    def shapes(self, body: str, box: FRect) -> None:
        """SVG elements, in table units from the corner of `box`."""
        target = self.pixels(box)
        self.surface.blit(_rasterised(body, target.w / box.w, target.h / box.h, target.size), target)

    def box(
        self, box: FRect, fill: Fill = _CLEAR, corner: float = 0, edge: Colour = "", line: float = 1
    ) -> None:
        """The SVG reader is slow over a large area, so it is given only the two ends."""
        target, inset = self.pixels(box), line / 2 if edge else 0
        across, down = target.w / box.w, target.h / box.h
        ends = 2 * math.ceil((corner + line) * across) + 3
        pixels = ends if target.w > ends + _WORTH_STRETCHING else target.w, target.h
        shape = (
            f'x="{inset}" y="{inset}" width="{pixels[0] / across - 2 * inset}" height="{box.h - 2 * inset}"'
        )
        stroke = f'{art.paint("stroke", edge)} stroke-width="{line}"' if edge else ""
        if isinstance(fill, str):
            ramp, filling = "", 'fill="none"' if fill == _CLEAR else art.paint("fill", fill)
        else:
            ramp = (
                f'<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">{art.stops(fill)}</linearGradient>'
            )
            filling = 'fill="url(#g)"'
        body = f'{ramp}<rect {shape} rx="{max(0, corner - inset)}" {filling} {stroke}/>'
        blit_stretched(self.surface, _box_ends(body, across, down, pixels), target)

    def disc(self, centre: Point, radius: float, fill: Fill, edge: Colour = "", line: float = 1) -> None:
        self.box(FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre), fill, radius, edge, line)

    def wash(self, box: FRect, colours: tuple[Colour, ...]) -> None:
        """A square-cornered gradient, much quicker than `box` over a large area."""
        target = self.pixels(box)
        self.surface.blit(gradient(target.size, colours), target)

    def glow(self, box: FRect, colour: Colour) -> None:
        """An ellipse of light that fades to nothing at its edge."""
        target = self.pixels(box)
        self.surface.blit(pygame.transform.smoothscale(_spot(colour), target.size), target)

    def haze(self, box: FRect, colour: Colour, corner: float, blur: float) -> None:
        """A blurred box, for shadows and halos. Blurring is slow, so only its corners are."""
        corners = 2 * corner + 6 * blur
        core = box.move_to(w=min(box.w, corners), h=min(box.h, corners))
        soft = _blurred(core.size, colour, corner, blur)
        pixels, target = (self.pixels(each.inflate(4 * blur, 4 * blur)) for each in (core, box))
        blit_stretched(self.surface, pygame.transform.smoothscale(soft, pixels.size), target)

    def shadow(self, box: FRect, corner: float) -> None:
        """A wide soft shadow and a tight contact one. They need a margin of 14."""
        self.haze(box.move(0, 4), "#00000090", corner, 5)
        self.box(box.inflate(1.5, 1.5).move(0, 1), "#00000070", corner + 1)

    def art(self, svg: str, box: FRect, *, shadow: float = 0) -> None:
        """A drawing, as large as fits in `box`, with a shadow cast that far below it."""
        image = art.rasterise(svg, self.pixels(box).size)
        if shadow:
            self.place(silhouette(image, "#00000066"), (box.centerx + shadow / 3, box.centery + shadow))
        self.place(image, box.center)

    def text(self, text: str, style: Style, box: FRect, align: Align = "centre") -> None:
        """One line, centred on the height of `box` and as near the reader's size as fits in it."""
        shown, style = fit(text, style, *box.size)
        if shown.strip():
            width = width_of(shown, style)
            left = box.x + (box.w - width) * _ALIGNMENT[align]
            letters = FRect(left, box.centery - style.size * _ABOVE_MIDDLE, width, style.size * _INK_HEIGHT)
            self.written.append(Written(text, style, letters, shown != text))
            self._set(shown, style, box, align)

    def _set(self, text: str, style: Style, box: FRect, align: Align) -> None:
        line, em, target = layout(text, style.face), style.size * self.scale, self.pixels(box)
        x = target.x + round((target.w - line.width * em) * _ALIGNMENT[align])
        y = round(target.y + (target.h + _CAPITAL_HEIGHT * em) / 2)
        for image, left, top in rendered(line, em, style.colour):
            if style.shadow:
                drop = max(1, round(em / 16))
                self.surface.blit(silhouette(image, "#000000a0"), (x + left + drop // 2, y + top + drop))
            self.surface.blit(image, (x + left, y + top))

    def paragraph(self, text: str, style: Style, box: FRect, align: Align = "centre") -> None:
        """Wrapped lines, centred on the height of `box`, and as near the reader's size as fits in it."""
        style = largest(style, lambda style: holds(text, style, box.size))
        lines, step = wrap(text, style, box.w), line_height(style)
        top = box.centery - len(lines) * step / 2
        for number, line in enumerate(lines):
            # One line alone is a name or a label, which keeps its place.
            side = "right" if align == "left" and len(lines) > 1 and is_right_to_left(line) else align
            self.text(line, style, FRect(box.x, top + number * step, box.w, step), side)

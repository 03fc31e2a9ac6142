"""Card faces and backs, from a thumbnail to a full-size card with its text."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.core.card_text import CardText, Palette
from game.table import theme
from game.table.paint import art, own_pictures
from game.table.paint.caching import surface_cache
from game.table.paint.canvas import Canvas
from game.table.paint.landscape import treeline
from game.table.paint.lettering import largest, smallest, ungrown
from game.table.paint.picture import Picture, Size
from game.table.paint.text import holds, line_height, width_of, wrap
from game.table.paint.tokens import chip
from game.table.paint.wood import grain
from game.table.theme import Colour, Style, mix

_ASPECT = 1.4
_TEXT_FROM_WIDTH = 120
_RIBBON_ENDS = 22
_FLAVOUR_FROM_WIDTH = 200
_MOST_PAPER = 0.5
"""The share of a card that larger text may take from its picture."""
_SPACING = 6
_STOCK = ("#f3ead2", "#dccfae")


def card_size(width: float) -> Size:
    return width, round(width * _ASPECT)


@dataclass(frozen=True)
class _Card(Picture):
    margin = 14

    @property
    def corner(self) -> float:
        return 3 + self.size[0] * 0.04

    @property
    def inner(self) -> FRect:
        border = 1.5 + self.size[0] * 0.028
        return FRect((0, 0), self.size).inflate(-2 * border, -2 * border)

    def paint_stock(self, canvas: Canvas) -> None:
        canvas.place(_stock(self.size, self.corner, canvas.scale), canvas.area.center)


@dataclass(frozen=True)
class CardBack(_Card):
    palette: Palette
    emblem: str

    @property
    def side(self) -> Hashable:
        return "back"

    def paint(self, canvas: Canvas) -> None:
        self.paint_stock(canvas)
        inner, (dark, mid, _) = self.inner, self.palette
        canvas.box(inner, (mix(dark, mid, 0.4), dark), self.corner / 2)
        canvas.glow(inner, mid)
        inset = inner.w * 0.12
        canvas.box(inner.inflate(-inset, -inset), corner=self.corner / 3, edge=theme.BRASS)
        canvas.art(art.source(self.emblem), inner.scale_by(0.74), shadow=1)


@dataclass(frozen=True)
class CardFace(_Card):
    text: CardText
    copies: int = 1
    """More than one marks the top of a stack."""

    @property
    def side(self) -> Hashable:
        return "face"

    def paint(self, canvas: Canvas) -> None:
        self.paint_stock(canvas)
        if self.size[0] < _TEXT_FROM_WIDTH:
            self.paint_scene(canvas, self.inner)
            radius = 9.5
            badge_at, copies_at = (radius - 1, radius - 1), (radius + 3, self.size[1] - radius + 2)
        else:
            radius = self.size[0] * 0.1
            band = self._paint_full(canvas, radius)
            badge_at, copies_at = (radius + 2, radius + 2), (radius + 6, band.bottom + 17)
        if self.text.badge:
            canvas.disc(badge_at, radius, self.text.palette.dark, theme.GOLD, 1 + radius / 20)
            style = Style("digits", max(theme.SMALLEST_TEXT, round(radius * 1.2)))
            canvas.text(self.text.badge, style, FRect(0, 0, 3 * radius, radius).move_to(center=badge_at))
        if self.copies > 1:
            canvas.place(chip(f"×{self.copies}").render(canvas.scale), copies_at)

    def _paint_full(self, canvas: Canvas, badge_radius: float) -> FRect:
        text, inner, width = self.text, self.inner, self.size[0]
        dark, mid, _ = text.palette
        band = FRect(inner.topleft, (inner.w, width * 0.17))
        ribbon_style = ungrown(Style("title", max(theme.SMALLEST_TEXT, round(width * 0.062)), theme.GOLD))
        if width_of(text.kind, ribbon_style) > inner.w - _RIBBON_ENDS:
            ribbon_style = ribbon_style._replace(face="bold")  # It is narrower.
        ribbon_height = ribbon_style.size + 5
        writing = inner.inflate(-width * 0.07, 0)
        blocks = self._blocks(writing.w, inner.h * _MOST_PAPER - ribbon_height / 2)
        heights = [_height(words, style, writing.w) for words, style in blocks]
        paper = max(inner.h * 0.3, sum(heights) + ribbon_height / 2 + 4)
        scene = FRect(band.bottomleft, (inner.w, max(ribbon_height, inner.h - band.h - paper)))

        self.paint_scene(canvas, scene)
        canvas.box(band, (mix(dark, mid, 0.55), dark), self.corner / 3)
        canvas.wash(FRect(band.x, band.bottom - 0.6, band.w, 1.2), (theme.GOLD, theme.BRASS))
        canvas.box(inner, corner=self.corner / 2, edge=theme.BRASS, line=width / 120)
        self._paint_title(canvas, band, 2 * badge_radius - 2 if text.badge else 3)
        ribbon = FRect(
            0, 0, min(width, width_of(text.kind, ribbon_style) + _RIBBON_ENDS), ribbon_height
        ).move_to(center=scene.midbottom)
        _paint_ribbon(canvas, ribbon, dark)
        canvas.text(text.kind, ribbon_style, ribbon)
        top = (ribbon.bottom + inner.bottom - sum(heights)) / 2
        for (words, style), height in zip(blocks, heights, strict=True):
            canvas.paragraph(words, style, FRect(writing.x, top, writing.w, height))
            top += height
        return band

    def _blocks(self, width: float, height: float) -> list[tuple[str, Style]]:
        """The rules, grown as far as `height` allows, and the flavour."""
        text, across = self.text, self.size[0]
        flavour = []
        if across >= _FLAVOUR_FROM_WIDTH and text.flavour:
            size = max(theme.SMALLEST_TEXT, round(across * 0.066))
            flavour = [(text.flavour, ungrown(Style("italic", size, theme.FADED_INK)))]
            height -= _height(*flavour[0], width)
        usual = Style("text", max(15, round(across * 0.076)), theme.INK)
        room = width, max(height, _height(text.rules, usual._replace(final=True), width)) - _SPACING
        return [(text.rules, largest(usual, lambda style: holds(text.rules, style, room))), *flavour]

    def _paint_title(self, canvas: Canvas, band: FRect, indent: float) -> None:
        room = FRect(band.x + indent, band.y, band.w - indent - 3, band.h)
        style = Style("title", max(theme.SMALLEST_TEXT, round(self.size[0] * 0.098)), shadow=True)
        if width_of(self.text.title, smallest(style)) > room.w:
            style = style._replace(face="bold", size=style.size + 2)  # Narrower than the capitals.
        canvas.text(self.text.title, style, room)

    def paint_scene(self, canvas: Canvas, scene: FRect) -> None:
        dark, mid, light = self.text.palette
        target = canvas.pixels(scene)
        if own_pictures.is_opaque(self.text.art):
            canvas.surface.blit(own_pictures.filling(self.text.art, target.size), target)
            return
        backlight = _backlight((scene.w + 1, scene.h + 1), self.text.palette, canvas.scale)
        canvas.surface.blit(backlight, target, ((0, 0), target.size))
        side = min(scene.w * 1.04, scene.h * 0.94)
        subject = FRect(0, 0, side, side).move_to(center=(scene.centerx, scene.centery - scene.h * 0.03))
        svg = art.dressed(art.source(self.text.art), mix(mid, theme.EMBER, 0.75))
        canvas.art(art.tinted(svg, light, 0.1, ink=dark), subject, shadow=side / 40)


def _height(words: str, style: Style, width: float) -> float:
    return len(wrap(words, style, width)) * line_height(style) + _SPACING


def _paint_ribbon(canvas: Canvas, box: FRect, fill: Colour) -> None:
    w, h, tip = box.w - 0.6, box.h - 0.6, box.h * 0.4
    points = f"0.6,{h / 2} {tip},0.6 {w - tip},0.6 {w},{h / 2} {w - tip},{h} {tip},{h}"
    canvas.shapes(f'<polygon points="{points}" fill="{fill}" stroke="{theme.GOLD}"/>', box)


@surface_cache(maxsize=12)
def _stock(size: Size, corner: float, scale: float) -> pygame.Surface:
    """A blank card with its shadow."""
    card = Canvas(size, scale)
    card.box(card.area, _STOCK, corner, "#8c7a55", 0.6)
    card.surface.blit(grain(card.surface.size, (2, 2), 243), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    canvas = Canvas(size, scale, _Card.margin)
    canvas.shadow(canvas.area, corner)
    canvas.place(card.surface, canvas.area.center)
    return canvas.surface


@surface_cache(maxsize=24)
def _backlight(size: Size, palette: Palette, scale: float) -> pygame.Surface:
    """The small landscape behind a card's subject."""
    canvas, (width, height), (dark, mid, light) = Canvas(size, scale), size, palette
    canvas.wash(canvas.area, (dark, mid, mix(mid, light, 0.3)))
    canvas.glow(canvas.area.scale_by(1.45).move(0, height * 0.04), light)
    for seed, rise, colour in ((1, 0.36, mix(mid, dark, 0.15)), (2, 0.24, mix(mid, dark, 0.7))):
        trees = treeline(seed, width, height * rise, min(height, width * 0.7) * 0.2, width / 7)
        canvas.shapes(
            f'<path d="{trees}" fill="{colour}"/>', FRect(0, height * (1 - rise), width, height * rise)
        )
    return canvas.surface

"""Out Alive's own pictures of cards: faces that tick off their Tools, Injury tags, and hidden hands."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.card_text import CRIMSON, TEAL, CardText
from game.table import theme
from game.table.paint import art
from game.table.paint.canvas import Canvas, Point
from game.table.paint.cards import CardBack, CardFace, card_size
from game.table.paint.lettering import current, growing_by, smallest, ungrown
from game.table.paint.picture import Picture, Size
from game.table.paint.text import line_height, width_of, wrap
from game.table.paint.tokens import Round, chip
from game.table.theme import Style, mix
from scenes.games.out_alive.layout import NARROW_CARD

_TICKED, _UNTICKED, _DIMMED = "#2f8f3f", "#9a8d76", "#2a303668"
_FULL_FROM, _TITLED_FROM = 120, 80
_BAND, _CHECKLIST, _EMBLEM_STEP = 20, 41, 26
_CURED_BY = "cure:"
_BRIEF = Style("text", theme.SMALLEST_TEXT, theme.INK)
_TITLE = Style("bold", 16, shadow=True)
_SMALL_TITLE = _TITLE._replace(size=theme.SMALLEST_TEXT)


class Check(NamedTuple):
    """A Tool that a card calls for, and whether it is in the hand. For a rival's Injury that is unknown."""

    tool: CardText
    held: bool | None


class Emblem(NamedTuple):
    """The art of a need, and whether the card's holder has met that need already."""

    art: str
    met: bool = False


def back(size: Size) -> CardBack:
    return CardBack(size, TEAL, "out-alive/back")


def _tick(canvas: Canvas, centre: Point, radius: float) -> None:
    canvas.disc(centre, radius, _TICKED, theme.CREAM)
    mark = f'<path d="M4.2,8.4 L7,11 L11.8,5.2" transform="scale({radius / 8})" fill="none" stroke="#ffffff"'
    box = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
    canvas.shapes(f'{mark} stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>', box)


def _token(canvas: Canvas, check: Check, centre: Point, radius: float) -> None:
    """A Tool on a disc: ticked if it is held, and paler if it is lacking."""
    svg, lacking = art.source(check.tool.art), check.held is False
    canvas.disc(
        centre, radius, "#c9c0ae" if lacking else theme.CREAM, _TICKED if check.held else theme.INK, 1.4
    )
    box = FRect(0, 0, 1.6 * radius, 1.6 * radius).move_to(center=centre)
    canvas.art(art.tinted(svg, "#c9c0ae", 0.25) if lacking else svg, box)
    if check.held:
        _tick(canvas, (centre[0] + radius * 0.68, centre[1] + radius * 0.5), 6.5)


@dataclass(frozen=True)
class Face(CardFace):
    """A card that keeps its name, and its list of Tools, down to the size of a crowded hand."""

    checks: tuple[Check, ...] = ()
    emblems: tuple[Emblem, ...] = ()
    """The needs that it can meet, or the one that it ruins."""
    spare: bool = False
    """Its holder has no place for it."""
    fresh: bool = False
    """It was drawn this turn."""

    @property
    def _band_height(self) -> float:
        """A name that is too long for one line takes two."""
        lines = len(wrap(self.text.title, smallest(_TITLE), self.inner.w))
        return _BAND + (lines - 1) * line_height(ungrown(_SMALL_TITLE))

    def paint(self, canvas: Canvas) -> None:
        width = self.size[0]
        if width < _TITLED_FROM:
            super().paint(canvas)
            return
        if width < _FULL_FROM:
            self._paint_compact(canvas)
        else:
            self._paint_listed(canvas)
        corner = FRect(self.inner.x + 2, self.inner.y + self._band_height + 4, 22, 22)
        if self.spare:
            canvas.box(self.inner, _DIMMED, self.corner / 2)
        for index, emblem in enumerate(self.emblems):
            box = corner.move(index * _EMBLEM_STEP, 0)
            canvas.disc(box.center, 12, self.text.palette.dark, theme.GOLD)
            canvas.art(art.source(emblem.art), box.inflate(-4, -4))
            if emblem.met:
                canvas.disc(box.center, 12, _DIMMED)
                _tick(canvas, box.move(7, 8).center, 6.5)
        if self.fresh:
            canvas.place(chip("New").render(canvas.scale), canvas.area.move(0, -4).midtop)
        if self.copies > 1:
            at = corner.move(2, 24 if self.emblems else 0).center
            canvas.place(chip(f"×{self.copies}").render(canvas.scale), at)

    def _paint_listed(self, canvas: Canvas) -> None:
        with growing_by(1 if self.checks else current().growth):  # Two blank lines keep room for the list.
            CardFace(self.size, self.text._replace(rules="\n") if self.checks else self.text).paint(canvas)
        step = _CHECKLIST / max(2, len(self.checks))
        top = self.inner.bottom - 1.5 - (_CHECKLIST + step * len(self.checks)) / 2
        for index, (tool, held) in enumerate(self.checks):
            line = FRect(self.inner.x + 4, top + index * step, self.inner.w - 6, step)
            if held:
                _tick(canvas, (line.x + 7, line.centery), 7.5)
            else:
                canvas.disc((line.x + 7, line.centery), 6.5, "#00000000", _UNTICKED, 1.4)
            canvas.art(art.source(tool.art), FRect(line.x + 16, line.y + 1, step - 2, step - 2))
            style = Style("bold", 15, theme.INK) if held else Style("text", 15, theme.FADED_INK)
            canvas.text(tool.title, style, line.move_to(x=line.x + 36, w=line.w - 37), "left")

    def _paint_compact(self, canvas: Canvas) -> None:
        """A tall card has a strip of paper for its Tools. On a squat one they lie over the picture."""
        inner, (dark, mid, _) = self.inner, self.text.palette
        strip = _CHECKLIST if self.size == NARROW_CARD else 0
        self.paint_stock(canvas)
        self.paint_scene(canvas, FRect(inner.x, inner.y + _BAND, inner.w, inner.h - _BAND - strip))
        band = inner.move_to(h=self._band_height)
        canvas.box(band, (mix(dark, mid, 0.55), dark), self.corner / 3)
        if band.h > _BAND:
            canvas.paragraph(self.text.title, _SMALL_TITLE, band)
        else:
            canvas.text(self.text.title, _TITLE, band)
        canvas.box(inner, corner=self.corner / 2, edge=theme.BRASS, line=0.8)
        radius = min(18 if inner.h > inner.w else 13, inner.w / (2 * len(self.checks) + 0.5))
        for index, check in enumerate(self.checks):
            across = (index - (len(self.checks) - 1) / 2) * (2 * radius + 4)
            _token(canvas, check, (inner.centerx + across, inner.bottom - radius - 2.5), radius)
        if strip and not self.checks:
            canvas.paragraph(self.text.rules, _BRIEF, inner.move_to(h=strip, bottom=inner.bottom))


@dataclass(frozen=True)
class Tag(Picture):
    """An Injury before a player, with its cure."""

    margin = 14
    injury: CardText
    cure: tuple[Check, ...]

    @property
    def side(self) -> Hashable:
        return "face"

    @property
    def corner(self) -> float:
        return self.size[1] / 2

    def paint(self, canvas: Canvas) -> None:
        area, radius = canvas.area, self.corner
        canvas.shadow(area, radius)
        canvas.box(area, (CRIMSON.mid, mix(CRIMSON.mid, CRIMSON.dark, 0.6)), radius, CRIMSON.light, 1.2)
        canvas.art(art.source(self.injury.art), area.move_to(x=2, w=area.h).inflate(-4, -4))
        step = min(2 * radius - 5, (area.w - 2 * radius) / len(self.cure))
        for index, check in enumerate(reversed(self.cure)):
            _token(canvas, check, (area.right - radius - index * step, area.centery), radius - 3)
        room = FRect(area.h + 4, 0, area.w - area.h - 9 - step * len(self.cure), area.h)
        if width_of(self.injury.title, smallest(_TITLE)) <= room.w:
            canvas.text(self.injury.title, _TITLE, room, "left")
        elif width_of(_CURED_BY, smallest(_BRIEF)) <= room.w:
            canvas.text(_CURED_BY, _BRIEF.coloured(theme.CREAM), room, "right")


@dataclass(frozen=True)
class Lack(Picture):
    """Over the place of an unmet need: the Tools of its nearest set, or that the hand has no card for it."""

    margin = 4
    checks: tuple[Check, ...]

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        if not self.checks:
            canvas.text("no card", _BRIEF.coloured(theme.CREAM), area.move_to(h=_BAND, bottom=area.bottom))
            return
        canvas.box(area, corner=4, edge=_TICKED, line=2)
        radius = min(14, area.w / (2 * len(self.checks)))
        for index, check in enumerate(self.checks):
            across = (index - (len(self.checks) - 1) / 2) * 2 * radius
            _token(canvas, check, (area.centerx + across, area.bottom - radius - 2), radius)


@dataclass(frozen=True)
class Backs(Picture):
    """A hand seen from behind: a few backs stand for it, with the true count."""

    margin = 14
    cards: int
    card_width: float

    def paint(self, canvas: Canvas) -> None:
        if self.cards:
            shown = min(self.cards, round(1 + 3 * self.size[0] / self.size[1]))
            step = min(self.card_width / 2, (self.size[0] - self.card_width * 1.2) / max(1, shown - 1))
            image = back(card_size(self.card_width)).render(canvas.scale)
            for index in range(shown):
                outward = index - (shown - 1) / 2
                angle = -16 * outward / max(2, shown - 1)
                at = (
                    canvas.area.centerx + outward * step,
                    canvas.area.centery + angle**2 * self.card_width / 900,
                )
                canvas.place(pygame.transform.rotozoom(image, angle, 1), at)
        canvas.place(
            chip(str(self.cards)).render(canvas.scale), canvas.area.move(0, self.size[1] * 0.24).center
        )


@dataclass(frozen=True)
class Grip(Round):
    """The corner by which a card that a click would play can still be picked up."""

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.area.center, self.corner, theme.PANEL, theme.GOLD)
        arrows = (
            "M11,4 V18 M4,11 H18 M9,6 L11,4 L13,6 M9,16 L11,18 L13,16 M6,9 L4,11 L6,13 M16,9 L18,11 L16,13"
        )
        canvas.shapes(
            f'<path d="{arrows}" fill="none" stroke="{theme.CREAM}" stroke-width="1.3"/>', canvas.area
        )

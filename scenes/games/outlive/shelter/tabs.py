"""A tab for each tribe, with its score and stores. Clicking one opens that tribe's shelter."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.words import listed
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.scoring import score
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import UNSHADED, Tally, paint_tally, stamp
from game.table.paint.lettering import grown, smallest, ungrown
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer, Style
from scenes.games.outlive.badges import paint_badge
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import STORES, TAB_STORES

_FACE, _SMALL_FACE, _WIDE = 31, 16, 300
_POINTS_WIDTH, _FIRST_WIDTH, _BADGE, _TALLY = 62, 84, 16, 16
_STORE_ICON = 14
_NAME = Style("bold", 16)
_FIRST = Style("italic", 15)
_POINTS = Style("digits", 15, theme.GOLD)


@dataclass(frozen=True)
class _Tab(Picture):
    tribe: int
    name: str
    colour: Colour
    points: int
    holdings: Tally
    first: bool
    open: bool
    face: float
    """A small portrait leaves the whole of the upper line to a long name."""

    @property
    def corner(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        shades = (0.5, 0.72) if self.open else (0.82, 0.9)
        fill = tuple(theme.mix(self.colour, theme.NIGHT, shade) for shade in shades)
        canvas.box(canvas.area, fill, self.corner, theme.faded(self.colour, 1 if self.open else 0.5), 1.4)
        words = FRect(_FACE + 9, 2, self.size[0] - _FACE - 14, _head(canvas.area).h / 2 - 2)
        lower = words.move(0, words.h)
        counts = lower.inflate(0, min(0, _TALLY - lower.h))
        if self.face < _FACE:
            words = words.move_to(x=7, w=self.size[0] - 12)
        if self.size[0] > _WIDE:
            words, points = split(words, 0, grown(_POINTS_WIDTH, 0.4))
            words, first = split(words, 0, _FIRST_WIDTH) if self.first else (words, words)
            for holding, box in zip(self.holdings, columns(counts, len(self.holdings), 0), strict=True):
                style = theme.COUNTER.coloured(theme.MUTED if holding[1] == "0" else theme.CREAM)
                paint_tally(canvas, (holding,), box, style, align=0)
        else:
            survivors, first, points = split(lower, 34, 0, _POINTS_WIDTH)
            paint_tally(canvas, self.holdings[:1], survivors.clip(counts), align=0)
            self._paint_stores(canvas)
        canvas.text(self.name, _NAME, words, "left")
        points, badge = split(points, 0, _BADGE)
        canvas.text(f"{self.points} SP", _POINTS, points, "right")
        paint_badge(canvas, self.tribe, badge.move(2, 0).center, scale=0.55)
        if self.first:
            wide = self.size[0] > _WIDE
            canvas.text("First player" if wide else "First", _FIRST if wide else ungrown(_FIRST), first)

    def _paint_stores(self, canvas: Canvas) -> None:
        """A number of two digits lies partly over its icon."""
        strip, stores = (
            canvas.area.move_to(h=TAB_STORES, bottom=self.size[1] - 2).inflate(-8, 0),
            self.holdings[1:],
        )
        for (art, number), box in zip(stores, columns(strip, len(stores), 0), strict=True):
            centre, none = (box.right - _STORE_ICON / 2 - 1, box.centery), number == "0"
            stamp(canvas, art, centre, _STORE_ICON, (theme.NIGHT, 0.5) if none else UNSHADED)
            style = theme.COUNTER._replace(colour=theme.MUTED if none else theme.CREAM, shadow=True)
            canvas.text(number, ungrown(style), box, "left")


def _head(tab: FRect) -> FRect:
    """All of a wide tab, and what is above a narrow one's stores."""
    return tab if tab.w > _WIDE else tab.move_to(h=tab.h - TAB_STORES)


def tabs(context: DrawContext, open_shelter: Callable[[int], None]) -> Iterator[Node]:
    view = context.view
    longest = max(width_of(look.name, smallest(_NAME)) for look in context.looks)
    side = _FACE if longest <= context.layout.tabs[0].w - _FACE - 14 else _SMALL_FACE
    for number, (tribe, look, box) in enumerate(
        zip(view.tribes, context.looks, context.layout.tabs, strict=False)
    ):
        points, held = score(view, number), {resource: tribe.stores[resource] for resource in STORES}
        first = view.phase != "draft" and number == view.next_first
        holdings = context.tally({SURVIVOR: tribe.survivors} | held)
        tab = _Tab(
            box.size,
            number,
            look.name,
            look.colour,
            points.total,
            holdings,
            first,
            number == context.shown,
            side,
        )
        stores = listed(context.content.amount(*each) for each in held.items() if each[1])
        tip = (
            f"{look.name} holds {stores}.\n"
            + "".join(f"{name}: {value} SP\n" for name, value in points.lines if value)
            + f"Click, or press {number + 1}, to look inside."
        )
        control = Control(partial(open_shelter, number), tip=tip, hotkeys=(pygame.K_1 + number,))
        glow = theme.CREAM if number == view.turn and not view.over else ""
        yield Node(("tab", number), tab, centre_of(box), Layer.TABLE, control, glow)
        face = FRect(0, 0, side, side).move_to(center=(box.x + 4 + _FACE / 2, _head(box).centery))
        if side < _FACE:
            face.bottom = _head(box).bottom - 1
        leader = context.enlarged(tribe.leader) if tribe.leader else None
        control = Control(control.activate, zoom=leader, mouse_only=leader is None)
        yield Node(("face", number), look.portrait(side), centre_of(face), Layer.PIECES, control)

"""`Picture`, the base class of everything that is drawn, and the cache of rendered pictures."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import ClassVar

import pygame

from game.table.paint.canvas import Canvas
from game.table.paint.lettering import growing_by
from game.table.theme import CORNER, FOCUS_GLOW, NIGHT, TARGET_GLOW, Colour, faded

Size = tuple[float, float]

_paint_thread = ThreadPoolExecutor(1, "painter")


@dataclass(frozen=True)
class Picture:
    """A value: equal pictures look the same, so each is painted once. On its own it is an empty box."""

    size: Size
    margin: ClassVar[float] = 0
    opaque: ClassVar[bool] = False

    @property
    def corner(self) -> float:
        """The radius that a glow follows."""
        return CORNER

    @property
    def side(self) -> Hashable:
        """A sprite whose picture changes side turns over to show it."""
        return None

    def paint(self, canvas: Canvas) -> None:
        pass

    def render(self, scale: float) -> pygame.Surface:
        if type(self).paint is Picture.paint:  # An empty box may be as large as the window.
            return pygame.Surface((0, 0), pygame.SRCALPHA)
        canvas = Canvas(self.size, scale, self.margin, opaque=self.opaque)
        self.paint(canvas)
        return canvas.surface


@dataclass(frozen=True)
class Magnified(Picture):
    """A picture made larger as a whole, in place of its text growing inside it."""

    original: Picture

    def render(self, scale: float) -> pygame.Surface:
        with growing_by(1):
            return self.original.render(scale * self.size[0] / self.original.size[0])


def magnified(picture: Picture, factor: float) -> Picture:
    width, height = picture.size
    return Magnified((width * factor, height * factor), picture) if factor > 1 else picture


@dataclass(frozen=True)
class Halo(Picture):
    """A glow with an outline, so that none is colour alone: dashed for a target, with darts for the focus."""

    margin = 14
    radius: float
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.haze(canvas.area.inflate(9, 9), faded(self.colour, 0.8), self.radius, 4.5)
        hole = canvas.pixels(canvas.area)
        pygame.draw.rect(canvas.surface, (0, 0, 0, 0), hole, border_radius=round(self.radius * canvas.scale))
        ring = canvas.area.inflate(7, 7)
        canvas.box(ring, corner=self.radius + 3.5, edge=self.colour, line=3)
        canvas.box(canvas.area.inflate(2, 2), corner=self.radius + 1, edge=NIGHT, line=1.2)
        if self.colour == TARGET_GLOW:
            outline = f'x="1.5" y="1.5" width="{ring.w - 3}" height="{ring.h - 3}" rx="{self.radius + 2}"'
            gaps = f'fill="none" stroke="{NIGHT}" stroke-width="3" stroke-dasharray="5 9"'
            canvas.shapes(f"<rect {outline} {gaps}/>", ring)
        elif self.colour == FOCUS_GLOW:
            canvas.box(ring.inflate(5, 5), corner=self.radius + 6, edge=NIGHT, line=2.5)  # For pale tables.
            self._paint_darts(canvas)

    def _paint_darts(self, canvas: Canvas) -> None:
        area, look = canvas.area, f'fill="{self.colour}" stroke="{NIGHT}" stroke-width="1.5"'
        for turn, middle in enumerate((area.midtop, area.midright, area.midbottom, area.midleft)):
            dart = f'<path d="M3,1 H21 L12,14 Z" {look} transform="rotate({90 * turn} 12 12)"/>'
            canvas.shapes(dart, pygame.FRect(0, 0, 24, 24).move_to(center=middle))


class PictureCache:
    """Painted pictures, the least recently used dropped first when they pass a budget."""

    def __init__(self, scale: float, budget_pixels: int) -> None:
        self.scale = scale
        self.budget_pixels = budget_pixels
        self.pixels_held = 0
        self._held: OrderedDict[Picture, pygame.Surface] = OrderedDict()
        self._expected: dict[Picture, Future[pygame.Surface]] = {}

    def expect(self, pictures: Iterable[Picture]) -> None:
        """Have these painted on another thread, and kept outside the budget until others are expected.

        They must be without text, since fonts are for one thread only.
        """
        before, self._expected = self._expected, {}
        for picture in dict.fromkeys(pictures):
            self._expected[picture] = before.pop(picture) if picture in before else self._paint_later(picture)
        for painting in before.values():
            painting.cancel()

    def clear(self) -> None:
        self._held.clear()
        self.pixels_held = 0

    def _paint_later(self, picture: Picture) -> Future[pygame.Surface]:
        if picture not in self._held:
            return _paint_thread.submit(picture.render, self.scale)
        surface = self._held.pop(picture)
        self.pixels_held -= surface.width * surface.height
        return _finished(surface)

    def __contains__(self, picture: Picture) -> bool:
        """Whether it is painted already."""
        return picture in self._held or (picture in self._expected and self._expected[picture].done())

    def __getitem__(self, picture: Picture) -> pygame.Surface:
        if (surface := self._held.get(picture)) is not None:
            self._held.move_to_end(picture)
            return surface
        if painting := self._expected.get(picture):
            if painting.cancel():  # It is wanted before its turn has come.
                painting = self._expected[picture] = _finished(picture.render(self.scale))
            return painting.result()
        surface = self._held[picture] = picture.render(self.scale)
        self.pixels_held += surface.width * surface.height
        while self.pixels_held > self.budget_pixels:
            _, oldest = self._held.popitem(last=False)
            self.pixels_held -= oldest.width * oldest.height
        return surface


def _finished(surface: pygame.Surface) -> Future[pygame.Surface]:
    painting = Future[pygame.Surface]()
    painting.set_result(surface)
    return painting

"""The backdrop: snow peaks, an alpine meadow with its trail, and the groundsheet under the hand."""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pygame
from pygame import FRect

from game.table import theme
from game.table.paint import art
from game.table.paint.canvas import Canvas, Point, gradient
from game.table.paint.landscape import Landscape
from game.table.paint.picture import Picture
from game.table.paint.wood import grain
from game.table.theme import Colour, faded, mix
from scenes.games.out_alive.scenery.daylight import Light

_PEAKS = ((0.06, 0.2), (0.92, 0.13), (0.75, 0.11), (0.47, 0.2), (0.33, 0.1), (0.625, 0.035))
"""Each summit, as shares of the picture's width and height, the farthest first."""
_FOREST_FLOOR = 0.06
"""The grass begins this share of the horizon's height above it."""
_MEADOW = ("#7ba24c", "#5f8f40", "#477736", "#2f5a2e")
DIRT, PEBBLE = "#c9a873", "#ad8d5b"
_VERGE, _STONE, _SHADOW, _DARK_GREEN = "#8f8a4c", "#a3a5a0", "#10281c48", "#15402f"
_LEAVES = ("#27552f", "#3f7a3a")
_FLOWERS = ("#fff6e0", "#ffd95a", "#c9a0f0")
_CLOTH, _THREAD = ("#24484a", "#12282c"), "#d8c08a"


def ellipse(x: float, y: float, across: float, down: float, colour: Colour) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.2f}" ry="{down:.2f}" {art.paint("fill", colour)}/>'
    )


def _polygon(points: list[Point], colour: Colour) -> str:
    return (
        f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {art.paint("fill", colour)}/>'
    )


def _peak(random: Random, x: float, top: float, height: float, light: Light) -> str:
    """A lit face and a shaded one, either side of a crooked spur, each under snow."""
    steps, snowy = 9, 3

    def edge(slope: float, rough: float) -> list[Point]:
        drops = [height * step / steps for step in range(1, steps + 1)]
        return [(x, top), *((x + slope * d + random.uniform(-rough, rough), top + d) for d in drops)]

    rough = height * 0.06
    left, spur, right = edge(-1.25, rough), edge(0.12, rough), edge(1.3, rough)
    shapes = []
    for side, rock, snow in zip((left, right), light.rock, light.snow, strict=True):
        (x0, y), (x1, _) = side[snowy], spur[snowy]
        hem = [
            (x0 + (x1 - x0) * n / 6, y + rough * random.uniform(0.3, 1.5) * (n % 2 * 2 - 1))
            for n in range(1, 6)
        ]
        shapes += [
            _polygon(side + spur[::-1], rock),
            _polygon(side[: snowy + 1] + hem + spur[snowy::-1], snow),
        ]
    return "".join(shapes)


@dataclass(frozen=True)
class _Range(Landscape):
    light: Light

    def paint_sky(self, canvas: Canvas) -> None:
        super().paint_sky(canvas)
        (width, height), random = self.size, Random(4)
        for across, down in _PEAKS:
            peak = _peak(random, across * width, down * height, height * (0.66 - down), self.light)
            canvas.shapes(peak, canvas.area)


@dataclass(frozen=True)
class Mountainside(Picture):
    opaque = True
    horizon: float
    """Where the forest gives way to the meadow."""
    light: Light

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        distance = _Range((width, self.horizon * 1.12), self.light.lighting, self.light)
        canvas.surface.blit(distance.render(canvas.scale), (0, 0))
        meadow = FRect(0, distance.size[1] - 2, width, height - distance.size[1] + 3)
        canvas.wash(meadow, _MEADOW)
        ground = FRect(0, self.horizon, width, height - self.horizon)
        target, random = canvas.pixels(ground), Random(2)
        for _ in range(26):
            patch = FRect(0, 0, random.uniform(200, 460), random.uniform(26, 60))
            patch.center = random.uniform(0, width), random.uniform(ground.y + 30, height)
            canvas.glow(patch, random.choice(("#d6e27a58", "#1d4a3058")))
        speckle = grain(target.size, (5 * canvas.scale, 1.6 * canvas.scale), 236)
        canvas.surface.blit(speckle, target, special_flags=pygame.BLEND_RGB_MULT)
        canvas.shapes(_undergrowth(random, ground) + _trail(random, ground), ground)
        lit = canvas.pixels(ground.union(ground.move(0, -self.horizon * _FOREST_FLOOR)))
        canvas.surface.blit(gradient(lit.size, self.light.meadow), lit, special_flags=pygame.BLEND_RGB_MULT)


def _trail(random: Random, ground: FRect) -> str:
    """It comes out of the forest and widens as it winds toward the viewer."""

    def along(depth: float) -> tuple[float, float, float]:
        swing = math.sin(depth**0.62 * 9.4 + 0.3) * (0.07 + 0.2 * math.sin(depth * 2.9))
        return ground.w * (0.62 + swing - 0.2 * depth**3), ground.h * depth, 5 + 62 * depth

    course = [along(step / 160) for step in range(168)]
    shapes = [
        ellipse(x + (x2 - x) * part, y + (y2 - y) * part, r * spread, r * spread * 0.27, colour)
        for colour, spread in ((_VERGE, 1.16), (DIRT, 1.0))
        for (x, y, r), (x2, y2, _) in pairwise(course)
        for part in (0, 0.25, 0.5, 0.75)
    ]
    for x, y, r in course:
        across, down = r * random.uniform(-0.8, 0.8), r * random.uniform(-0.2, 0.2)
        shapes.append(ellipse(x + across, y + down, r * 0.05, r * 0.028, PEBBLE))
    return "".join(shapes)


def _undergrowth(random: Random, ground: FRect) -> str:
    """Grass, with a flower, a bush or a boulder every so often, each larger the nearer it is."""
    shapes = []
    for depth in sorted(random.uniform(0.08, 1) for _ in range(round(ground.w * 0.6))):
        x, y, size = random.uniform(0, ground.w), depth * ground.h, 2.5 + 8 * depth * random.uniform(0.6, 1)
        kind = random.choices((_tuft, _flower, _bush, _boulder), (70, 24, 2.5, 2.5))[0]
        shapes.append(kind(random, x, y, size))
    return "".join(shapes)


def _tuft(random: Random, x: float, y: float, size: float) -> str:
    blades = ([(x + lean, y), (x + lean * size, y - size), (x + lean + 1.5, y)] for lean in (-0.5, 0.1, 0.6))
    return "".join(_polygon(blade, faded(_DARK_GREEN, 0.4)) for blade in blades)


def _flower(random: Random, x: float, y: float, size: float) -> str:
    return ellipse(x, y, size / 4.5, size / 5.5, random.choice(_FLOWERS))


def _bush(random: Random, x: float, y: float, size: float) -> str:
    lobes = ((-1.5, 0.7, 1.2), (1.5, 0.6, 1.1), (0, 1.3, 1.6))
    return ellipse(x + size, y, 3.4 * size, size * 0.6, _SHADOW) + "".join(
        ellipse(
            x + (across - lit) * size,
            y - (up + lit) * size,
            (r - 1.6 * lit) * size,
            (r - 1.6 * lit) * size * 0.8,
            colour,
        )
        for lit, colour in zip((0, 0.25), _LEAVES, strict=True)
        for across, up, r in lobes
    )


def _boulder(random: Random, x: float, y: float, size: float) -> str:
    size *= random.uniform(0.8, 1.7)
    outline = ((-1.5, 0), (-1, -0.9), (0.1, -1.3), (1.1, -0.8), (1.6, 0), (0.3, 0.2))
    corners = [(x + across * size, y + up * size) for across, up in outline]
    faces = _polygon(corners, _STONE) + _polygon(corners[2:], mix(_STONE, _DARK_GREEN, 0.35))
    return ellipse(x + size / 2, y, 2 * size, size * 0.36, _SHADOW) + faces


@dataclass(frozen=True)
class Groundsheet(Picture):
    """Waxed cloth, printed with a map's contours and hemmed along the top."""

    opaque = True

    def paint(self, canvas: Canvas) -> None:
        area, surface = canvas.area, canvas.surface
        canvas.wash(area, _CLOTH)
        canvas.glow(area.scale_by(1.1, 1.9), "#5f9c8860")
        hills = ((0.08, 0.75), (0.5, 1.25), (0.93, 0.5))
        rings = [_contour(area.w * x, area.h * y, ring, x * 9) for x, y in hills for ring in range(1, 10)]
        canvas.shapes(
            f'<path d="{"".join(rings)}" fill="none" {art.paint("stroke", faded(_THREAD, 0.1))}/>', area
        )
        for seed, weave in enumerate(((1, 7), (7, 1))):
            threads = grain(surface.size, (weave[0] * canvas.scale, weave[1] * canvas.scale), 222, seed)
            surface.blit(threads, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        canvas.wash(FRect(0, 0, area.w, 5), (theme.GOLD, theme.BRASS, theme.INK))


def _contour(x: float, y: float, ring: int, phase: float) -> str:
    points = []
    for step in range(72):
        angle = math.tau * step / 72
        reach = ring * 19 * (1 + 0.14 * math.sin(3 * angle + phase + ring / 5) + 0.07 * math.sin(5 * angle))
        points.append(f"{x + 1.45 * reach * math.cos(angle):.1f},{y + reach * math.sin(angle):.1f}")
    return f"M{' '.join(points)}Z"

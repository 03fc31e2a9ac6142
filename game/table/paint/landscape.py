"""Sky, ridges and pine forest, at any time of day."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from game.table.paint import art
from game.table.paint.canvas import Canvas, gradient
from game.table.paint.picture import Picture, Size
from game.table.theme import Colour, faded, mix


class Lighting(NamedTuple):
    sky: tuple[Colour, ...]
    haze: Colour
    far: Colour
    near: Colour
    ground: tuple[Colour, Colour]
    cloud: Colour
    orb: Colour = ""
    """The sun or the moon, if either shows."""
    orb_at: tuple[float, float] = (0.5, 0.5)
    aura: Colour = ""
    stars: int = 0
    shade: tuple[Colour, float] = ("#000000", 0)
    """The colour that things standing in this light are tinted toward, and how far."""


DAY = Lighting(
    sky=("#3572b5", "#6ea8d8", "#c4e0e8", "#f2ecd0"),
    haze="#c9e0df",
    far="#7f9fc4",
    near="#1d4a36",
    ground=("#5d7c3c", "#3a4a24"),
    cloud="#ffffff70",
    orb="#fffbe6",
    orb_at=(0.7, 0.17),
    aura="#fff6c8c0",
)
SUNSET = Lighting(
    sky=("#161d45", "#4d3a6e", "#d0665e", "#ffb273"),
    haze="#d98a82",
    far="#86598a",
    near="#141b2a",
    ground=("#4a3838", "#261c22"),
    cloud="#ffb59a50",
    orb="#fffadc",
    orb_at=(0.68, 0.36),
    aura="#ff9a55ff",
    stars=40,
    shade=("#43243c", 0.3),
)
MOONLIT = Lighting(
    sky=("#05081a", "#0f1a3c", "#23396a", "#35528a"),
    haze="#31497a",
    far="#22335e",
    near="#060b18",
    ground=("#182238", "#0b101e"),
    cloud="#8fa6d828",
    orb="#e9efff",
    orb_at=(0.7, 0.19),
    aura="#8fb0ff80",
    stars=170,
    shade=("#101a3c", 0.52),
)
OVERCAST = Lighting(
    sky=("#0c1018", "#1e2734", "#394655", "#4a5866"),
    haze="#465563",
    far="#2c3745",
    near="#090e14",
    ground=("#1b232b", "#0d1116"),
    cloud="#6b7a8c48",
    shade=("#141c28", 0.52),
)
SUNRISE = Lighting(
    sky=("#3b5c9c", "#b58cae", "#ffbf8a", "#ffe9b0"),
    haze="#ffd2a0",
    far="#a583a6",
    near="#25382f",
    ground=("#6b6a3c", "#3b3822"),
    cloud="#fff0d070",
    orb="#fffdf0",
    orb_at=(0.32, 0.34),
    aura="#ffe08aff",
    shade=("#ffb070", 0.12),
)


class _Band(NamedTuple):
    """One layer of the land. Its top and its relief are fractions of the picture's height."""

    top: float
    relief: float
    tree_gap: float = 0


_BANDS = (
    _Band(0.2, 0.3),
    _Band(0.43, 0.18),
    _Band(0.53, 0.1, 0.022),
    _Band(0.56, 0.18, 0.05),
    _Band(0.5, 0.35, 0.2),
)
_GROUND = 0.83


def _rolling(random: Random, wavelength: float, octaves: int) -> list[tuple[float, float, float]]:
    return [(2.1**n / wavelength, random.uniform(0, math.tau), 0.52**n) for n in range(octaves)]


def _ridge(seed: int, width: float, height: float, relief: float) -> str:
    waves = _rolling(Random(seed), relief * 0.95, 7)
    points = []
    for x in range(0, round(width) + 3, 2):
        crest = sum(weight * abs(math.sin(x * rate / 2 + phase)) for rate, phase, weight in waves)
        points.append(f"{x},{relief * (crest - 0.45) / 1.3:.1f}")
    return f"M0,{height} L{' '.join(points)} V{height} Z"


def _pine(random: Random, x: float, foot: float, height: float) -> str:
    tiers = 7
    left, right = [], []
    for tier in range(1, tiers + 1):
        y = foot - height * (1 - 0.92 * tier / tiers)
        reach = height * 0.21 * (tier / tiers) ** 0.9
        notch, lift = reach * 0.42, height * 0.035
        right += [f"{x + reach * random.uniform(0.85, 1.15):.1f},{y:.1f}", f"{x + notch:.1f},{y - lift:.1f}"]
        left += [f"{x - reach * random.uniform(0.85, 1.15):.1f},{y:.1f}", f"{x - notch:.1f},{y - lift:.1f}"]
    return f"M{x:.1f},{foot - height:.1f} L{' '.join((*right, *reversed(left)))} Z"


def treeline(seed: int, width: float, height: float, tree: float, gap: float, clearing: float = 0) -> str:
    """An SVG path of pines on rolling ground. `clearing` is the share of the middle where they thin out."""
    random = Random(seed)
    waves = _rolling(random, tree * 3, 2)

    def foot(x: float) -> float:
        return tree * (
            1 + (0 if clearing else 0.16 * sum(w * (1 + math.sin(x * r + p)) for r, p, w in waves))
        )

    ground = " ".join(f"{x},{foot(x):.1f}" for x in range(0, round(width) + 8, 4))
    path, x = [f"M0,{height} L{ground} V{height} Z"], 0.0
    while x < width:
        outward = abs(2 * x / width - 1)
        size = tree * random.uniform(0.55, 1) * (0.42 + 0.58 * outward**2 if clearing else 1)
        if outward > clearing or random.random() < 0.45:
            path.append(_pine(random, x, foot(x) + size * 0.12, size))
        x += gap * random.uniform(0.15, 1) * (0.5 if clearing and outward > 0.8 else 1)
    return "".join(path)


@lru_cache(maxsize=2 * len(_BANDS))
def _outline(number: int, size: Size, depth: float) -> str:
    """The SVG path of one layer, which is the same in every lighting."""
    band, (width, height) = _BANDS[number], size
    if band.tree_gap:
        clearing = 0.55 if band is _BANDS[-1] else 0
        return treeline(number, width, depth, height * band.relief, band.tree_gap * height, clearing)
    return _ridge(number + 11, width, depth, height * band.relief)


def _mask(number: int, size: Size, scale: float) -> pygame.Surface:
    """A layer in white."""
    depth = size[1] * (_GROUND + 0.04 - _BANDS[number].top)
    canvas = Canvas((size[0], depth), scale)
    canvas.shapes(f'<path d="{_outline(number, size, depth)}" fill="#ffffff"/>', canvas.area)
    return canvas.surface


@dataclass(frozen=True)
class Landscape(Picture):
    """Mountains and forest behind a clearing, which is the bottom sixth."""

    opaque = True
    lighting: Lighting

    def paint(self, canvas: Canvas) -> None:
        lighting, (width, height) = self.lighting, self.size
        self.paint_sky(canvas)
        for number, band in enumerate(_BANDS):
            nearness = number / (len(_BANDS) - 1)
            tone = mix(lighting.far, lighting.near, nearness**1.15)
            layer = _mask(number, self.size, canvas.scale)
            mist = mix(tone, lighting.haze, 0.95 * (1 - nearness) ** 0.8)
            layer.blit(gradient(layer.size, (tone, mist)), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
            canvas.surface.blit(layer, (0, round(height * band.top * canvas.scale)))
            if number == 1 and lighting.orb:
                canvas.glow(self._round_orb(2.2), faded(lighting.aura, 0.16))
        ground = FRect(0, height * _GROUND, width, height * (1 - _GROUND) + 1)
        canvas.wash(
            ground,
            (faded(lighting.near, 0), lighting.ground[0], mix(*lighting.ground, 0.5), lighting.ground[1]),
        )
        self._paint_grass(canvas, ground)

    def _round_orb(self, heights: float) -> FRect:
        (width, height), (x, y) = self.size, self.lighting.orb_at
        return FRect(0, 0, height * heights * 1.5, height * heights).move_to(center=(width * x, height * y))

    def paint_sky(self, canvas: Canvas) -> None:
        lighting, (width, height), random = self.lighting, self.size, Random(3)
        canvas.wash(FRect(0, 0, width, height * 0.62), lighting.sky)
        canvas.wash(FRect(0, height * 0.61, width, height * 0.4), (lighting.sky[-1], lighting.near))
        for _ in range(lighting.stars):
            x, y = random.random(), random.random() ** 1.6
            star = faded("#ffffff", random.uniform(0.3, 1) * (1 - y))
            canvas.disc((x * width, y * height * 0.45), random.uniform(0.6, 1.2), star)
        if lighting.orb:
            canvas.glow(self._round_orb(1.5), lighting.aura)
            canvas.glow(self._round_orb(0.4), faded(lighting.orb, 0.9))
            canvas.disc(self._round_orb(1).center, min(height * 0.075, 36), lighting.orb)
        random = Random(8)
        for _ in range(16):
            w, h = width * random.uniform(0.08, 0.24), height * random.uniform(0.012, 0.03)
            cloud = FRect(random.uniform(-0.1, 1) * width, random.uniform(0.08, 0.36) * height, w, h)
            lens = f"M0,{h * 0.7} Q{w * 0.4},{-h * 0.6} {w},{h * 0.7} Q{w / 2},{h * 1.2} 0,{h * 0.7}"
            canvas.shapes(f'<path d="{lens}" {art.paint("fill", lighting.cloud)}/>', cloud)

    def _paint_grass(self, canvas: Canvas, ground: FRect) -> None:
        random, tufts = Random(5), []
        for _ in range(round(ground.w / 9)):
            x, depth = random.uniform(0, ground.w), random.uniform(0.35, 1)
            y, blade = depth * ground.h, depth * ground.h * random.uniform(0.07, 0.16)
            for lean in (-0.6, 0.1, 0.7):
                root = x + lean
                tufts.append(
                    f"M{root:.1f},{y:.1f} l{lean * blade:.1f},{-blade:.1f} L{root + 1.4:.1f},{y:.1f}Z"
                )
        canvas.shapes(
            f'<path d="{"".join(tufts)}" {art.paint("fill", faded(self.lighting.near, 0.55))}/>', ground
        )

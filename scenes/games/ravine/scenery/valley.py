"""The backdrop: a meadow between the walls of the ravine."""

from dataclasses import dataclass
from random import Random

from pygame import FRect

from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.landscape import Landscape, Lighting
from game.table.paint.picture import Picture
from game.table.theme import Colour, faded, mix
from scenes.games.ravine.layout import MEADOW, PLANE_ACROSS

_TREELINE = 0.86
"""How far down a `Landscape` its trees stand."""
_BEHIND_THE_CAMP = 46
_WALL = 280
_EARTH, _STONE, _PETALS = "#a8865a", "#8d8a86", ("#fff4d6", "#f2c94c", "#d9a0d8")
_ROCK, _ROCK_TOP = "M-9,0 L-7,-6 L0,-9 L7,-5 L9,0Z", "M-7,-6 L0,-9 L7,-5 L-1,-3Z"
_TUFT = "M-4,0 L-8,-8 L-2,-3 L-1,-12 L2,-3 L7,-9 L4,0Z"
_BLOOMS = '<circle cx="-1" cy="-12" r="2"/><circle cx="7" cy="-9" r="1.5"/>'
_WATER, _POOL = "#8fc4dc", (70, -5, 190, 22)
"""From the foot of the west wall."""


@dataclass(frozen=True)
class Valley(Picture):
    opaque = True
    lighting: Lighting

    def paint(self, canvas: Canvas) -> None:
        (width, height), (grass, shadow) = self.size, self.lighting.ground
        meadow = FRect(0, 0, width, MEADOW + _BEHIND_THE_CAMP).move_to(bottom=height)
        Landscape((width, meadow.y / _TREELINE), self.lighting).paint(canvas)
        canvas.wash(meadow.move_to(y=meadow.y - 8, h=9), (faded(grass, 0), grass))
        canvas.wash(meadow, (grass, mix(grass, self.lighting.haze, 0.1), grass, shadow))
        if self.lighting.orb:
            canvas.glow(meadow.scale_by(0.8, 1.1).move(width * 0.1, -10), faded(self.lighting.aura, 0.22))
        self._paint_earth(canvas, meadow)
        wall = FRect(0, 0, _WALL, _WALL).move_to(bottom=meadow.y + 16)
        tint, depth = self.lighting.shade
        for name, box in (("west", wall), ("east", wall.move_to(right=width))):
            canvas.glow(box.move_to(h=50, centery=box.bottom).inflate(120, 0), faded(self.lighting.near, 0.8))
            canvas.art(art.tinted(art.source(f"ravine/camp/{name}-wall"), tint, min(1, depth * 1.4)), box)
        self._paint_growth(canvas, meadow.move_to(y=meadow.y + 12, h=meadow.h - 12))
        self._paint_pool(canvas, FRect(_POOL).move(wall.bottomleft))

    def _lit(self, colour: Colour) -> Colour:
        return mix(mix(colour, *self.lighting.shade), self.lighting.ground[0], 0.35)

    def _paint_pool(self, canvas: Canvas, pool: FRect) -> None:
        water = mix(self._lit(_WATER), self.lighting.far, 0.4)
        bank, foam = mix(water, self.lighting.near, 0.5), self._lit("#ffffff")
        for share, colour in ((1, bank), (0.92, water), (0.4, foam)):
            x, y = pool.w / 2, pool.h / 2
            ring = f'<ellipse cx="{x}" cy="{y * share}" rx="{x * share}" ry="{y * share}" fill="{colour}"/>'
            canvas.shapes(ring, pool)

    def _paint_earth(self, canvas: Canvas, meadow: FRect) -> None:
        """The ground is bare round the fire, and where the plane slid."""
        random, patches = Random(2), []
        for across, down, reach, depth in (
            (0, 54, 230, 30),
            (PLANE_ACROSS, 36, 250, 13),
            (270, 42, 170, 13),
        ):
            for _ in range(14):
                x = meadow.centerx + across + random.uniform(-0.45, 0.45) * reach
                y, size = down + random.uniform(-0.55, 0.55) * depth, random.uniform(0.35, 0.7)
                radii = f'rx="{reach * size:.0f}" ry="{depth * size:.0f}"'
                patches.append(f'<ellipse cx="{x:.0f}" cy="{y:.0f}" {radii}/>')
        earth = art.paint("fill", faded(self._lit(_EARTH), 0.2))
        canvas.shapes(f"<g {earth}>{''.join(patches)}</g>", meadow)

    def _paint_growth(self, canvas: Canvas, meadow: FRect) -> None:
        """Tufts, stones and flowers, larger toward the front."""
        random, stone = Random(5), self._lit(_STONE)
        blades = (
            mix(self.lighting.ground[1], self.lighting.near, 0.4),
            mix(self.lighting.ground[0], self.lighting.haze, 0.22),
        )
        underside, shapes = mix(stone, self.lighting.near, 0.35), []
        for nearness in sorted(random.random() for _ in range(round(meadow.w / 4))):
            x, y, kind = random.uniform(0, meadow.w), 8 + nearness * (meadow.h - 8), random.random()
            size = (0.45 + nearness) * random.uniform(0.7, 1.2)
            if abs(x - meadow.centerx) < 220 and nearness < 0.45:
                continue
            if kind < 0.07:
                shape = f'<path d="{_ROCK}" fill="{underside}"/><path d="{_ROCK_TOP}" fill="{stone}"/>'
            else:
                shape = f'<path d="{_TUFT}" {art.paint("fill", faded(random.choice(blades), 0.6))}/>'
            if kind > 0.86:
                shape += f'<g fill="{self._lit(random.choice(_PETALS))}">{_BLOOMS}</g>'
            shapes.append(f'<g transform="translate({x:.1f} {y:.1f}) scale({size:.2f})">{shape}</g>')
        canvas.shapes("".join(shapes), meadow)

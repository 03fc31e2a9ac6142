"""Ready-made particle effects: fire, smoke and weather."""

from dataclasses import dataclass

from game.table.nodes import Spray
from game.table.paint import art
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.tokens import Glow
from game.table.theme import Colour, faded, mix


@dataclass(frozen=True)
class Tongue(Picture):
    """One lick of flame."""

    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        shape = f'd="M11,0 C12,7 30,20 10,20 C-10,20 8,8 11,0" transform="scale({w / 20} {h / 20})"'
        canvas.shapes(f"<path {shape} {art.paint('fill', self.colour)}/>", canvas.area)


@dataclass(frozen=True)
class Streak(Picture):
    """A line from the top right to the bottom left."""

    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        canvas.shapes(
            f'<path d="M{w},0 L0,{h}" {art.paint("stroke", self.colour)} stroke-width="1.1"/>', canvas.area
        )


def _ages(steps: int) -> list[float]:
    return [(step + 0.5) / steps for step in range(steps)]


def _twinkle(size: float, colour: Colour) -> tuple[Picture, ...]:
    return tuple(Glow((size, size), faded(colour, 1 - abs(2 * age - 1) ** 2)) for age in _ages(8))


def flames(width: float) -> tuple[Spray, ...]:
    """A fire about `width` across, for a node twice as wide and three times as tall."""

    def tongues(size: float, young: Colour, old: Colour) -> tuple[Picture, ...]:
        swell = [(age, size * min(0.6 + age * 3, 1.25 * (1 - age) + 0.1)) for age in _ages(16)]
        return tuple(Tongue((w, w * 1.9), faded(mix(young, old, age), 0.92)) for age, w in swell)

    return (
        Spray(
            tongues(width * 0.62, "#ff8a24", "#d8301c"), 14, 1.1, (0.36, 0.83, 0.28, 0.03), (0, -0.36), 0.03
        ),
        Spray(
            tongues(width * 0.42, "#ffe27a", "#ff9a2a"), 10, 0.8, (0.41, 0.87, 0.18, 0.03), (0, -0.22), 0.02
        ),
        Spray(_twinkle(width * 0.2, "#ffd27a"), 9, 2.4, (0.35, 0.7, 0.3, 0.1), (0.1, -0.68), 0.12),
    )


SMOKE = Spray(
    tuple(Glow((26 + 54 * age,) * 2, faded("#8c8894", 0.5 * min(6 * age, 1 - age))) for age in _ages(24)),
    count=12,
    life=7,
    source=(0.3, 0.88, 0.06, 0.02),
    travel=(0.3, -0.62),
    sway=0.05,
)
FIREFLIES = Spray(_twinkle(13, "#ffe9a0"), 18, 5, (0, 0.3, 1, 0.6), (0.01, -0.2), 0.008)
RAIN = Spray((Streak((4, 17), "#bcd2ee88"),), 130, 0.7, (0, -0.1, 1.06, 0), (-0.05, 1.2))
DOWNPOUR = Spray((Streak((10, 26), "#bcd2ee99"),), 240, 0.45, (0, -0.1, 1.1, 0), (-0.09, 1.2))
SLEET = Spray((Glow((9, 9), "#ffffff"),), 150, 1.5, (0, -0.1, 1.12, 0), (-0.12, 1.2), 0.004)
WIND = Spray((Streak((70, 4), "#d5e0ee55"),), 34, 1.3, (1.05, 0.05, 0, 0.8), (-1.15, 0.14))

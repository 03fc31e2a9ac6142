"""The clock of a race, which glides between the rules' ticks."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.records import Race
from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.tokens import Round
from game.table.theme import Style

TICK_SECONDS = 1 / TICKS_PER_SECOND
_HURRY_SECONDS = 10


@dataclass(frozen=True)
class Dial(Round):
    seconds: int
    limit: int | None
    """With no limit it counts up."""
    held: bool = False

    def paint(self, canvas: Canvas) -> None:
        area, radius = canvas.area, self.corner - 3
        colour = (
            theme.BAD if self.limit and self.seconds <= min(_HURRY_SECONDS, self.limit / 4) else theme.GOOD
        )
        canvas.disc(area.center, self.corner, theme.NIGHT, theme.BRASS)
        if self.limit and self.seconds:
            share = min(self.seconds / self.limit, 0.999)
            x, y = Vector2(0, -radius).rotate(360 * share) + area.center
            arc = f"M{area.centerx},{area.centery - radius} A{radius},{radius} 0 {int(share > 0.5)} 1 {x},{y}"
            stroke = f'stroke="{theme.MUTED if self.held else colour}" stroke-width="4"'
            canvas.shapes(f'<path d="{arc}" fill="none" {stroke}/>', area)
        canvas.text(
            str(self.seconds),
            Style("digits", 19, theme.MUTED if self.held else theme.CREAM),
            area.inflate(-14, 0),
        )


def dial(side: float, tick: float, deadline: int | None, stretch: float, *, held: bool = False) -> Dial:
    """It shows real seconds, so each tick counts for more when the timers are stretched."""
    real = TICK_SECONDS * stretch
    if deadline is None:
        return Dial((side, side), int(tick * real), None, held)
    left = max(0, math.ceil((deadline - tick) * real))
    return Dial((side, side), left, math.ceil(deadline * real), held)


class Clock:
    def __init__(self) -> None:
        self.behind = 0.0
        """The ticks that are still to be seen passing."""
        self._rate = 0.0

    def glide(self, ticks: int, seconds: float) -> None:
        """The rules have moved on by `ticks`, which are to be seen passing over `seconds`."""
        self.behind, self._rate = ticks, ticks / seconds

    def catch_up(self) -> None:
        self.behind = 0

    def update(self, seconds: float, steps_a_tick: int) -> bool:
        """Returns whether it has moved enough to show."""
        before, self.behind = self.behind, max(0, self.behind - seconds * self._rate)
        return math.ceil(before * steps_a_tick) != math.ceil(self.behind * steps_a_tick)

    def tick(self, race: Race) -> float:
        return max(0, race.tick - self.behind)

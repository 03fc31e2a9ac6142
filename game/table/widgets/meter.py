"""A bar that shows how much of a job is done."""

from dataclasses import dataclass

from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture


@dataclass(frozen=True)
class Meter(Picture):
    percent: int

    def paint(self, canvas: Canvas) -> None:
        corner = self.size[1] / 2
        canvas.box(canvas.area, theme.WELL, corner, theme.RULE)
        done = canvas.area.move_to(w=max(self.size[1], self.size[0] * self.percent / 100))
        canvas.box(done, (theme.GOLD, theme.BRASS), corner)

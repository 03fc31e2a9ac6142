"""The mark for each entry of a checklist. They differ by shape as well as by colour."""

from dataclasses import dataclass

from pygame import FRect

from game.editing.house_values import Status
from game.table import theme
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture

WORDS: dict[Status, str] = {
    "unchecked": "Not checked yet",
    "confirmed": "Confirmed",
    "corrected": "Corrected",
    "absent": "Not in your box",
}
_GRID = 20
_SIGNS: dict[Status, tuple[str, str]] = {
    "confirmed": (theme.GOOD, "M5.5,10.5 L8.7,13.7 L14.5,6.5"),
    "corrected": (theme.GOLD, "M6,14 L7,10.8 L12.2,5.6 L14.4,7.8 L9.2,13 Z"),
    "absent": (theme.BAD, "M6.5,6.5 L13.5,13.5 M13.5,6.5 L6.5,13.5"),
}


@dataclass(frozen=True)
class Mark(Picture):
    margin = 4

    status: Status
    current: bool = False

    @property
    def corner(self) -> float:
        return self.size[1] / 2

    def paint(self, canvas: Canvas) -> None:
        if self.current:
            canvas.disc(canvas.area.center, self.size[1] / 2 + 3, "#00000000", theme.CREAM, 2)
        paint_mark(canvas, self.status, canvas.area)


def paint_mark(canvas: Canvas, status: Status, box: FRect) -> None:
    if status == "unchecked":
        canvas.disc(box.center, box.h / 2 - 1, theme.WELL, theme.BRASS, 1.2)
        return
    colour, path = _SIGNS[status]
    stroke = f'stroke="{theme.INK}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    canvas.disc(box.center, box.h / 2 - 1, colour)
    canvas.shapes(f'<path transform="scale({box.h / _GRID})" d="{path}" fill="none" {stroke}/>', box)

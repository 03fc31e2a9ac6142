"""A row of a table of figures."""

from dataclasses import dataclass

from game.table import theme
from game.table.arrange import columns, split
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Style

ROW, LABEL_WIDTH = 27, 150
SHADED = "#ffffff12"
POINTS, TOTAL = Style("digits", 17), Style("digits", 21, theme.GOLD)


@dataclass(frozen=True)
class SheetRow(Picture):
    name: str
    cells: tuple[str, ...]
    style: Style
    shaded: bool

    def paint(self, canvas: Canvas) -> None:
        if self.shaded:
            canvas.box(canvas.area, SHADED, 5)
        name, rest = split(canvas.area, LABEL_WIDTH, 0)
        canvas.text(self.name, theme.BODY.coloured(self.style.colour), name.inflate(-16, 0), "left")
        for cell, box in zip(self.cells, columns(rest, len(self.cells), 0), strict=True):
            canvas.text(cell, self.style, box)

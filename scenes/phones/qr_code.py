"""A QR code, with every module a whole number of pixels so that a camera reads it at any window size."""

from dataclasses import dataclass

import pygame

from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture

_QUIET_MODULES = 3


@dataclass(frozen=True)
class QrCode(Picture):
    text: str

    def paint(self, canvas: Canvas) -> None:
        import segno

        rows = segno.make_qr(self.text, error="m").matrix
        canvas.box(canvas.area, "#ffffff", self.corner)
        side = canvas.surface.get_width()
        module = side // (len(rows) + 2 * _QUIET_MODULES)
        start = (side - module * len(rows)) // 2
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                canvas.surface.fill(
                    "#000000", pygame.Rect(start + x * module, start + y * module, module, module)
                )

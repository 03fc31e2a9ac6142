"""Small square buttons that have a sign in place of words."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import ButtonFace

Sign = Literal["minus", "plus", "cross", "up", "down", "left", "right", "back"]

_SIDE = 18
_STROKES: dict[Sign, str] = {
    "minus": "M3,9 H15",
    "plus": "M3,9 H15 M9,3 V15",
    "cross": "M4,4 L14,14 M14,4 L4,14",
    "up": "M3.5,12 L9,6 L14.5,12",
    "down": "M3.5,6.5 L9,12.5 L14.5,6.5",
    "left": "M12,3.5 L6,9 L12,14.5",
    "right": "M6.5,3.5 L12.5,9 L6.5,14.5",
    "back": "M6.5,2 L2.5,6 L6.5,10 M3,6 H11 A4.8,4.8 0 0 1 11,15.6 H6",
}


def paint_sign(canvas: Canvas, sign: Sign, centre: tuple[float, float], ink: Colour) -> None:
    look = f'fill="none" stroke="{ink}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    canvas.shapes(f'<path d="{_STROKES[sign]}" {look}/>', FRect(0, 0, _SIDE, _SIDE).move_to(center=centre))


@dataclass(frozen=True)
class _SignFace(ButtonFace):
    sign: Sign = "plus"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        paint_sign(canvas, self.sign, canvas.area.center, theme.CREAM if self.enabled else theme.FADED_INK)


def icon_button(key: Hashable, sign: Sign, box: FRect, control: Control) -> Node:
    face = _SignFace(box.size, "", enabled=not control.refusal, sign=sign)
    return Node(key, face, centre_of(box), Layer.DIALOG, control)

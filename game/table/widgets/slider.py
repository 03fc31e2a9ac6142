"""A share from 0 to 100, set by dragging, the wheel or the arrow keys."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Layer

_FULL, _STEP = 100, 10
_KNOB, _GROOVE, _READING = 10, 8, 52


def _parts(box: FRect) -> tuple[FRect, FRect]:
    """The groove that the knob's centre runs along, and the room for the number."""
    track, reading = split(box.inflate(-8, 0), 0, grown(_READING))
    return track.inflate(-2 * _KNOB, _GROOVE - track.h), reading


@dataclass(frozen=True)
class _SliderFace(Picture):
    value: int

    def paint(self, canvas: Canvas) -> None:
        groove, reading = _parts(canvas.area)
        filled = groove.move_to(w=groove.w * self.value / _FULL)
        canvas.box(groove, theme.WELL, _GROOVE / 2, theme.RULE)
        if self.value:
            canvas.box(filled, (theme.GOLD, theme.BRASS), _GROOVE / 2)
        canvas.disc(filled.midright, _KNOB, (theme.CREAM, theme.GOLD), theme.INK)
        canvas.text(f"{self.value}%" if self.value else "Off", theme.STRONG, reading, "right")


def slider(key: Hashable, value: int, box: FRect, layer: Layer, change: Callable[[int], None]) -> Node:
    groove, _ = _parts(box)

    def move_to(wanted: float) -> None:
        if (nearest := min(max(round(wanted / _STEP) * _STEP, 0), _FULL)) != value:
            change(nearest)

    def follow(point: Vector2) -> None:
        move_to(_FULL * (point.x - groove.x) / groove.w)

    control = Control(adjust=lambda step: move_to(value + step * _STEP), slide=follow)
    return Node(key, _SliderFace(box.size, value), centre_of(box), layer, control)

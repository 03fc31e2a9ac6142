"""The bar that always says whose turn it is and what to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame
from pygame import FRect

from game.table import theme
from game.table.input import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import button, button_width
from scenes.match.picker import Picker

_INSET = 5
_TEXT = theme.BODY._replace(size=20)
_PADDING = 18


class Key(NamedTuple):
    """A button in the bar."""

    text: str
    control: Control
    primary: bool = False


@dataclass(frozen=True)
class _Bar(Picture):
    accent: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.PANEL, self.corner, self.accent or theme.faded(theme.BRASS, 0.35), 1.6)


@dataclass(frozen=True)
class _Words(Picture):
    text: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        if width_of(self.text, theme.BODY) <= self.size[0]:
            canvas.text(self.text, _TEXT.coloured(self.colour), canvas.area, "left")
        else:
            canvas.paragraph(self.text, theme.SMALL.coloured(self.colour), canvas.area, "left")


def move_keys(picker: Picker, bar: FRect) -> Iterator[Key]:
    """The buttons for the open decision."""
    for move in picker.turn.offer.moves if picker.turn else ():
        if move.button and move.source == picker.held:
            hotkeys = move.hotkeys + (ENTER if move.primary else ())
            control = picker.control(
                [move], bar.move_to(w=1, right=bar.right - 180), Control(hotkeys=hotkeys)
            )
            yield Key(move.label, replace(control, tip=""), move.primary)
    if picker.held is not None:
        yield Key("Cancel", Control(picker.put_down, hotkeys=(pygame.K_ESCAPE,)))


def prompt_bar(box: FRect, text: str, keys: Sequence[Key], accent: Colour = "") -> Iterator[Node]:
    """`accent` is the colour of the human who is being asked."""
    yield Node("prompt", _Bar(box.size, accent), centre_of(box), Layer.CONTROLS)
    widths = [button_width(key.text) for key in keys]
    left = box.right - sum(widths) - _INSET * len(keys)
    words = FRect(box.x + _PADDING, box.y, left - box.x - 2 * _PADDING, box.h)
    picture = _Words(words.size, text, theme.CREAM if accent else theme.MUTED)
    yield Node("prompt-text", picture, centre_of(words), Layer.CONTROLS)
    for key, width in zip(keys, widths, strict=True):
        place = FRect(left, box.y + _INSET, width, box.h - 2 * _INSET - 1)
        yield button(("prompt", key.text), key.text, place, Layer.CONTROLS, key.control, primary=key.primary)
        left += width + _INSET

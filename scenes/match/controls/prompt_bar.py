"""The bar that always says whose turn it is and what to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.seats import Seat
from game.table import theme
from game.table.input.handler import ENTER
from game.table.nodes import Control, FocusPriority, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import growing_by, grown, growths
from game.table.paint.picture import Picture
from game.table.paint.text import holds, width_of
from game.table.theme import Colour, Layer
from game.table.widgets.buttons import button, button_height, button_width
from scenes.match.controls.picker import Picker

_INSET = 5
_TEXT = theme.BODY._replace(size=20)
_PADDING = 18
_WIDEST_NAME = 170
_GROWTH = 0.65


class BarButton(NamedTuple):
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
class _NameTab(Picture):
    name: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        tag = f"M6,0 H{w - 12} L{w},{h / 2} L{w - 12},{h} H6 Q0,{h} 0,{h - 6} V6 Q0,0 6,0"
        canvas.shapes(f'<path d="{tag}" fill="{theme.mix(self.colour, theme.NIGHT, 0.35)}"/>', canvas.area)
        canvas.text(self.name, theme.STRONG, canvas.area.inflate(-20, 0).move(-4, 0))


@dataclass(frozen=True)
class _Words(Picture):
    text: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        if width_of(self.text, theme.BODY) <= self.size[0]:
            canvas.text(self.text, _TEXT.coloured(self.colour), canvas.area, "left")
        else:
            canvas.paragraph(self.text, theme.SMALL.coloured(self.colour), canvas.area, "left")


def prompt_height(usual: float) -> float:
    """What a board must leave for the bar, so that it holds two lines at the reader's size."""
    return grown(usual, _GROWTH)


def move_buttons(picker: Picker, bar: FRect) -> Iterator[BarButton]:
    """The buttons for the open decision."""
    for move in picker.turn.decision.moves if picker.turn else ():
        if move.button and move.source == picker.held:
            hotkeys = (*map(ord, move.hotkeys), *(ENTER if move.primary else ()))
            control = picker.control(
                [move], bar.move_to(w=1, right=bar.right - 180), Control(hotkeys=hotkeys)
            )
            focus_priority = (
                FocusPriority.PRIMARY
                if move.primary
                else FocusPriority.QUIET
                if move.warning
                else FocusPriority.BUTTON
            )
            yield BarButton(
                move.label,
                replace(
                    control, tip="", focus_priority=FocusPriority.NONE if control.refusal else focus_priority
                ),
                move.primary,
            )
    if picker.held is not None:
        yield BarButton("Cancel", Control(picker.put_down, hotkeys=(pygame.K_ESCAPE,)))


def prompt_bar(
    box: FRect, text: str, buttons: Sequence[BarButton], asked: Seat | None = None, *, timed: bool = False
) -> Iterator[Node]:
    """`asked` is the human whose decision it is. With `timed`, the humans can act at any moment."""
    accent, start = theme.seat_colour(asked.colour) if asked else theme.GOLD if timed else "", box.x
    yield Node("prompt", _Bar(box.size, accent), centre_of(box), Layer.CONTROLS)
    strip = box.inflate(-2 * _INSET, min(-2 * _INSET, button_height() - box.h))
    if asked:
        needed = round(width_of(asked.name, theme.STRONG)) + 2 * _PADDING
        tab = strip.move_to(w=min(grown(_WIDEST_NAME, 0.5), needed))
        start = tab.right - _INSET
        yield Node("prompt-name", _NameTab(tab.size, asked.name, accent), centre_of(tab), Layer.CONTROLS)
    widths = _button_widths(
        buttons, text, (box.right - start - _INSET * len(buttons) - 1.5 * _PADDING, box.h)
    )
    left = box.right - sum(widths) - _INSET * len(buttons)
    words = FRect(start + _PADDING, box.y, left - start - 1.5 * _PADDING, box.h)
    words.w = min(words.w, width_of(text, _TEXT) + _PADDING)  # Empty room would be repainted too.
    picture = _Words(words.size, text, theme.CREAM if accent else theme.MUTED)
    yield Node("prompt-text", picture, centre_of(words), Layer.CONTROLS)
    for bar_button, width in zip(buttons, widths, strict=True):
        place = FRect(left, strip.y, width, strip.h - 1)
        yield button(
            ("prompt", bar_button.text),
            bar_button.text,
            place,
            Layer.CONTROLS,
            bar_button.control,
            primary=bar_button.primary,
        )
        left += width + _INSET


def _button_widths(buttons: Sequence[BarButton], text: str, room: tuple[float, float]) -> list[float]:
    """The buttons give up their growth before the words give up theirs."""
    for growth in growths():
        with growing_by(growth):
            widths = [button_width(bar_button.text) for bar_button in buttons]
        if holds(text, theme.SMALL, (room[0] - sum(widths), room[1])):
            break
    return widths

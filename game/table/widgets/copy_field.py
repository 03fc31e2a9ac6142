"""A line of text that a click copies to the clipboard."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style

_TEXT, _VERB = Style("digits", 16), Style("bold", 16, theme.GOLD)
_VERB_WIDTH = 54


@dataclass(frozen=True)
class _CopyFace(Picture):
    text: str
    copied: bool

    def paint(self, canvas: Canvas) -> None:
        text, verb = split(canvas.area.inflate(-2 * theme.GAP, -6), 0, grown(_VERB_WIDTH, 0.5), gap=4)
        canvas.box(canvas.area, theme.WELL, self.corner, theme.RULE)
        canvas.paragraph(self.text, _TEXT, text, "left")
        style = _VERB.coloured(theme.GOOD) if self.copied else _VERB
        canvas.text("Copied" if self.copied else "Copy", style, verb, "right")


class CopyField:
    """It says "Copied" for as long as it shows the text that it copied."""

    def __init__(self) -> None:
        self._copied: str | None = None

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self._copied = text

    def node(self, key: Hashable, shown: str, text: str, box: FRect, tip: str) -> Node:
        """`shown` stands for `text`, which may be too long to show."""
        control = Control(partial(self.copy, text), tip=tip)
        return Node(
            key, _CopyFace(box.size, shown, text == self._copied), centre_of(box), Layer.DIALOG, control
        )

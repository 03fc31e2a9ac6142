"""The base of menu screens that are one large panel with a Back button."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import BUTTON_HEIGHT, button
from game.table.widgets.panels import Dialog
from scenes.app import App, Screen
from scenes.menus.backdrop import backdrop
from scenes.menus.decoration import woods

BACK_WIDTH = 130


def back_button(app: App, box: FRect) -> Node:
    return button("back", "Back", box, Layer.DIALOG, Control(app.go_home, hotkeys=(pygame.K_ESCAPE,)))


class Page(Screen):
    title: ClassVar[str]
    size: ClassVar[tuple[float, float]] = (1120, 580)
    """Of the panel's body."""

    def body(self, box: FRect, footer: FRect) -> Iterable[Node]:
        """`footer` is the room beside the Back button."""
        raise NotImplementedError

    def contents(self, bounds: FRect) -> Iterator[Node]:
        dialog = Dialog("page", self.title, self.size, bounds.center)
        bottom = dialog.body.move_to(h=BUTTON_HEIGHT, bottom=dialog.body.bottom)
        back, footer = split(bottom, BACK_WIDTH, 0, gap=2 * theme.GAP)
        yield from backdrop(bounds, lively=False)
        yield from dialog.nodes()
        yield from woods(dialog.box)
        yield back_button(self.app, back)
        yield from self.body(dialog.body.move_to(h=dialog.body.h - BUTTON_HEIGHT - theme.GAP), footer)

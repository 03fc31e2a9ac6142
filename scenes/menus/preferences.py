"""The settings, open over a screen."""

from collections.abc import Iterator

from pygame import FRect

from game.table.nodes import Node
from game.table.widgets.panels import scrim
from scenes.app import Screen


class Preferences:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        yield scrim("settings", bounds, self._screen.close_overlay)

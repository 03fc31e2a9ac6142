"""The reference, open over a screen."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from game.table.nodes import Node
from game.table.widgets.panels import scrim
from scenes.app import Screen


class Book:
    """Given a game, it opens at that one, with that content, and at the phase that `view` is in."""

    def __init__(
        self, screen: Screen, game: str | None = None, content: Any = None, view: Any = None
    ) -> None:
        self._screen = screen

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        yield scrim("book", bounds, self._screen.close_overlay)

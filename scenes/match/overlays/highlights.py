"""Opens and closes the slide show of a finished match, for its results and for its replay."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import pygame
from pygame import FRect

from game.core.match import Match
from game.table.nodes import Control, Node
from scenes.match.overlays.slide_show import Slides, SlideShow
from scenes.match.table_screen import TableScreen

LABEL = "Highlights"


class Highlights:
    """`onward` names what the show gives way to. `match` is not called until the game is over."""

    def __init__(self, screen: TableScreen, match: Callable[[], Match[Any, Any]], onward: str) -> None:
        self._screen = screen
        self._match = match
        self._onward = onward
        self.show: SlideShow | None = None

    @cached_property
    def _slides(self) -> Slides | None:
        make, match = self._screen.game_ui.highlights, self._match()
        return slides if make and match.outcome() and (slides := make(match)).slides else None

    @property
    def control(self) -> Control | None:
        """For a button that opens the show, if there is anything in it."""
        return (
            Control(self.open, tip="See the highlights (E)", hotkeys=(pygame.K_e,)) if self._slides else None
        )

    @property
    def revealing(self) -> bool:
        return bool(self.show and self.show.revealing)

    def open(self) -> None:
        if self._slides:
            self.show = SlideShow(self._slides, self._screen.app.speaker, self._onward, self._close)

    def update(self, seconds: float) -> bool:
        return bool(self.show and not self._screen.interrupted and self.show.update(seconds))

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        return self.show.nodes(bounds) if self.show else iter(())

    def _close(self) -> None:
        self.show = None
        self._screen.stage.input.guard.arm()  # A second click must not land on what comes next.

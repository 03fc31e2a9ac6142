"""The replay screen: a game's board, with the controls of a player under it."""

from collections.abc import Callable, Iterator
from typing import Any

import pygame
from pygame import FRect

from game.core.match import Match
from game.table.nodes import Control, Node
from scenes.app import App
from scenes.match.table_screen import TableScreen
from scenes.replay.projector import Projector
from scenes.replay.recording import Recording
from scenes.replay.secrets import tray
from scenes.replay.transport import SCRUBBER, transport


class ReplayScreen(TableScreen):
    """`play` goes to the table with a new match."""

    def __init__(self, app: App, match: Match[Any, Any], play: Callable[[Match[Any, Any]], None]) -> None:
        super().__init__(app, match.rules.key, match.rules.content)
        self.projector = Projector(Recording(match), self.board, self.stage, self.changed)
        self.projector.presenter.audience.append(self.soundtrack.show)
        self.stage.focus.key = SCRUBBER  # So that the arrow keys step from the start.
        self._play = play
        self._printed = self.listing.cards(match.rules.content)

    @property
    def working(self) -> bool:
        return self.projector.busy and not self.interrupted

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.interrupted:
            self.projector.update(seconds)

    def contents(self, bounds: FRect) -> Iterator[Node]:
        projector, recording = self.projector, self.projector.recording
        sight = projector.sight(bounds)
        leave = Control(self.app.go_home, tip="To the title screen (Escape)", hotkeys=(pygame.K_ESCAPE,))
        self.soundtrack.follow(sight)
        yield from self.corner_keys(sight, {"leave": ("Leave", leave)})
        yield from self.board.compose(sight)
        yield from transport(projector, self.board.furniture(sight).prompt, self._play_on)
        yield from projector.presenter.nodes(sight, projector.viewer)
        if projector.revealing:
            yield from tray(self.listing.secrets, recording.states[projector.position], sight, self._printed)

    def _play_on(self) -> None:
        self._play(self.projector.recording.play_on(self.projector.position, self.projector.viewer))

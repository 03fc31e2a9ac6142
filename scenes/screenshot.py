"""A picture of the match screen at one position."""

from io import BytesIO
from pathlib import Path
from typing import Any

import pygame

from game.core.match import Match
from game.host.host import Host
from game.storage.disk import RENAME_PATIENCE, write_atomically
from scenes.match.screen import MatchScreen
from scenes.offscreen import offscreen


class _Still(MatchScreen):
    def update(self, seconds: float) -> None:
        """Nobody moves."""


def capture(match: Match[Any, Any], size: tuple[int, int], out: Path) -> None:
    with offscreen(size) as app:
        app.window.go(lambda: _Still(app, Host(match, app.ai_worker, autosave=None)))
        app.window.step(0)
        stage = app.window.current.stage
        stage.settle()
        while stage.draw():  # Each quiet pass sharpens one more tilted card.
            pass
        image = BytesIO()
        pygame.image.save(app.window.frame, image, "png")
    write_atomically(out, image.getvalue(), RENAME_PATIENCE)

"""The real screens with no display, for screenshots and the self-test."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from game.storage.settings import Settings
from game.table.theme import BASE_SIZE
from scenes.app import App
from scenes.launch import opened


@contextmanager
def offscreen(size: tuple[int, int] = BASE_SIZE, speed: float = 1) -> Iterator[App]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with opened(Settings(speed=speed), size) as app:
        yield app

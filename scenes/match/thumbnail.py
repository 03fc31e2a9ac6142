"""A small picture of the table, kept beside its save."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.storage.disk import write_atomically
from game.storage.saves.library import thumbnail
from game.table.desktop.window import Window
from game.table.nodes import Node
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture

_WIDTH = 640
_FILE_LIMIT = 2**20


@dataclass(frozen=True)
class Thumbnail(Picture):
    """It fills its box, and what does not fit is trimmed from both sides."""

    jpeg: bytes

    def paint(self, canvas: Canvas) -> None:
        target = canvas.pixels(canvas.area)
        with suppress(pygame.error):  # A damaged picture is just left blank.
            image = Surface.convert(pygame.image.load(BytesIO(self.jpeg), "jpg"), canvas.surface)
            pygame.transform.smoothscale(
                image.subsurface(target.fit(image.get_rect())), target.size, canvas.surface
            )


def save_thumbnail(window: Window, nodes: Iterable[Node], save: Path) -> None:
    """Keep a picture of `nodes` alone, at rest. They take the place of whatever the scene was showing."""
    stage = window.current.stage
    stage.show(nodes)
    stage.input.handle(Event(pygame.WINDOWLEAVE))
    stage.advance(0)
    stage.settle()
    stage.draw()
    keep_thumbnail(window.frame, save)


def keep_thumbnail(frame: Surface, save: Path) -> None:
    """Nothing is lost without one, so a failure passes in silence."""
    jpeg = BytesIO()
    pygame.image.save(pygame.transform.smoothscale_by(frame, _WIDTH / frame.width), jpeg, "jpg")
    with suppress(OSError):
        write_atomically(thumbnail(save), jpeg.getvalue())


def read_thumbnail(save: Path) -> bytes:
    """Empty if there is none."""
    with suppress(OSError), thumbnail(save).open("rb") as file:
        return file.read(_FILE_LIMIT)
    return b""

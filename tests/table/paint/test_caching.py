from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.table.paint.art import MISSING
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp

STROKES = {
    "disc": lambda canvas: canvas.disc((20, 20), 8, "#ffffff"),
    "glow": lambda canvas: canvas.glow(canvas.area, "#ffffff"),
    "haze": lambda canvas: canvas.haze(canvas.area, "#ffffff", 4, 2),
    "stamp": lambda canvas: stamp(canvas, MISSING, (20, 20), 16),
}


class Watched(pygame.Surface):
    def blit(self, source, *arguments, **keywords):
        self.sources.append(source)
        return super().blit(source, *arguments, **keywords)


@pytest.mark.parametrize("stroke", STROKES.values(), ids=STROKES)
def test_a_thread_reuses_its_own_surfaces_and_never_anothers(stroke, monkeypatch):
    read, smoothscale = [], pygame.transform.smoothscale

    def scaling(source, size):
        read.append(source)
        return smoothscale(source, size)

    def surfaces_read():
        start, canvas = len(read), Canvas((40, 40), 1)
        canvas.surface = Watched((40, 40))
        canvas.surface.sources = read
        stroke(canvas)
        return {id(surface) for surface in read[start:]}

    monkeypatch.setattr(pygame.transform, "smoothscale", scaling)
    first, again = surfaces_read(), surfaces_read()
    with ThreadPoolExecutor(1) as painter:
        elsewhere = painter.submit(surfaces_read).result()
    assert first & again
    assert not first & elsewhere

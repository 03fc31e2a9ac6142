from dataclasses import dataclass
from itertools import pairwise

import pygame
import pytest
from pygame import Surface

from game.table.nodes import Node, Pose, backdrop, fading
from game.table.paint.picture import Picture, PictureCache
from game.table.theme import BASE_SIZE, Layer
from game.table.widgets.panels import Tint

WIDTH, HEIGHT = BASE_SIZE
MIDDLE = Pose(WIDTH / 2, HEIGHT / 2)
COUNTER = Node("counter", Tint((40, 600), "#00ff0080"), MIDDLE, Layer.PIECES)


@dataclass(frozen=True)
class Wall(Picture):
    opaque = True
    colour: str

    def paint(self, canvas):
        canvas.surface.fill(self.colour)


def sky(colour):
    return backdrop(colour, Wall(BASE_SIZE, colour), MIDDLE, 1)


@pytest.fixture
def stage(window):
    """With a white sky about to follow a black one."""
    stage = window.scene.stage
    stage.show([sky("black"), COUNTER])
    stage.settle()
    stage.draw()
    stage.show([sky("white"), COUNTER])
    stage.draw()
    return stage


def run(stage, frames):
    """How much of the window each frame repainted."""
    shares = []
    for _ in range(frames):
        stage.advance(1 / 60)
        shares.append(sum(area.w * area.h for area in stage.draw()) / (WIDTH * HEIGHT))
    return shares


def column(frame):
    return [frame.get_at((10, y)).r for y in range(HEIGHT)]


def test_a_new_backdrop_comes_down_behind_a_soft_edge(window, stage):
    run(stage, 24)
    shades = column(window.frame)
    assert (shades[0], shades[-1]) == (255, 0)
    assert all(0 <= above - below <= 8 for above, below in pairwise(shades))
    run(stage, 40)
    assert set(column(window.frame)) == {255}


def test_only_the_edge_is_repainted(stage):
    assert 0.25 <= max(run(stage, 58)) < 0.3


@pytest.mark.parametrize("frames", [3, 15, 30, 55])
@pytest.mark.parametrize("lifting", [False, True])
def test_repainting_the_edge_gives_the_frame_that_painting_everything_does(window, stage, frames, lifting):
    if lifting:
        stage.show(
            [sky("white"), fading("night", Wall((900, 500), "navy"), MIDDLE, Layer.SCENERY, 1), COUNTER]
        )
        stage.settle()
        stage.draw()
        stage.show([sky("white"), COUNTER])
    run(stage, frames)
    whole = Surface(BASE_SIZE, 0, 32)
    stage.fit(whole, PictureCache(1, 10**7))
    for _ in range(2):
        stage.draw()
    assert pygame.image.tobytes(window.frame, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_with_reduced_motion_it_fades_evenly(window, stage):
    stage.reduced_motion = True
    run(stage, 24)
    (shade,) = set(column(window.frame))
    assert 0 < shade < 255

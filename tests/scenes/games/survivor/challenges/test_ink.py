"""Painting strokes."""

import math

import pygame
import pytest

from game.core.strokes import COLOURS, Nib, Stroke
from scenes.games.survivor.challenges.curves import bends
from scenes.games.survivor.challenges.ink import PAPER_COLOUR, FinishedDrawing, ink


def stroke(places, colour="black", width="fine"):
    return Stroke(tuple((round(x), round(y), 0) for x, y in places), Nib(colour, width))


def painted(*strokes):
    return FinishedDrawing((255, 255), strokes).render(2)


def test_later_strokes_cover_earlier_ones_and_the_eraser_leaves_paper():
    image = painted(
        stroke([(20, 100), (230, 100)], "red", "broad"),
        stroke([(100, 20), (100, 230)], "blue", "medium"),
        stroke([(200, 100)], "eraser", "broad"),
    )
    seen = [image.get_at((2 * x, 2 * y)) for x, y in ((50, 107), (100, 100), (200, 100), (50, 112))]
    assert seen == [*map(pygame.Color, (COLOURS["red"], COLOURS["blue"], PAPER_COLOUR, PAPER_COLOUR))]


def test_the_edges_of_a_line_are_blended_with_the_paper():
    image = painted(stroke([(20, 20), (230, 130)]))
    assert len({tuple(image.get_at((x, 150))) for x in range(image.width)}) > 3


def test_a_slow_slanting_line_loses_the_steps_of_its_whole_numbers():
    line = stroke((n * 3, n * 1.3) for n in range(60))

    def roughness(places):
        return math.hypot(*(y - x * 1.3 / 3 for x, y in places))

    steadied = [(bend.corner.real, bend.corner.imag) for bend in bends(line.points)]
    assert roughness(steadied) < roughness(point[:2] for point in line.points) / 2


@pytest.mark.parametrize("step", [1, 3, 8, 30])
def test_a_broad_scribble_puts_no_ink_beyond_its_turns(step):
    turns = [(x, 40 + n * step) for n in range(6) for x in ((80, 120, 170, 174) if n % 2 else (170, 84, 80))]
    inked = pygame.mask.from_threshold(painted(stroke(turns, "red", "broad")), COLOURS["red"], (60, 60, 60))
    (box,) = inked.get_bounding_rects()
    assert (box.left / 2, box.right / 2) == pytest.approx((80 - 9, 174 + 9), abs=2)


def test_a_box_keeps_its_corners():
    corner = bends(stroke([(20, 20), (200, 20), (200, 200)]).points)[1]
    assert all(abs(at - (200 + 20j)) < 4 for at in corner)


@pytest.mark.parametrize("width", ["fine", "broad"])
def test_a_growing_drawing_looks_like_the_finished_one_and_stays_on_its_paper(width):
    spiral = stroke(
        ((128 + n * math.cos(n / 5), 128 + n * math.sin(n / 5)) for n in range(128)), "red", width
    )
    square, image = pygame.FRect(0, 0, 255, 255), painted()
    for node in ink("ink", (spiral,), square):
        assert square.contains(node.box)
        image.blit(node.picture.render(2), (2 * node.box.x, 2 * node.box.y))
    red = [
        pygame.mask.from_threshold(each, COLOURS["red"], (60, 60, 60)) for each in (image, painted(spiral))
    ]
    assert red[0].overlap_area(red[1], (0, 0)) > 0.97 * max(mask.count() for mask in red)

import math

import pytest

from game.ai.sketch import artist, recogniser
from game.ai.sketch.visible import readings
from game.core.chance import Chance
from game.core.strokes import Nib, Stroke

ACROSS, DOWN = [(20, 100), (220, 100)], [(120, 20), (120, 220)]
BOX = [(60, 120), (60, 210), (190, 210), (190, 120), (60, 120)]
ROOF, DOOR = [(50, 120), (125, 45), (200, 120)], [(112, 210), (112, 165), (138, 165), (138, 210)]


def stroke(places, colour="black", width="fine"):
    return Stroke(tuple((round(x), round(y), 0) for x, y in places), Nib(colour, width))


def to_and_fro(left, top, right, bottom, step):
    return [(right if n % 2 else left, y) for n, y in enumerate(range(top, bottom + 1, step))]


def ends(*strokes):
    return [(line[0], line[-1]) for line in readings(strokes)[0]]


def best(*strokes):
    return recogniser.guesses_in_colour(strokes, 1)[0][0]


def test_the_eraser_cuts_its_own_width_out_of_earlier_lines_only():
    eraser = stroke(DOWN, "eraser", "medium")
    assert ends(stroke(ACROSS), eraser) == [((20, 100), (110, 100)), ((130, 100), (220, 100))]
    assert ends(eraser, stroke(ACROSS)) == [((20, 100), (220, 100))]


def test_crumbs_that_the_eraser_missed_are_ignored_but_a_dot_is_kept():
    rubbing = stroke([(27, 100), (213, 100)], "eraser")
    assert ends(stroke(ACROSS), rubbing, stroke([(9, 9)])) == [((9, 9), (9, 9))]


@pytest.mark.parametrize(
    "drawn", [[], [stroke(ACROSS)], [stroke(to_and_fro(40, 92, 200, 108, 4), "red", "broad")]]
)
def test_a_paper_that_is_rubbed_clean_gets_no_guess(drawn):
    assert recogniser.guesses_in_colour([*drawn, stroke(ACROSS, "eraser", "broad")]) == []


def test_a_broad_line_is_a_line_and_hides_none_that_it_crosses():
    assert ends(stroke(DOWN), stroke(ACROSS, "blue", "broad")) == [tuple(DOWN), tuple(ACROSS)]


@pytest.mark.parametrize(("width", "step"), [("fine", 3), ("medium", 5), ("broad", 9)])
def test_colouring_with_no_outline_is_seen_as_its_border(width, step):
    ((border,), *_) = readings([stroke(to_and_fro(70, 70, 180, 180, step), "red", width)])
    assert border[0] == border[-1]
    assert all(45 < max(abs(x - 125), abs(y - 125)) < 66 for x, y in border)


def test_colouring_hides_the_lines_under_it_but_not_its_outline_or_later_ones():
    under, over = stroke([(100, 150), (150, 150)]), stroke([(100, 180), (150, 180)])
    colouring = stroke(to_and_fro(66, 126, 184, 204, 6), "blue", "broad")
    assert ends(stroke(BOX), under, colouring, over) == [(BOX[0], BOX[0]), ((100, 180), (150, 180))]


@pytest.mark.parametrize(("width", "step"), [("fine", 4), ("medium", 6), ("broad", 10)])
def test_a_house_is_still_a_house_with_red_walls_grass_and_a_sun(width, step):
    sun = [(225 + n / 4 * math.cos(n / 2), 30 + n / 4 * math.sin(n / 2)) for n in range(70)]
    strokes = [
        stroke(BOX),
        stroke(ROOF),
        stroke(to_and_fro(66, 126, 184, 204, step), "red", width),
        stroke(DOOR),
        stroke(to_and_fro(0, 220, 255, 255, step), "green", width),
        stroke(sun, "yellow", width),
    ]
    assert best(*strokes) == "house"


@pytest.mark.parametrize("word", ["fish", "star", "umbrella"])
@pytest.mark.parametrize("nib", [("yellow", "fine"), ("blue", "medium"), ("red", "broad")])
def test_a_drawing_is_read_in_any_pen(word, nib):
    assert best(*(stroke(points, *nib) for points in artist.draw(word, Chance.seeded(1)))) == word


def test_plain_ink_is_read_exactly_as_bare_lines_are():
    drawing = artist.draw("fish", Chance.seeded(1))
    assert recogniser.guesses_in_colour([*map(stroke, drawing)]) == recogniser.guesses(drawing)

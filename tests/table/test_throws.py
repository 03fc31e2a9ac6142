import math
from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Vector2

from game.table.throws import Toss, throw

ARENA, SIZE = FRect(500, 500, 520, 204), 60
anywhere = st.builds(Vector2, st.floats(-2000, 4000), st.floats(-2000, 4000))
any_fling = st.builds(Vector2, st.floats(-1e5, 1e5), st.floats(-1e5, 1e5))


@given(anywhere, any_fling, st.lists(st.booleans(), min_size=1, max_size=3), st.integers(0, 999))
def test_every_throw_settles_flat_apart_in_bounds_and_on_the_decided_face(hand, fling, turns, seed):
    flights = throw([Toss(hand, turns_over) for turns_over in turns], fling, SIZE, ARENA, Random(seed))
    for flight, turns_over in zip(flights, turns, strict=True):
        start, end = flight[0], flight[-1]
        assert (end.height, end.tumble) == (0, 0)
        assert (math.cos(start.tumble) < 0) == turns_over
        assert ARENA.inflate(-0.8 * SIZE, -0.8 * SIZE).collidepoint(end[:2])
        assert math.dist(flight[-2][:2], end[:2]) < 0.1
    assert all(math.dist(a[-1][:2], b[-1][:2]) > 0.85 * SIZE for a, b in combinations(flights, 2))


def test_knocks_come_from_real_collisions_and_are_harder_in_a_harder_throw():
    def knocks(speed, arena, tokens=1):
        tosses = [Toss(Vector2(800 + 70 * index, 600), False) for index in range(tokens)]
        flight = throw(tosses, Vector2(speed, 0), SIZE, arena, Random(1))[0]
        return max(each.rebound for each in flight), max(each.clash for each in flight)

    assert knocks(900, ARENA.scale_by(20)) == (0, 0)
    assert 0 < knocks(700, ARENA)[0] < knocks(1400, ARENA)[0]
    assert knocks(1400, ARENA)[1] == 0 < knocks(1400, ARENA, tokens=3)[1]


def test_a_token_goes_the_way_it_was_flung_and_further_when_flung_harder():
    def landing(speed):
        return throw(
            [Toss(Vector2(), False)], Vector2(speed, 0), SIZE, FRect(-5e3, -5e3, 1e4, 1e4), Random(1)
        )[0][-1].x

    assert landing(-900) < 0 < landing(500) < landing(1200)

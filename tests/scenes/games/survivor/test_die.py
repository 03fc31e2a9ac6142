"""The thrown die."""

from random import Random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect, Vector2

from game.host.games.survivor.spots import DIE
from game.rules.survivor.actions import Roll
from game.table.dice import Cube, roll
from tests.core.fairness import is_uniform
from tests.host.hosting import new_match
from tests.rules.survivor.builder import RULES
from tests.scenes.games.survivor.screens import short_match
from tests.scenes.screens import sit

ARENA = FRect(0, 0, 550, 190)
speeds, places = st.floats(-9000, 9000), st.floats(-300, 900)


@settings(max_examples=40)
@given(st.integers(1, 6), places, places, speeds, speeds, st.integers(0, 999))
def test_every_throw_settles_flat_in_bounds_on_the_decided_face(face, x, y, across, down, seed):
    die = Cube((92, 92), (1, 6, 2, 5, 3, 4))
    path, looks = roll(die, face, Vector2(x, y), Vector2(across, down), ARENA, Random(seed))
    assert looks[-1].top == (face, pytest.approx(1))
    assert path[-1].height == 0
    assert ARENA.collidepoint(path[-1][:2])
    assert len({look.top[0] for look in looks}) > 1


def test_a_flung_die_shows_the_face_that_the_engine_rolled(app):
    match = short_match("human human human human")
    robot = sit(app, match)
    for _ in range(2):
        start = robot.find(DIE)
        robot.take_time()
        robot.button(pygame.MOUSEBUTTONDOWN, start)
        robot.move_to(start - Vector2(60, 20))
        robot.button(pygame.MOUSEBUTTONUP, start - Vector2(90, 30))
        robot.wait_for_turn()
        assert robot.match_screen.stage.sprite(DIE).picture.top[0] == match.state.die
    assert len(match.steps) == 2


def test_the_die_is_fair():
    def first_roll(seed):
        match = new_match("survivor", "human human human human", seed)
        match.play(match.to_act()[0], Roll())
        return match.state.die

    assert is_uniform(map(first_roll, range(300)), RULES.content.island.die.faces)

"""Taking hold of the loose hearts for the opening throw."""

import esper
import pygame
import pytest
from pygame import Vector2

from game.rules.ravine.actions import Throw
from game.table.components import Held
from tests.host.hosting import new_match
from tests.scenes.screens import sit


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize(("five_hearts", "loose"), [(True, 2), (False, 3)])
def test_the_loose_hearts_are_grabbed_by_any_of_them_or_by_the_gap_between(app, five_hearts, loose):
    match = new_match("ravine", "human easy easy", five_hearts=five_hearts)
    robot = sit(app, match)
    robot.wait_for_turn()
    robot.take_time()
    hearts = [Vector2(robot.node(("heart", 0, 3 + index)).pose[:2]) for index in range(loose)]
    middle = sum(hearts, Vector2()) / loose
    for point in (heart.lerp(middle, step / 4) for heart in hearts for step in range(5)):
        robot.button(pygame.MOUSEBUTTONDOWN, point)
        robot.move_to(point + Vector2(30, 0))
        assert len(esper.get_component(Held)) == loose
    robot.button(pygame.MOUSEBUTTONUP, middle)
    assert robot.match_screen.flow.decisions == [Throw()]

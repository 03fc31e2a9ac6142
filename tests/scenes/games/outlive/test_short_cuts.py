import pygame
import pytest
from msgspec.structs import replace

from game.rules.outlive.actions import Assign, Gather, Move, Pay, Proceed
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.night.event_cards import EventRound, Solving
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.night.steps import ShelterNight
from tests.rules.outlive.builder import ANA, BO, HORDE, Table
from tests.scenes.games.outlive.screens import screen_at


def night(**holdings):
    table = Table(**holdings)
    table.state.phase = "night"
    return table


def test_enter_serves_the_meal_and_passes_the_wave_and_one_undo_takes_it_all_back(app):
    table = night(rooms="armoury forge:0", airlock=2, water=1, meat=4, can=1)
    robot, match = screen_at(app, table, "human human", ShelterNight(ANA))
    robot.press(pygame.K_RETURN)
    assert [step.action for step in match.steps] == [Proceed(), Pay(("meat",) * 3), Proceed()]
    robot.wait_for_turn()
    assert robot.node(("prompt", "Recruit 1 with leftovers"))
    robot.press(pygame.K_z)
    assert not match.steps


@pytest.mark.parametrize(
    ("holdings", "asked"),
    [
        ({"rooms": "forge:0"}, False),
        ({"rooms": "forge:0", "wood": 4}, True),
        ({"rooms": "council-room:0", "wood": 2}, True),
    ],
)
def test_the_events_are_passed_over_unless_one_could_be_solved(app, holdings, asked):
    table = night(crises="cave-in", airlock=4, **holdings)
    robot, match = screen_at(app, table.give(BO, wood=4), "human human", EventRound((BO, ANA)), Building(ANA))
    robot.press(pygame.K_RETURN)
    robot.wait_for_turn()
    assert isinstance(match.state.pending[0], Solving) == asked


def test_a_rooms_tile_fills_it(app):
    robot, match = screen_at(app, night(rooms="forge:0", airlock=4), "human human", Building(ANA))
    robot.make(next(move for move in robot.wait_for_turn() if move.label == "Fill Forge"))
    assert [step.action for step in match.steps] == [Assign(0)] * 3


@pytest.mark.parametrize("frames_apart", [0, 12, 30])
def test_a_double_click_does_not_give_up_the_event_that_comes_next(app, frames_apart):
    table = night(seats=1, crises="cave-in", airlock=4, wood=9, heroes="4@dam").give(HORDE, heroes="3@mine")
    table.state.options = replace(table.state.options, confirm_turns=True)
    robot, match = screen_at(app, table, "human", Turn(ANA), EventRound((ANA,)))
    robot.make(next(move for move in robot.wait_for_turn() if move.action == Move(0, "forest")))
    robot.make(next(move for move in robot.wait_for_turn() if move.action == Gather(4)))
    robot.wait_for_turn()
    point = robot.find(("prompt", "End turn"))
    robot.click(("prompt", "End turn"))
    robot.frames(frames_apart)
    robot.button(pygame.MOUSEBUTTONDOWN, point)
    robot.button(pygame.MOUSEBUTTONUP, point)
    robot.wait_for_turn()
    assert isinstance(match.state.pending[0], Solving)
    assert robot.node(("prompt", "Pass")).box.collidepoint(point)

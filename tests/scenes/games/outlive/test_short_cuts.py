import pygame
import pytest
from msgspec.structs import replace

from game.host.games.outlive.offers import offer
from game.host.games.outlive.offers.short_cuts import automatic_move
from game.rules.outlive.actions import Assign, Gather, Move, Pay, Proceed, Recruit, Work
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.event_cards import EventRound, Solving
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.night.steps import BeginStep, Recruiting, ShelterNight
from tests.rules.outlive.builder import ANA, BO, HORDE, RULES, Table
from tests.scenes.games.outlive.screens import screen_at


def night(**holdings):
    table = Table(**holdings)
    table.state.phase = "night"
    return table


def buttons(table, *tasks):
    state = table.run(*tasks).state
    return {move.label: move for move in offer(RULES.view(state, ANA), ANA).moves if move.button}


def test_enter_serves_the_meal_and_passes_the_wave_and_one_undo_takes_it_all_back(app):
    table = night(rooms="armoury forge:0", airlock=2, water=1, meat=4, can=1)
    robot, match = screen_at(app, table, "human human", ShelterNight(ANA))
    robot.press(pygame.K_RETURN)
    assert [step.action for step in match.steps] == [Proceed(), Pay(("meat",) * 3), Proceed()]
    robot.wait_for_turn()
    assert robot.node(("prompt", "Recruit 1 with leftovers"))
    robot.press(pygame.K_z)
    assert not match.steps


def test_a_meal_that_leaves_someone_short_has_no_short_cut():
    table = night(rooms="armoury forge:0", airlock=2, water=1, meat=1, can=1)
    assert [move.then for move in buttons(table, ShelterNight(ANA)).values()] == [()]


def test_the_wave_waits_while_an_air_filter_could_be_filled():
    table = night(rooms="air-filter:0", airlock=3, water=2)
    assert buttons(table, ShelterNight(ANA))["Feed the shelter"].then == ()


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


@pytest.mark.parametrize(("round_", "move"), [(5, Proceed()), (6, None)])
def test_the_last_night_waits_to_end_while_a_room_could_be_filled(round_, move):
    state = night(rooms="armoury:0", airlock=3, round=round_).run(Fixing(ANA)).state
    assert automatic_move(RULES.view(state, ANA), ANA) == move


def test_a_rooms_tile_fills_it(app):
    robot, match = screen_at(app, night(rooms="forge:0", airlock=4), "human human", Building(ANA))
    robot.make(next(move for move in robot.wait_for_turn() if move.label == "Fill Forge"))
    assert [step.action for step in match.steps] == [Assign(0)] * 3


@pytest.mark.parametrize(
    ("holdings", "spent"),
    [
        ({"airlock": 1}, "meat meat water"),
        ({"airlock": 5}, "meat meat"),
        ({"airlock": 1, "round": 6}, "meat meat water water water can"),
    ],
)
def test_enter_recruits_with_what_would_be_lost_and_going_on_warns(holdings, spent):
    done, recruit = buttons(night(meat=2, water=3, can=1, **holdings), Recruiting(ANA)).values()
    assert (recruit.action, *recruit.then) == tuple(map(Recruit, spent.split()))
    assert recruit.primary
    assert done.warning.startswith("2 meat")


def test_supplies_that_keep_bring_no_warning():
    (done,) = buttons(night(airlock=1, water=2, can=3), Recruiting(ANA)).values()
    assert (done.primary, done.warning) == (True, "")


def test_enter_uses_a_room_before_it_goes_on():
    keys = buttons(night(rooms="armoury"), Building(ANA))
    assert (keys["Use Armoury"].action, keys["Use Armoury"].primary) == (Work(0), True)
    assert "not used the Armoury" in keys["Done with rooms"].warning


@pytest.mark.parametrize("round_", [5, 6])
def test_only_the_last_night_warns_of_equipment_left_broken(round_):
    table = night(broken="axe", wood=1, metal=2, round=round_)
    warning = buttons(table, BeginStep(ANA, "fix"), Fixing(ANA))["Done fixing"].warning
    assert ("fix the Axe" in warning) == (round_ == 6)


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

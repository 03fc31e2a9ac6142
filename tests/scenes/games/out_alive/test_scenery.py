import pygame
import pytest
from msgspec.structs import replace

from game.host.games.out_alive import spots
from game.host.games.out_alive.spots import Spot
from game.rules.out_alive.actions import Signal
from game.table.paint import art
from scenes.games.out_alive.scenery.daylight import AFTERNOON, MORNING
from scenes.games.out_alive.scenery.rescue import RESCUE_SECONDS
from tests.rules.out_alive.builder import ANA, BO, CLEO, CONTENT, FOUR_SETS, Table
from tests.scenes.games.out_alive.screens import at, key, played
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def signalling(app):
    """At the usual speed, just after the Signal is played."""
    robot, _ = at(app, Table("signal mirror", sets={ANA: FOUR_SETS}))
    app.settings = replace(app.settings, speed=1)
    robot.press(pygame.K_RETURN)
    robot.wait_until(lambda: robot.node(("close", "backdrop")))
    return robot


def test_each_set_builds_scenery_of_its_own(app):
    sets = {ANA: FOUR_SETS, BO: "boiled-water snare lean-to", CLEO: "rain-catch stew"}
    robot, _ = at(app, Table("pot", sets=sets))
    for seat, cards in sets.items():
        for card in set(cards.split()) - {"match-fire"}:
            name = robot.node((CONTENT.survival[card].need, seat)).picture.name
            assert name.endswith(card)
            assert art.exists(name)


def test_only_an_unhurt_rival_with_every_need_is_marked_as_a_threat(app):
    sets = {BO: FOUR_SETS, CLEO: FOUR_SETS}
    robot, _ = at(app, Table("pot", sets=sets, injuries={CLEO: "cut"}, seats=5), "human" + " medium" * 4)
    assert [seat for seat in range(5) if robot.node(("threat", seat))] == [BO]


def test_the_light_changes_as_the_rounds_go_by(app):
    robot, _ = at(app, Table("pot", round=AFTERNOON.first_round - 1))
    assert robot.node(MORNING)
    robot.drag(key(robot, spots.held("pot")), spots.DISCARDS)
    robot.wait_for_turn()
    assert (bool(robot.node(MORNING)), bool(robot.node(AFTERNOON))) == (False, True)


def test_the_rescue_lifts_the_winner_from_their_own_camp_and_names_them_before_the_results(app):
    robot, heights, named = signalling(app), [], False
    assert robot.node(("close", ("shelter", ANA))).picture.name.endswith("tarp-tent")
    for _ in range(int(RESCUE_SECONDS * 10) - 2):
        robot.window.step(0.1)
        heights.append(robot.node(("close", ("figure", ANA))).pose.y)
        named = "is rescued!" in words_on_screen()
    assert heights == sorted(heights, reverse=True)
    assert heights[-1] < heights[0] / 2
    assert named
    assert not robot.match_screen.finished


def test_a_click_skips_the_rescue(app):
    robot = signalling(app)
    robot.click(("close", "backdrop"))
    robot.frames(2)
    assert robot.match_screen.finished


def test_the_winner_hangs_from_the_ladder_above_the_results(app):
    robot, match = at(app, Table("signal mirror", sets={ANA: FOUR_SETS}))
    robot.press(pygame.K_RETURN)
    robot.wait_for_turn()
    winner = robot.node(("figure", ANA)).box
    assert played(match) == [Signal("signal")]
    assert robot.node("ladder").box.colliderect(winner)
    assert winner.bottom < robot.node("results").box.top


def test_injuries_make_way_for_the_ladder_and_are_still_named(app):
    table = Table("signal mirror", sets={ANA: FOUR_SETS}, injuries={BO: "cut sprain"}, seats=2)
    robot, _ = at(app, table, "human medium")
    tag = key(robot, Spot("injury", BO, "cut"))
    robot.press(pygame.K_RETURN)
    robot.wait_for_turn()
    assert robot.node(tag) is None
    assert "Injured: Cut and Sprain" in robot.node(("plate", BO)).control.tip

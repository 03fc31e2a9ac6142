"""Every screen in the smallest window, with the most seats and the longest names."""

import pytest

from game.review.methods import METHODS
from game.table import theme
from game.table.desktop.placement import SMALLEST_SIZE
from game.table.input.focus import reachable
from game.table.nodes import Control, Node, Pose
from game.table.theme import Layer
from game.table.widgets.panels import Label
from scenes.games.registry import GAME_UIS
from scenes.robot import Robot, StuckError
from tests.scenes.lessons.lesson_player import LESSONS, LessonPlayer
from tests.scenes.screen_visits import (
    MENU_ROUTES,
    WITH_SCENARIOS,
    a_drawing,
    a_review,
    after_a_game,
    an_out_alive_match,
    box_and_trial,
    card_editor,
    fullest_table,
    help_at_the_table,
    menu,
    phones_panel,
    pictures_and_quick_cards,
    scenarios,
)
from tests.scenes.text_faults import clipped, undersized

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def window_size():
    return SMALLEST_SIZE


def outside(robot):
    room = robot.window.current.stage.bounds.inflate(1, 1)
    return {node.key for _, node, control in reachable() if not (control.modal or room.contains(node.box))}


def is_covered(robot, key):
    try:
        robot.find(key)
    except StuckError:
        return True
    return False


def faults(robot):
    assert robot.window.frame.size == SMALLEST_SIZE
    usable = (node.key for _, node, control in reachable() if control.usable)
    return {
        *clipped(robot.window.current.stage.bounds),
        *(("too small", text) for text in undersized()),
        *(("outside the window", key) for key in outside(robot)),
        *(("covered", key) for key in usable if is_covered(robot, key)),
    }


def faults_along(app, walk):
    app.go_home()
    robot = Robot(app)
    return {(name, *fault) for name in walk for fault in faults(robot)}


@pytest.mark.parametrize("route", [*MENU_ROUTES, ("rules",)])
def test_the_menus_are_usable(app, route):
    assert faults_along(app, menu(app, route)) == set()


@pytest.mark.parametrize("walk", [fullest_table, help_at_the_table])
@pytest.mark.parametrize("game", GAME_UIS)
def test_the_fullest_table_is_usable(app, game, walk):
    assert faults_along(app, walk(app, game)) == set()


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_card_editor_is_usable(app, game):
    assert faults_along(app, card_editor(app, game)) == set()


@pytest.mark.parametrize("game", GAME_UIS)
def test_match_my_box_and_try_it_are_usable(app, game):
    assert faults_along(app, box_and_trial(app, game)) == set()


def test_the_drawing_pad_is_usable(app):
    assert faults_along(app, a_drawing(app)) == set()


def test_pictures_and_quick_cards_are_usable(app):
    assert faults_along(app, pictures_and_quick_cards(app)) == set()


def test_the_discards_and_the_standings_of_out_alive_are_usable(app):
    assert faults_along(app, an_out_alive_match(app)) == set()


def test_the_phones_panel_is_usable(app):
    assert faults_along(app, phones_panel(app)) == set()


@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_scenarios_are_usable(app, game):
    assert faults_along(app, scenarios(app, game)) == set()


def test_a_replay_the_saved_games_and_the_records_are_usable(app):
    assert faults_along(app, after_a_game(app)) == set()


@pytest.mark.parametrize("game", METHODS)
def test_a_review_is_usable(app, game):
    assert faults_along(app, a_review(app, game)) == set()


@pytest.mark.parametrize("key", LESSONS)
def test_no_control_of_a_lesson_is_outside_the_window(app, key):
    learner = LessonPlayer(app, LESSONS[key])
    assert {(point.title, node) for point in learner.notes() for node in outside(learner)} == set()


def test_each_kind_of_fault_is_found(app):
    def control(key, x, style=theme.BODY):
        return Node(key, Label((90, 30), key, style), Pose(x, 99), Layer.TABLE, Control(print))

    app.go_home()
    robot = Robot(app)
    small = theme.BODY._replace(size=theme.SMALLEST_TEXT - 1)
    robot.window.current.stage.show([control("edge", 30), control("under", 200), control("over", 200, small)])
    assert faults(robot) == {("outside the window", "edge"), ("covered", "under"), ("too small", "over")}

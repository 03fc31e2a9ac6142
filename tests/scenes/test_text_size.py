"""The largest text, in both fonts, with the longest names."""

import pytest

from game.host.games.registry import printed_cards
from game.rules import standard_rules
from game.storage.settings import load_settings
from game.table import theme
from game.table.nodes import Node, Pose
from game.table.paint.cards import CardFace, card_size
from game.table.theme import Layer
from game.table.widgets.panels import Label
from game.table.widgets.tooltip import explanation
from scenes.games.registry import GAME_UIS
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screen_visits import (
    LONG_NAME,
    MENU_ROUTES,
    WITH_SCENARIOS,
    a_drawing,
    after_a_game,
    card_editor,
    fullest_table,
    menu,
    scenarios,
)
from tests.scenes.screens import pixels, sit
from tests.scenes.text_faults import clipped, spoilt_by_growing, written


def spoilt_along(app, walk):
    return {(name, fault) for name in walk for fault in spoilt_by_growing(app.window.current)}


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("game", GAME_UIS)
def test_nothing_is_clipped_on_the_fullest_table_at_any_kind_of_decision(app, game):
    assert spoilt_along(app, fullest_table(app, game)) == set()


def test_nothing_is_clipped_round_the_drawing_pad(app):
    assert spoilt_along(app, a_drawing(app)) == set()


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("route", MENU_ROUTES)
def test_nothing_is_clipped_in_the_menus(app, route):
    assert spoilt_along(app, menu(app, route)) == set()


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_nothing_is_clipped_in_a_scenario(app, game):
    app.go_home()
    assert spoilt_along(app, scenarios(app, game)) == set()


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("game", ["ravine", "outlive", "survivor"])
def test_nothing_is_clipped_in_the_card_editor(app, game):
    """Larger text leaves fewer rows in view, and scrolling shows the rest."""
    assert {each for each in spoilt_along(app, card_editor(app, game)) if each[1][0] != "lost"} == set()


@pytest.mark.parametrize(
    ("label", "pose", "fault"),
    [
        (Label((60, 30), LONG_NAME, theme.BODY), Pose(99, 99), "cut"),
        (Label((90, 10), LONG_NAME, theme.BODY, wraps=True), Pose(99, 99), "overflows"),
        (Label((200, 30), LONG_NAME, theme.BODY), Pose(0, 99), "off the screen"),
    ],
)
def test_clipping_is_found(app, unpainted, label, pose, fault):
    app.go_home()
    stage = Robot(app).window.current.stage
    stage.show([Node("label", label, pose, Layer.TABLE)])
    assert {found for found, _ in clipped(stage.bounds)} == {fault}


@pytest.mark.usefixtures("unpainted")
def test_what_a_player_reads_grows_by_half(app):
    robot = sit(app, new_match("ravine", "human easy easy"))
    robot.make(robot.wait_for_turn()[0])
    robot.wait_for_turn()
    screen = robot.match_screen
    screen.flow.presenter.speech.say(1, "Stay close to the fire.")

    def sizes():
        screen.refresh()
        keys = ("log", 0), ("speech", 1, "Stay close to the fire.")
        (tip,) = explanation(robot.node(("mat", 1)), screen.stage.bounds, str, enlarge=False)
        return [written(node.picture)[0].style.size for node in (*map(robot.node, keys), tip)]

    usual = sizes()
    app.change(text_size=150)
    assert sizes() == [round(1.5 * size) for size in usual]
    assert written(robot.node("prompt-text").picture)[0].style.size >= 1.5 * theme.SMALL.size


@pytest.mark.parametrize("game", GAME_UIS)
def test_no_card_loses_words_to_larger_text(app, game):
    def faults():
        faces = [
            CardFace(card_size(146), card)
            for card in printed_cards(game, standard_rules(game).content).values()
        ]
        return {
            line.text
            for face in faces
            for line in written(face)
            if line.cut or line.box.bottom > face.size[1]
        }

    usual = faults()
    app.change(text_size=150, font="hyperlegible")
    assert faults() <= usual


def test_a_change_repaints_everything_at_once_and_is_remembered(app):
    app.go_home()
    robot = Robot(app)
    robot.click("credits")
    usual = pixels(robot)
    app.change(font="hyperlegible")
    robot.frames()
    assert pixels(robot) != usual
    assert load_settings()[0].font == "hyperlegible"


@pytest.mark.usefixtures("unpainted")
def test_nothing_is_clipped_in_a_replay_the_saved_games_or_the_records(app):
    assert spoilt_along(app, after_a_game(app)) == set()

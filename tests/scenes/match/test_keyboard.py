"""Where the focus goes. Whole games by keyboard are in `test_whole_games.py`."""

from dataclasses import replace

import pygame
import pytest

from game.host.log import Remark
from game.table.nodes import FocusPriority
from game.table.widgets.keyboard_wording import for_keyboard
from scenes.menus.setup import SetUp
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screens import sit, words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted", "no_mouse")


def focused(robot):
    focus = robot.window.current.stage.focus
    current = focus.current()
    return current[1] if focus.visible and current else None


@pytest.fixture
def discarding(app):
    """Out Alive, with a hand of cards to pick up."""
    robot = sit(app, new_match("out-alive", "human easy"), keyboard=True)
    while not any(move.source for move in robot.wait_for_turn()):
        robot.make(robot.wait_for_turn()[0])
    return robot


def pick_up(robot):
    move = next(move for move in robot.wait_for_turn() if move.source)
    source = robot.match_screen.flow.picker.places[move.source]
    robot.click(source)
    return source


def test_a_solo_game_is_played_from_the_title_with_the_focus_on_a_move_at_every_decision(app):
    app.go_home()
    robot = Robot(app, keyboard=True)
    robot.click(("game", "ravine"))
    robot.click("seed")
    robot.type("1")
    robot.click("start")
    while moves := robot.wait_for_turn():
        assert focused(robot).control.focus_priority
        robot.make(next((move for move in moves if move.primary), moves[0]))
    assert focused(robot).key[0] == "results"


def test_picking_up_goes_to_a_target_and_putting_down_comes_back(discarding):
    source = pick_up(discarding)
    picker = discarding.match_screen.flow.picker
    targets = {
        picker.places[move.target] for move in discarding.wait_for_turn() if move.source == picker.held
    }
    assert focused(discarding).key in targets
    discarding.press(pygame.K_ESCAPE)
    assert focused(discarding).key == source


@pytest.mark.parametrize(
    ("key", "modifiers", "only_moves", "only_usable"),
    [
        (pygame.K_m, 0, True, True),
        (pygame.K_TAB, 0, False, True),
        (pygame.K_TAB, pygame.KMOD_CTRL, False, False),
    ],
)
def test_each_way_of_stepping_takes_in_more(discarding, key, modifiers, only_moves, only_usable):
    controls = []
    for _ in range(25):
        discarding.press(key, modifiers)
        controls.append(focused(discarding).control)
    assert all(control.focus_priority > FocusPriority.NONE for control in controls) == only_moves
    assert all(control.usable for control in controls) == only_usable


def test_dialogs_take_the_focus_and_give_it_back(discarding):
    discarding.press(pygame.K_m)
    before = focused(discarding).key
    discarding.press(pygame.K_ESCAPE)
    assert focused(discarding).key == "resume"
    discarding.click("settings")
    discarding.click("settings-keys")
    assert "Next legal move" in words_on_screen()
    for key in ("settings-keys", "settings", before):
        discarding.press(pygame.K_ESCAPE)
        assert focused(discarding).key == key


def test_a_card_is_enlarged_when_asked_but_not_because_the_focus_landed_on_it(discarding):
    def enlarged():
        discarding.frames(30)
        return "zoom" in discarding.window.current.stage._tooltip

    assert focused(discarding).control.zoom
    assert not enlarged()
    discarding.press(pygame.K_i)
    assert enlarged()


def test_the_log_scrolls(app):
    app.change(text_size=150)
    robot = sit(app, new_match("ravine", "human easy easy"), keyboard=True)
    robot.wait_for_turn()
    for number in range(40):
        robot.match_screen.flow.host.playback.log.add(Remark(1, f"{number} sheep."))
    robot.press(pygame.K_l)
    latest = words_on_screen()
    robot.press(pygame.K_UP)
    assert words_on_screen() != latest
    robot.press(pygame.K_DOWN)
    assert words_on_screen() == latest


def test_spaces_that_began_by_skipping_do_not_make_the_next_move(app):
    app.change(speed=1.0)
    robot = sit(app, new_match("out-alive", "easy human"), keyboard=True)
    flow = robot.match_screen.flow
    robot.press(pygame.K_m)
    robot.window.current.stage.focus.key = None
    while not flow.picker.turn:
        robot.press(pygame.K_SPACE)
    robot.press(pygame.K_SPACE)
    assert (flow.decisions, flow.picker.held) == ([], None)
    robot.frames(100)
    robot.press(pygame.K_SPACE)
    assert flow.decisions


def test_asking_for_the_next_move_during_an_ai_turn_waits_for_one(app):
    app.change(speed=1.0)
    robot = sit(app, new_match("out-alive", "easy human"), keyboard=True)
    robot.press(pygame.K_m)
    assert focused(robot) is None
    robot.wait_for_turn()
    assert focused(robot).control.focus_priority


def test_prompts_and_tips_do_not_tell_a_keyboard_player_to_click(app):
    robot = sit(app, new_match("out-alive", "human easy"), keyboard=True)
    picker = robot.match_screen.flow.picker
    robot.wait_for_turn()
    picker.open(replace(picker.turn, decision=replace(picker.turn.decision, prompt="Click the deck.")))
    robot.press(pygame.K_m)
    assert robot.node("prompt-text").picture.text == "Select the deck."
    robot.post(pygame.MOUSEMOTION, pos=(5, 5))
    assert robot.node("prompt-text").picture.text == "Click the deck."
    app.window.go(lambda: SetUp(app, "ravine"))
    robot.frames()
    robot.tab_to(("colour", 0))
    robot.frames(60)
    assert "Select for the next colour" in words_on_screen()


@pytest.mark.parametrize(
    ("written", "retold"),
    [
        (
            "Drag it onto Bo, or click the one and then the other.",
            "Move it onto Bo: select the one and then the other.",
        ),
        ("Hover over a card, or right-click it, to read it.", "Move to a card and press I to read it."),
        ("A clicker and a dragon.", "A clicker and a dragon."),
    ],
)
def test_an_instruction_is_retold_for_the_keyboard(written, retold):
    assert for_keyboard(written) == retold

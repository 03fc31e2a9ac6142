import pygame
import pytest

from game.core.chance import LARGEST_SEED
from game.storage.saves.files import load
from game.storage.settings import load_settings
from scenes.menus.setup import SetUp
from scenes.robot import Robot

pytestmark = pytest.mark.usefixtures("unpainted")


def set_up(app, game):
    app.window.go(lambda: SetUp(app, game))
    return Robot(app)


def test_each_games_last_options_come_back_after_a_restart(app):
    controls = {
        "ravine": "five_hearts",
        "outlive": ("expansions", "relics"),
        "survivor": "riddle_seconds",
        "out-alive": "hand_limit",
    }
    chosen = {}
    for game, control in controls.items():
        robot = set_up(app, game)
        plan = app.window.current.plan
        robot.click(control)
        chosen[game] = plan.options
        assert plan.options != plan.rules.schema.options()
        robot.click("start")
    app.settings, _ = load_settings()
    assert {game: set_up(app, game).window.current.plan.options for game in controls} == chosen


def test_a_remembered_option_that_no_longer_fits_is_passed_over(app):
    app.change(last_options={"ravine": {"nights": 999, "five_hearts": True, "gone": 1}})
    plan = set_up(app, "ravine").window.current.plan
    assert plan.options == plan.rules.schema.options(five_hearts=True)


def test_the_largest_seed_can_be_typed_and_no_larger(app):
    robot = set_up(app, "out-alive")
    for seed, refusal in ((LARGEST_SEED + 1, f"The largest seed is {LARGEST_SEED}."), (LARGEST_SEED, None)):
        robot.click("seed")
        robot.type(str(seed))
        robot.frames()
        assert app.window.current.plan.refusal() == refusal
    robot.click("start")
    assert load(robot.match_screen.host.save_path).seed == LARGEST_SEED


@pytest.mark.parametrize("keyboard", [False, True])
def test_escape_closes_the_packs_dialog_and_changes_nothing(app, keyboard):
    set_up(app, "ravine")
    robot, screen = Robot(app, keyboard=keyboard), app.window.current
    robot.click("packs")
    robot.click(("pack", pack := screen.packs.offered[0]))
    robot.press(pygame.K_ESCAPE)
    assert (app.window.current, screen.overlay, screen.packs.chosen) == (screen, None, [pack])

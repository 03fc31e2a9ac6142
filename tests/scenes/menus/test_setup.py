from typing import get_args

import pygame
import pytest

from game.core.chance import LARGEST_SEED
from game.packs.folders import install_pack
from game.rules.outlive.options import Expansion
from game.storage.saves.files import load
from game.storage.settings import load_settings
from scenes.menus.setup import SetUp
from scenes.robot import Robot
from tests.packs.written import pack_file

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


def test_one_switch_turns_all_of_outlives_extras_on_and_off(app):
    robot = set_up(app, "outlive")
    plan, extras = app.window.current.plan, get_args(Expansion)

    def after(switch):
        robot.click(("expansions", switch))
        return {*filter(plan.options.includes, extras)}, robot.node(("expansions", "all")).picture.on

    assert after("all") == ({*extras}, True)
    assert after("relics") == ({*extras} - {"relics"}, False)
    assert after("relics") == ({*extras}, True)
    assert after("all") == (set(), False)


def test_ticked_packs_come_back_unless_their_file_has_gone(app):
    own = install_pack(pack_file("[forage.wood]\ncopies = 22"))
    robot = set_up(app, "ravine")
    shipped = app.window.current.packs.offered[-1]
    for key in ("packs", ("pack", shipped), ("pack", own)):
        robot.click(key)
    robot.press(pygame.K_ESCAPE)
    robot.click("start")
    app.settings, _ = load_settings()
    assert set_up(app, "ravine").window.current.packs.chosen == [shipped, own]
    own.unlink()
    assert set_up(app, "ravine").window.current.packs.chosen == [shipped]

import pygame
import pytest

from game.packs.folders import install_pack
from game.rules import standard_rules
from game.storage.saves.files import load
from scenes.menus.setup import SetUp
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.packs.written import pack_file
from tests.scenes.challenges.stored_results import store
from tests.scenes.screen_visits import WITH_SCENARIOS
from tests.scenes.screens import sit, words_on_screen
from tests.storage.matches import play_on

pytestmark = pytest.mark.usefixtures("unpainted")

FIRST, SECOND, THIRD, *_ = standard_rules("outlive").scenarios()
OWN_SCENARIO = """[scenario.mine]
name = "Mine"
story = "Once."
art = "outlive/cover"
changes = [{ type = "reach", steps = 1 }]
goals = [{ type = "win" }, { type = "points", least = 1 }, { type = "kills", least = 1 }]"""


def from_the_title(app, *keys, keyboard=False):
    app.go_home()
    robot = Robot(app, keyboard=keyboard)
    for key in keys:
        robot.click(key)
    return robot


@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_a_scenario_is_chosen_by_its_briefing_with_its_seats_and_is_remembered(app, game):
    key, briefing = [*standard_rules(game).scenarios().items()][1]
    robot = from_the_title(app, ("game", game), "add-seat", "scenario", ("scenario", key), keyboard=True)
    assert all(text in words_on_screen() for text in (briefing.story, *briefing.changes, *briefing.goals))
    robot.click("choose-scenario")
    robot.click("start")
    match = load(robot.match_screen.host.save_path)
    assert (match.options.scenario, len(match.seats)) == (key, briefing.seats)
    from_the_title(app, ("game", game))
    assert robot.node("scenario").picture.name == briefing.name
    from_the_title(app, ("game", game), "scenario", "no-scenario", "start")
    assert not robot.match_screen.host.options.scenario
    assert not robot.node("goals")


def test_the_goals_at_the_table_fold_and_end_as_the_stars_of_the_results(app):
    whole = play_on(new_match("outlive", "human", scenario=FIRST))
    robot, last = sit(app, whole.branch(len(whole.steps) - 1)), whole.steps[-1]
    robot.press(pygame.K_o)
    assert len(robot.node("goals").picture.met) == 3
    robot.press(pygame.K_o)
    assert [goal.text for goal in robot.node("goals").picture.goals] == [
        *whole.rules.scenarios()[FIRST].goals
    ]
    if not (host := robot.match_screen.host).outcome():
        host.play(last.seat, last.action)
    robot.wait_until(lambda: robot.node("code"))
    assert tuple(robot.node(("star", star)).picture.goal.met for star in range(3)) == whole.outcome().stars


def test_stars_add_up_over_a_persons_own_games_and_the_next_scenario_is_suggested(app):
    second = {"scenario": SECOND}
    store("outlive", options=second, stars=(False, True, False), name="Zoe", score=90)
    store("outlive", options=second, stars=(False, True, False), house_rules=True, score=80)
    store("outlive", options=second, stars=(False, False, True), won=False, score=41)
    store("outlive", options=second, stars=(True, False, False), score=35)
    robot = from_the_title(app, "challenges")
    tile = robot.node(("scenario", SECOND)).picture
    assert (tile.stars, tile.best) == ((True, False, True), "41")
    robot.press(pygame.K_RETURN)
    assert robot.match_screen.host.options.scenario == THIRD


def test_scenarios_and_escalation_stay_out_of_the_standard_records(app):
    store("outlive", options={"horde": "nightmare"}, won=False, score=20)
    store("outlive", options={"horde": "nightmare", "escalation": 2}, score=50)
    store("outlive", options={"horde": "nightmare", "scenario": FIRST}, score=60)
    store("outlive", options={"scenario": FIRST}, house_rules=True)
    robot = from_the_title(app, "records")
    assert "Won 0 of 1. Best score 20." in robot.node(("rung-story", "Nightmare Horde")).picture.text
    assert not robot.node(("standing", "With a pack"))
    robot.click("challenges")
    assert [robot.node(("rung", rung)).picture.beaten for rung in range(2, 6)] == [False, False, True, False]


def test_a_packs_scenario_is_offered_while_the_pack_is_ticked(app):
    pack = install_pack(pack_file(OWN_SCENARIO, "outlive"))
    robot = from_the_title(app, ("game", "outlive"), "packs", ("pack", pack))
    robot.press(pygame.K_ESCAPE)
    for key in ("scenario", "page", ("scenario", "mine"), "choose-scenario", "start"):
        robot.click(key)
    assert robot.match_screen.host.briefing.name == "Mine"
    from_the_title(app, "challenges", "page", ("scenario", "mine"))
    assert robot.match_screen.host.briefing.name == "Mine"
    pack.unlink()
    app.window.go(lambda: SetUp(app, "outlive"))
    Robot(app).click("start")
    assert robot.match_screen.host.briefing is None

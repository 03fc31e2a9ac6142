import pytest

from game.rules import GAMES
from game.storage.results import load_results
from game.storage.saves.files import load
from scenes.games.registry import GAME_UIS
from scenes.match.screen import open_lesson
from scenes.records.standings import standings
from scenes.replay.screen import ReplayScreen
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screens import sit, words_on_screen
from tests.storage.matches import played, record

pytestmark = pytest.mark.usefixtures("unpainted")


def choose(robot, button, answer):
    for key in ("pause-key", button, ("answer", answer)):
        robot.click(key)


@pytest.mark.parametrize("game", GAMES)
def test_conceding_shows_the_results_counts_as_a_loss_with_no_best_and_can_be_replayed(app, game):
    robot = sit(app, played(20, game), keyboard=game == "outlive")
    choose(robot, "concede", "Concede")
    assert "The game was given up before its end." in words_on_screen()
    assert not robot.node("next-challenge")
    [row] = standings(load_results().readable, "Ana", GAME_UIS[game].scoring).values()
    assert (row.played, row.wins, row.best) == (1, 0, None)
    robot.click(("results", "Replay"))
    assert isinstance(app.window.current, ReplayScreen)


def test_cancelling_changes_nothing(app):
    robot = sit(app, match := played(0, "out-alive"))
    choose(robot, "concede", "Cancel")
    assert robot.node("resume")
    assert (match.outcome(), load_results().readable) == (None, [])


@pytest.mark.parametrize("game", GAMES)
def test_restarting_is_a_loss_and_the_same_deal_is_practice(app, game):
    robot = sit(app, match := played(20, game))
    old = robot.match_screen.host.save_path
    choose(robot, "restart", "Same deal")
    again = load(robot.match_screen.host.save_path)
    assert (record(again)[-1][0], again.practice, again.conceded) == (record(match)[-1][0], True, False)
    assert len(again.steps) < 20 <= len(load(old).steps)
    choose(robot, "restart", "New deal")
    fresh = load(robot.match_screen.host.save_path)
    assert (fresh.seed != match.seed, fresh.practice) == (True, False)
    assert [result.conceded for result in load_results().readable] == [True]


def test_conceding_with_one_humans_hand_on_show_puts_it_away(app):
    robot = sit(app, new_match("out-alive", "human human"))
    robot.wait_for_turn()
    assert robot.match_screen.flow.hot_seat.viewer is not None
    choose(robot, "concede", "Concede")
    assert robot.node("results")
    assert robot.match_screen.flow.hot_seat.viewer is None


def test_a_lesson_restarts_with_its_notes(app):
    open_lesson(app, GAME_UIS["out-alive"].lessons[0])
    robot = Robot(app)
    first = robot.match_screen
    choose(robot, "restart", "Same deal")
    robot.wait_until(lambda: robot.match_screen.lesson_runner.reading)
    assert robot.match_screen is not first
    assert load_results().readable == []

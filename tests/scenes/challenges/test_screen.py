from datetime import date, timedelta

import pytest

from game.rules import GAMES
from game.setups.daily import daily
from game.setups.match_setup import MatchSetup
from game.storage.home import data_home
from game.storage.results import Notes, load_results, result_of
from game.storage.saves.files import load
from scenes.challenges.catalogue import ladder
from scenes.games.registry import GAME_UIS
from scenes.records.standings import category
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.challenges.stored_results import store
from tests.scenes.screens import sit, words_on_screen
from tests.storage.matches import play_on

pytestmark = pytest.mark.usefixtures("unpainted")


def challenges(app, game, *, keyboard=False):
    app.go_home()
    robot = Robot(app, keyboard=keyboard)
    robot.click("challenges")
    robot.click(("tab", game))
    return robot


def started(robot):
    return load(robot.match_screen.host.save_path)


@pytest.mark.parametrize("game", GAMES)
def test_the_days_challenge_is_the_same_whatever_was_played_or_chosen_before(app, game):
    (data_home() / "survivor-recent.json").write_text('{"format": 1, "faces": ["r01/team"]}')
    app.change(
        last_options={"outlive": {"confirm_turns": False}, "ravine": {"nights": 5}},
        last_packs={"ravine": ("long-winter.toml",)},
    )
    robot = challenges(app, game, keyboard=game == "ravine")
    robot.click("daily")
    match = started(robot)
    assert (MatchSetup.of(match), match.daily) == (daily(game, date.today()).setup, date.today())


def test_the_days_challenge_is_continued_then_shows_its_result_and_is_practice_after_that(app):
    for back in (2, 1):
        store("out-alive", daily=date.today() - timedelta(back))
    robot = challenges(app, "out-alive")
    assert "Streak: 2 days" in words_on_screen()
    robot.click("daily")
    first = robot.match_screen.host.save_path
    challenges(app, "out-alive").click("daily")
    assert robot.match_screen.host.save_path == first
    app.go_home()
    store("out-alive", daily=date.today())
    robot.frames()
    first.unlink()
    challenges(app, "out-alive")
    assert {"Won today, in 7 rounds", "Streak: 3 days"} <= {*words_on_screen().splitlines()}
    robot.click("daily")
    assert started(robot).practice


@pytest.mark.parametrize("game", GAMES)
def test_a_game_on_any_rung_counts_on_that_rung_alone(app, game):
    rungs = ladder(game)
    for rung in rungs:
        match = rung.challenge.start("Zoe", app.settings)
        match.conceded = True
        assert category(result_of(match, Notes({}, 0)), GAME_UIS[game].scoring) == rung.row
    assert len({rung.row for rung in rungs}) == len(rungs) >= 3


def test_one_click_starts_the_top_rung_for_the_last_player_with_their_preferences(app):
    store("ravine", name="Zoe")
    app.change(last_options={"outlive": {"confirm_turns": False, "expansions": ["relics"]}})
    robot = challenges(app, "outlive")
    robot.click(("rung", len(ladder("outlive")) - 1))
    match = started(robot)
    assert (match.seats[0].name, match.options.horde) == ("Zoe", "nightmare")
    assert (match.options.confirm_turns, match.options.expansions) == (False, ())


def test_the_suggestion_climbs_with_each_persons_wins_and_never_runs_out(app):
    def suggested():
        return challenges(app, "out-alive").node("next").picture.text

    assert suggested() == "Play Easy AI"
    store("out-alive", rival="hard", won=False)
    store("out-alive", rival="medium")
    assert suggested() == "Play Hard AI"
    store("out-alive", rival="hard")
    assert suggested() == f"Play {daily('out-alive', date.today()).theme.name}"
    store("out-alive", daily=date.today())
    assert suggested() == "Play Easy AI"
    store("out-alive", rival="easy")
    assert suggested() == "Play Hard AI"
    store("out-alive", name="Zoe", won=False)
    assert suggested() == "Play Easy AI"
    robot = Robot(app)
    robot.click("person")
    robot.click("next")
    assert [seat.kind for seat in started(robot).seats] == ["human", "hard", "hard"]


def test_the_results_suggest_the_next_challenge_after_a_win(app):
    matches = (play_on(new_match("ravine", "human easy easy", seed, nights=8)) for seed in range(20))
    match = next(each for each in matches if each.outcome().winners)
    robot, last = sit(app, match.branch(len(match.steps) - 1)), match.steps[-1]
    if not (host := robot.match_screen.host).outcome():
        host.play(last.seat, last.action)
    robot.wait_for_turn()  # Past the last Night card, which waits to be read.
    robot.wait_until(lambda: robot.node("code"))
    assert load_results().readable[0].players[0].won
    robot.click("next-challenge")
    assert (started(robot).options.nights, started(robot).practice) == (12, False)

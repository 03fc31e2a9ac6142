from datetime import UTC, datetime

import pytest

from game.rules.ravine.events import HeartsThrown
from game.storage.results import Player, Result, load_results
from scenes.games import LISTINGS
from scenes.records.standings import Standing, people, standings
from tests.scenes.finished import finished
from tests.scenes.sitting import sit, words_on_screen

LADDER = LISTINGS["outlive"].scoring.ladder


def result(won, score, rivals="easy", name="Ana", house_rules=False, **options):
    others = [Player("Bo", kind, not won, 0) for kind in rivals.split()]
    players = (Player(name, "human", won, score), *others)
    return Result(1, "outlive", datetime.now(UTC), options, house_rules, players, {})


def finish(app, game, practice=False):
    """The results screen, reached by the last decision of a game."""
    match = finished(game, but_for=1)
    match.practice = practice
    robot, last = sit(app, match), finished(game).steps[-1]
    if not match.outcome():
        robot.match_screen.host.play(last.seat, last.action)
        robot.match_screen.director.skip_to_end()
    robot.wait_until(lambda: robot.node("results"))
    return robot, match


def test_streaks_and_best_scores_are_kept_by_the_strongest_rival():
    games = [
        result(True, 30),
        result(True, 41),
        result(False, 9, "easy hard"),
        result(False, 20),
        result(True, 25),
    ]
    assert standings(games, "Ana", LADDER) == {
        "Easy AI": Standing(played=4, wins=3, streak=1, longest_streak=2, best=41),
        "Hard AI": Standing(played=1, wins=0, streak=0, longest_streak=0, best=9),
    }


def test_the_horde_friends_and_packs_each_have_rows_of_their_own():
    games = [
        result(True, 1, "horde", horde="nightmare"),
        result(True, 1, "horde"),
        result(True, 1, "human"),
        result(True, 1, "horde", house_rules=True, horde="hard"),
        result(True, 1, "hard", name="Cleo"),
    ]
    assert [*standings(games, "Ana", LADDER)] == [
        "Nightmare Horde",
        "Regular Horde",
        "People only",
        "With a pack",
    ]
    assert people(games) == ["Ana", "Bo", "Cleo"]


@pytest.mark.parametrize("game", LISTINGS)
def test_the_chart_has_a_line_for_each_player_and_the_result_is_kept(app, game):
    robot, match = finish(app, game)
    history, outcome = robot.node("chart").picture.history, match.outcome()
    assert len(history.periods) > 3
    assert [line[-1] for line in history.series] == [
        *LISTINGS[game].scoring.progress.measure(match.view(None))
    ]
    assert len(history.series) == len(outcome.scores)
    robot.click(("results", "Title screen"))
    (kept,) = load_results().readable
    assert [player.score for player in kept.players] == [score.total for score in outcome.scores]
    robot.click("records")
    assert robot.node(("tab", game)).picture.primary
    if game == "outlive":
        assert f"Won {int(kept.players[0].won)} of 1" in words_on_screen()
    else:
        assert (
            robot.node(("standing", "Easy AI" if game != "survivor" else "Random AI")).picture.cells[0] == "1"
        )


def test_rolls_are_tallied_beside_what_was_expected(app):
    robot, match = finish(app, "ravine")
    faces = [f for step in match.steps for e in step.events if isinstance(e, HeartsThrown) for f in e.faces]
    tally = ("Whole", faces.count(True), len(faces) / 2), ("Broken", faces.count(False), len(faces) / 2)
    assert robot.node("rolls").picture.faces == tally
    robot.click(("results", "Title screen"))
    robot.click("records")
    assert robot.node("rolls").picture.faces == tally


def test_a_lesson_or_a_game_from_a_replay_is_not_counted(app):
    robot, _ = finish(app, "out-alive", practice=True)
    robot.click(("results", "Replay"))
    assert robot.node("transport")
    assert load_results() == ([], 0)

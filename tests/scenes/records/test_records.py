from datetime import UTC, datetime

import pytest

from game.host.host import Host
from game.rules.ravine.events import HeartsThrown
from game.storage.results import Player, Result, load_results
from game.storage.saves.autosave import Autosave
from scenes.games.registry import GAME_UIS
from scenes.match.overlays.slide_show import SKIP
from scenes.records.charts import ScoreHistory
from scenes.records.recent import latest
from scenes.records.standings import Standing, people, standings
from tests.host.finished_matches import finished
from tests.scenes.screens import sit, words_on_screen

OUTLIVE = GAME_UIS["outlive"].scoring
LAST_POINTS = {
    "ravine": lambda match: [player.hearts for player in match.state.players],
    "outlive": lambda match: [score.total for score in match.outcome().scores],
    "survivor": lambda match: [len(stash) for stash in match.state.stashes[: len(match.seats)]],
    "out-alive": lambda match: [score.total for score in match.outcome().scores],
}


def result(won, score, rivals="easy", name="Ana", house_rules=False, length=0, **options):
    others = [Player("Bo", kind, not won, 0) for kind in rivals.split()]
    players = (Player(name, "human", won, score), *others)
    return Result(1, "outlive", datetime.now(UTC), options, house_rules, players, {}, length)


def finish(app, game, practice=False):
    """The results screen, reached by the last decision of a game."""
    match = finished(game, but_for=1)
    match.practice = practice
    robot, last = sit(app, match), finished(game).steps[-1]
    if not match.outcome():
        robot.match_screen.host.play(last.seat, last.action)
        robot.match_screen.flow.skip_to_end()
    robot.wait_until(lambda: robot.node("results") or robot.node(SKIP))
    if robot.node(SKIP):
        robot.click(SKIP)
    return robot, match


def test_streaks_and_best_scores_are_kept_by_the_strongest_rival():
    games = [
        result(True, 30),
        result(True, 41),
        result(False, 9, "easy hard"),
        result(False, 20),
        result(True, 25),
    ]
    assert standings(games, "Ana", OUTLIVE) == {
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
    assert [*standings(games, "Ana", OUTLIVE)] == [
        "Nightmare Horde",
        "Regular Horde",
        "People only",
        "With a pack",
    ]
    assert people(games) == ["Ana", "Bo", "Cleo"]


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_chart_has_a_line_for_each_player_and_the_result_is_kept(app, game):
    robot, match = finish(app, game)
    history, outcome = robot.node("chart").picture.history, match.outcome()
    assert len(history.periods) > 3
    assert [line[-1] for line in history.series] == LAST_POINTS[game](match)
    assert len({value for line in history.series for value in line}) > 2
    assert len(history.series) == len(outcome.scores)
    robot.click(("results", "Title screen"))
    (kept,) = load_results().readable
    assert [player.score for player in kept.players] == [score.total for score in outcome.scores]
    robot.click("records")
    assert robot.node(("tab", game)).picture.primary
    if game == "outlive":
        assert f"Won {int(kept.players[0].won)} of 1" in words_on_screen()
    else:
        row = {"ravine": "Normal", "survivor": "Random AI"}.get(game, "Easy AI")
        assert robot.node(("standing", row)).picture.cells[0] == "1"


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


def test_ravine_is_kept_by_its_length_and_a_race_by_its_quickest_win():
    parties = [result(True, 2, nights=16), result(True, 3, "hard", nights=16), result(False, 0, nights=5)]
    rows = standings(parties, "Ana", GAME_UIS["ravine"].scoring)
    assert {name: row.best for name, row in rows.items()} == {"Difficult": 3, "Other lengths": 0}
    races = [result(True, 5, length=14), result(False, 2, length=6), result(True, 5, length=11)]
    assert standings(races, "Ana", GAME_UIS["out-alive"].scoring)["Easy AI"].best == 11


def test_a_seat_that_changes_hands_before_the_end_earns_no_record(app):
    match, last = finished("out-alive", but_for=1), finished("out-alive").steps[-1]
    host = Host(match, app.ai_worker, Autosave(match))
    host.reseat(1, "hard")
    host.play(last.seat, last.action)
    host.close()
    assert host.outcome()
    assert load_results() == ([], 0)


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_chart_has_the_end_of_each_period_without_viewing_every_position(game, monkeypatch):
    match, progress = finished(game), GAME_UIS[game].scoring.progress
    view, viewed = match.rules.view, []
    last = {progress.period(each): each for each in (view(state, None) for state in match.states)}
    monkeypatch.setattr(match.rules, "view", lambda state, seat: viewed.append(state) or view(state, seat))
    history = ScoreHistory.of(progress, match)
    last.pop(0, None)
    assert history.periods == (0, *last)
    assert [*zip(*history.series, strict=True)][1:] == [tuple(progress.measure(v)) for v in last.values()]
    assert len(viewed) <= (len(last) + 3) * (len(match.states).bit_length() + 2) + len(match.steps) // 4


@pytest.mark.parametrize(
    ("game", "scores"),
    [("ravine", [6, 4, 4]), ("outlive", [5, 8]), ("survivor", [3, 3, 3, 3]), ("out-alive", [0, 0])],
)
def test_the_chart_starts_every_side_at_its_starting_score(game, scores):
    history = ScoreHistory.of(GAME_UIS[game].scoring.progress, finished(game))
    assert (history.periods[0], [line[0] for line in history.series]) == (0, scores)


def test_the_latest_games_are_one_persons_own_and_the_newest_first():
    results = [result(True, 9), result(True, 9, name="Zed"), result(False, 3, "hard easy")]
    assert [each[:2] for each in latest(results, "Ana", OUTLIVE)] == [
        (False, "Hard AI, 3 seats"),
        (True, "Easy AI, 2 seats"),
    ]

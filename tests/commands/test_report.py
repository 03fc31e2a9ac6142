import json

import pytest

from game.commands.report import summarise, wilson_interval
from game.commands.simulated_game import SimulatedGame
from game.core.outcome import Outcome, Score


def finished(entrants, winners, points, **kind_of_game) -> SimulatedGame:
    scores = tuple(Score((("Points", each),)) for each in points)
    return SimulatedGame(entrants, Outcome(winners, scores, **kind_of_game), 10, b"")


@pytest.mark.parametrize(
    ("rate", "games", "interval"),
    [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(rate, games, interval):
    assert wilson_interval(rate, games) == interval


def test_results_follow_a_seat_round_the_table_and_a_shared_win_is_a_fraction():
    trials = [
        finished((0, 1), (0,), (9, 1)),
        finished((1, 0), (0, 1), (5, 5)),
        SimulatedGame((0, 1), None, 7, b""),
    ]
    report = summarise(["hard", "easy"], trials, 1.0)
    assert (report.games, report.finished, report.decisions) == (3, 2, 27)
    assert [(seat.kind, seat.win_rate, seat.mean_score) for seat in report.seats] == [
        ("hard", 0.75, 7),
        ("easy", 0.25, 3),
    ]


def test_an_automaton_is_reported_under_its_name_like_a_seat():
    report = summarise(["hard"], [finished((0,), (1,), (3, 8), automata=("horde",))], 1.0)
    printed = json.loads(report.as_json())
    assert list(printed) == ["games", "finished", "decisions", "seconds", "digest", "seats", "horde"]
    assert printed["horde"] == {"kind": "horde", "win_rate": 1, "interval": [0.2065, 1], "mean_score": 8}
    assert "horde" in report.as_table()


def test_a_scenarios_report_says_how_often_each_star_was_earned():
    games = [finished((0,), (0,), (1,), stars=stars) for stars in ((True, False), (True, True))]
    report = summarise(["hard"], games, 1.0, ["Win.", "Build four rooms."])
    assert [(star["goal"], star["rate"]) for star in json.loads(report.as_json())["stars"]] == [
        ("Win.", 1),
        ("Build four rooms.", 0.5),
    ]
    assert "star 2     50.0%      9.4% to 90.5%   Build four rooms." in report.as_table()

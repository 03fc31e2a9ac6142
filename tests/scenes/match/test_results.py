from datetime import UTC, datetime

import pygame
import pytest

from game.storage.results import Player, Result
from scenes.games.registry import GAME_UIS
from scenes.records.personal_best import personal_bests
from tests.host.finished_matches import finished
from tests.scenes.screens import sit


def result(score, horde="hard", game="outlive"):
    players = Player("Ana", "human", True, score), Player("horde", "horde", False, 0)
    return Result(1, game, datetime.now(UTC), {"horde": horde}, False, players, {})


@pytest.mark.parametrize(
    ("earlier", "counts", "told"),
    [
        ([], True, "30, your first"),
        ([result(25), result(50, "regular"), result(60, game="ravine")], True, "30, beating 25"),
        ([result(41)], True, "41"),
        ([result(25)], False, "25"),
        ([], False, None),
    ],
)
def test_the_best_is_among_the_games_of_the_same_row(earlier, counts, told):
    line = personal_bests(result(30), earlier, GAME_UIS["outlive"].scoring, counts=counts)
    assert line == (f"Best score (Hard Horde): {told}" if told else "")


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("skipped", [False, True])
def test_the_score_is_counted_up_before_the_winner_the_seed_and_the_best_are_told(app, skipped):
    match, last = finished("outlive", but_for=1), finished("outlive").steps[-1]
    robot = sit(app, match)
    app.change(speed=4)
    robot.match_screen.host.play(last.seat, last.action)
    robot.match_screen.flow.skip_to_end()
    robot.wait_until(lambda: robot.node("results"))
    totals, scores = [], match.outcome().scores
    while robot.node("footnote") is None:
        assert robot.node(("fate", 0)).picture.text == ""
        totals.append(robot.node(("bar", 0)).picture.points)
        robot.press(pygame.K_ESCAPE) if skipped else robot.frames(3)
    assert totals[-1] == (0 if skipped else scores[0].total)
    assert "Rank: " in robot.node(("fate", 0)).picture.text
    assert robot.node("footnote").picture.text.endswith(f", your first  ·  Seed {match.seed}")

"""A match of several games: at the table, in a save, in the records and in a review."""

import pygame
import pytest

from game.core.match import Match
from game.core.seats import default_seats
from game.review.comparison import Comparison, hards_choice
from game.review.decisions import PastDecision
from game.rules.out_alive.actions import Discard, Ready, Signal
from game.rules.out_alive.state import GameResult, Options
from game.storage.results import result_of
from game.storage.saves.files import load, save
from scenes.games.out_alive.scoring import SCORING
from scenes.match.overlays.hand_over import CONFIRM
from scenes.records.charts import ScoreHistory
from scenes.records.standings import MATCH_PLAY, standings
from tests.ai.out_alive.positions import play_on
from tests.rules.out_alive.builder import ANA, BO, CLEO, FOUR_SETS, RULES, Table
from tests.scenes.games.out_alive.screens import at, played
from tests.scenes.screens import words_on_screen


def about_to_win(**more):
    return Table("signal mirror", sets={ANA: FOUR_SETS, BO: "stew lean-to"}, **more)


def signalled(app, table, kinds):
    robot, match = at(app, table, kinds)
    robot.wait_for_turn()
    robot.click(("prompt", "Signal the helicopter"))
    robot.wait_for_turn()
    return robot, match


@pytest.mark.parametrize("kinds", ["human medium medium", "human human medium"])
def test_the_standings_wait_for_one_press_and_then_the_next_game_is_dealt(app, kinds):
    robot, match = signalled(app, about_to_win(games=3, earlier=(GameResult((0, 4, 3), BO),)), kinds)
    totals = sorted((robot.node(("total", seat)) for seat in (ANA, BO, CLEO)), key=lambda node: node.pose.y)
    assert [(node.key[1], node.picture.text) for node in totals] == [(BO, "9"), (ANA, "7"), (CLEO, "3")]
    assert robot.node(CONFIRM) is None
    robot.press(pygame.K_RETURN)
    robot.wait_for_turn()
    assert (match.state.game, robot.node("standings"), set(played(match)[1:])) == (3, None, {Ready()})
    assert "Game 3 of 3, round 1" in words_on_screen()


def test_the_last_game_ends_in_the_result_of_the_whole_match(app):
    signalled(app, about_to_win(games=2, earlier=(GameResult((1, 4, 3), BO),)), "human medium medium")
    assert "After 2 games, Bo wins by 1 point." in words_on_screen()


def test_a_match_is_saved_between_games_and_recorded_as_one_result(tmp_path):
    match = Match.start(RULES, Options(games=2), default_seats(["human", "easy"]), 1)
    save(play_on(match, lambda state: state.between_games), tmp_path / "match.json")
    match = play_on(load(tmp_path / "match.json"))
    history = ScoreHistory.of(SCORING.progress_of(match), match)
    assert history.periods == (0, 1, 2)
    assert [line[-1] for line in history.series] == [score.total for score in match.outcome().scores]
    rows = standings([result_of(match, SCORING.notes(match))], "Ana", SCORING)
    assert [(name, row.played, row.best) for name, row in rows.items()] == [(MATCH_PLAY, 1, None)]


def test_a_review_judges_a_decision_by_its_own_game():
    def cost(table):
        decision = PastDecision(0, table.view(ANA), table.actions(), Discard("signal"))
        advice = hards_choice(RULES, ANA, decision)
        assert advice.action == Signal("signal")
        return Comparison(RULES, ANA, decision, advice).trial()

    assert cost(about_to_win(games=3)) == cost(about_to_win()) > 10

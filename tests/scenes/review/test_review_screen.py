import multiprocessing
import time

import pygame
import pytest

from game.ai.policy import Choice
from game.commands.autoplay import autoplay
from game.review.analysis import Cost, Verdict
from game.review.decisions import history_of
from game.review.job import ReviewJob
from game.review.methods import METHODS
from game.review.report import worded
from game.storage.saves.files import load
from game.storage.saves.library import latest_unfinished
from game.storage.saves.save_file import STEP_LIMIT
from scenes.review import session
from scenes.review.controls import PLAY_ON
from scenes.review.notes import NOTE
from tests.host.finished_matches import finished
from tests.host.hosting import new_match
from tests.review.reviewing import verdict_on, with_a_blunder
from tests.scenes.review.jobs import instant_job
from tests.scenes.screens import sit, words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def reviewing(app, monkeypatch, game, **how):
    match, position = with_a_blunder(game)
    monkeypatch.setattr(session, "ReviewJob", instant_job(position))
    robot = sit(app, match, **how)
    robot.click("review")
    robot.frames()
    return robot, match, position


@pytest.fixture
def jobs(monkeypatch):
    """Every job that is started. Each runs until the test ends it."""
    started = []

    class HeldJob:
        running, percent, review, failure, cancelled = True, 0, None, None, False

        def __init__(self, match, seat):
            self.match, self.seat = match, seat
            started.append(self)

        def cancel(self):
            self.cancelled = True

        def find_nothing(self):
            self.running = False
            self.review = worded(history_of(self.match, self.seat), Verdict([], 9, 7, 0, 0), self.match.seats)

    monkeypatch.setattr(session, "ReviewJob", HeldJob)
    return started


@pytest.mark.parametrize("game", METHODS)
def test_a_finding_is_shown_on_the_board_and_can_be_played_again(app, monkeypatch, game):
    robot, match, position = reviewing(app, monkeypatch, game)
    screen, view = robot.window.current, match.rules.view(match.states[position], 0)
    finding = screen.session.finding
    assert screen.player.context(screen.stage.bounds).view == view
    for words in (finding.played.label, finding.advised.label, finding.reason, finding.estimate):
        assert words in words_on_screen()
    ring = robot.node(("advised", "ring", 0))
    assert not robot.node(NOTE).box.colliderect(ring.box)
    robot.click(PLAY_ON)
    moves = robot.wait_for_turn()
    assert robot.match_screen.host.view(0) == view
    assert {finding.played.action, finding.advised.action} <= {move.action for move in moves}
    app.go_home()
    robot.frames()
    assert load(latest_unfinished().path).practice


def test_playing_on_asks_the_reviewed_human_first_when_several_could_act(app, jobs):
    match = new_match("ravine", "human human human")
    while len(waiting := match.to_act()) < 2 or len(match.actions(waiting[-1])) < 2:
        autoplay(match, 1)
    position, seat = len(match.steps), waiting[-1]
    played, *_, advised = match.actions(seat)
    match.play(seat, played)
    autoplay(match, STEP_LIMIT, "easy")
    robot = sit(app, match)
    robot.window.current.player.look_from(seat)
    robot.frames()
    robot.click("review")
    verdict = Verdict([Cost(position, Choice(advised), 9, 1, 50, 0)], 9, 8, 0, 0)
    jobs[0].running, jobs[0].review = False, worded(history_of(match, seat), verdict, match.seats)
    robot.frames()
    robot.click(PLAY_ON)
    robot.wait_for_turn()
    assert robot.match_screen.flow.hot_seat.near == seat != waiting[0]
    assert len(robot.match_screen.host.history) == position


@pytest.mark.usefixtures("no_mouse")
def test_it_works_by_keyboard(app, monkeypatch):
    robot, _, position = reviewing(app, monkeypatch, "out-alive", keyboard=True)
    robot.press(pygame.K_n)
    assert not robot.node(NOTE)
    robot.click("note-toggle")
    assert robot.node(NOTE)
    robot.press(pygame.K_p)
    assert len(robot.match_screen.host.history) == position


def test_the_results_open_a_review_that_shows_progress_and_can_be_cancelled(app, jobs):
    match = finished("out-alive")
    robot = sit(app, match.branch(len(match.steps) - 1))
    while moves := robot.wait_for_turn():
        robot.make(next(move for move in moves if move.action == match.steps[-1].action))
    robot.wait_until(lambda: robot.node(("results", "Review")))
    robot.click(("results", "Review"))
    jobs[0].percent = 40
    robot.frames()
    assert "Reviewing Ana’s game: 40%" in words_on_screen()
    robot.press(pygame.K_ESCAPE)
    assert jobs[0].cancelled
    robot.click((NOTE, "Start again"))
    robot.click("leave")
    assert jobs[1].cancelled


def test_each_human_is_reviewed_once_and_a_clean_game_is_called_one(app, jobs):
    match = new_match("out-alive", "human easy human")
    autoplay(match, STEP_LIMIT, "easy")
    robot = sit(app, match)
    robot.click("review")
    jobs[0].find_nothing()
    robot.frames()
    assert "Hard agrees with 7 of your 9 decisions. None of the rest" in words_on_screen()
    assert not robot.node(PLAY_ON)
    robot.click("human")
    assert "Reviewing Cleo’s game" in words_on_screen()
    robot.click("replay")
    robot.click("review")
    assert [job.seat for job in jobs] == [0, 2]
    assert "No costly decision found" in words_on_screen()


def test_a_failure_is_told_and_logged(app, jobs, home):
    robot = sit(app, finished("out-alive"))
    robot.click("review")
    jobs[0].running, jobs[0].failure = False, "the details"
    robot.frames()
    assert "The review met an error" in words_on_screen()
    assert "the details" in (home / "errors.log").read_text()


def test_survivors_replay_says_why_it_has_no_review(app):
    assert "Survivor has no review" in sit(app, finished("survivor")).node("review").control.refusal


def test_the_real_process_gives_the_same_verdict_and_a_cancelled_one_ends():
    match, position = with_a_blunder("out-alive")
    match.steps[: position - 4] = [
        type(step)(step.seat, step.action, step.events, False) for step in match.steps[: position - 4]
    ]
    cancelled, job = ReviewJob(finished("outlive"), 0), ReviewJob(match, 0)
    cancelled.cancel()
    expected = verdict_on(history_of(match, 0))
    while job.running or cancelled.running:
        time.sleep(0.02)
    assert (job.failure, job.percent, job.review.verdict) == (None, 100, expected)
    assert (cancelled.review, cancelled.failure) == (None, None)
    assert not [each for each in multiprocessing.active_children() if each.name == "review"]

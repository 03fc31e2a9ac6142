"""Try it, through the real screens."""

import multiprocessing
import time

import pygame
import pytest

from tests.scenes.editor.editing import BEAR, at_the_tools, made_up_games
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def trying(app, damage=1, **options):
    player = at_the_tools(app, "ravine", **options)
    app.edit_sessions["ravine"].draft.set((*BEAR, "damage"), damage)
    player.click(("tool", "Try it"))
    player.rest()
    return player


def test_a_trial_ends_with_its_charts_and_verdict_and_another_table_can_be_tried(app, monkeypatch):
    monkeypatch.setattr("game.trial.job.from_another_process", made_up_games)
    player = trying(app, keyboard=True)
    player.wait_for_trial()
    assert "Much harder to win, and games are longer" in words_on_screen()
    assert [sum(side) for side in player.node("trial-wins").picture.wins] == [100, 34]
    player.tab_to("trial-seats")
    player.press(pygame.K_RIGHT)
    assert "0 of 200 games" in words_on_screen()
    player.wait_for_trial()
    assert [(plan.seats, len(trial.pairs)) for plan, trial in app.trials.items()] == [(4, 200), (5, 200)]


def test_games_show_as_they_finish_and_stop_and_leaving_end_the_process(app):
    def wait_until(done):
        while not done():
            player.window.step(0.1)
            time.sleep(0.01)

    player = trying(app)
    dialog = player.window.current.overlay
    wait_until(lambda: (chart := player.node("trial-wins")) and chart.picture.wins[1])
    player.click("trial-run")
    wait_until(lambda: not dialog.trial.running)
    played = dialog.trial.pairs
    assert "Carry on" in words_on_screen()
    player.click("trial-run")
    player.press(pygame.K_ESCAPE)
    wait_until(lambda: not dialog.trial.running)
    assert dialog.trial.pairs[: len(played)] == played
    assert not [each for each in multiprocessing.active_children() if each.name == "trial"]


def test_a_pack_with_a_problem_is_not_played(app):
    trying(app, damage="lots").wait_for_trial()
    assert "1 problem to put right first" in words_on_screen()
    assert not app.trials


def test_a_failure_in_the_process_is_shown_and_logged(app, home, monkeypatch):
    def dying(*_):
        raise EOFError

    monkeypatch.setattr("game.trial.job.from_another_process", dying)
    trying(app).wait_for_trial()
    assert "The AI could not play these cards." in words_on_screen()
    assert "EOFError" in (home / "errors.log").read_text()

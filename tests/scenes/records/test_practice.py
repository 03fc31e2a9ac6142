"""Games that stay out of the records, and files that are not the player's own."""

import pygame
import pytest
from inline_worker import InlineWorker

from game.host.host import Host
from game.storage.results import load_results
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load, save
from game.storage.saves.library import saved_games
from scenes.games.registry import GAME_UIS
from scenes.match.screen import open_match
from scenes.robot import Robot
from tests.host.finished_matches import finished
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def hosting(match, path=None):
    return Host(match, InlineWorker(), Autosave(match, path))


def finish(host):
    for step in finished(host.key).steps[len(host.history) :]:
        host.play(step.seat, step.action)
    host.flush()


def test_a_result_is_final_and_what_follows_an_undo_is_practice(monkeypatch):
    match = finished("outlive", but_for=1)
    host = hosting(match)
    finish(host)
    first = load_results()
    monkeypatch.setattr(type(match), "undo_refusal", lambda match, seat: None)
    host.undo(0)
    host.flush()
    assert load_results() == first
    finish(host)
    host.close()
    assert (load_results(), len(first.readable), load(host.save_path).practice) == (first, 1, True)


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_seat_that_changed_hands_is_still_practice_after_continue(game):
    host = hosting(finished(game, but_for=1))
    host.reseat(len(host.seats) - 1, "hard")
    host.close()
    host = hosting(load(host.save_path), host.save_path)
    host.reseat(0, "human")
    finish(host)
    host.close()
    assert load_results() == ([], 0)


def test_a_change_of_seats_that_is_put_back_at_once_is_forgiven():
    host = hosting(finished("out-alive", but_for=1))
    for kind in ("hard", "human"):
        host.reseat(0, kind)
    finish(host)
    host.close()
    assert len(load_results().readable) == 1


@pytest.mark.parametrize("but_for", [0, 9])
def test_a_dropped_save_is_copied_and_never_counts(app, tmp_path, but_for):
    save(finished("out-alive", but_for), theirs := tmp_path / "friend.json")
    before = theirs.read_bytes()
    app.go_home()
    robot = Robot(app)
    robot.post(pygame.DROPFILE, file=str(theirs))
    robot.frames(2)
    assert "your own copy of friend.json" in words_on_screen()
    if but_for:
        finish(robot.match_screen.host)
    [copy] = saved_games()
    assert (copy.finished, load_results()) == (True, ([], 0))
    assert ([*tmp_path.iterdir()], theirs.read_bytes()) == ([theirs], before)
    assert Host(load(copy.path), app.ai_worker, None).rematch().practice


def test_an_opened_file_is_saved_in_place_says_so_and_never_counts(app, tmp_path):
    save(finished("out-alive", but_for=9), path := tmp_path / "friend.json")
    open_match(app, load(path), path)
    robot = Robot(app)
    assert f"saved to {path}" in words_on_screen()
    finish(robot.match_screen.host)
    assert load(path).outcome()
    assert (load_results(), [*saved_games()]) == (([], 0), [])

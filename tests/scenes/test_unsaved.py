"""What the player is told and offered while the data folder fails."""

import time

import pygame
import pytest
from disk_faults import FAULTS

from game.storage.results import load_results
from game.storage.saves.files import load, save
from game.storage.settings import load_settings
from scenes import launch
from scenes.games.registry import GAME_UIS
from scenes.games.survivor.recent_cards import recent_faces
from scenes.match.screen import MatchScreen
from scenes.menus.title import Title
from tests.host.finished_matches import TABLES, finished
from tests.host.hosting import new_match
from tests.scenes.match.test_safeguards import PATIENCE, midway
from tests.scenes.screens import sit, words_on_screen
from tests.storage.matches import played

pytestmark = pytest.mark.usefixtures("unpainted")


def until(robot, done):
    """Retries go by the real clock."""
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        robot.frames()


def close_window(robot):
    robot.post(pygame.QUIT)
    robot.frames()


def move(robot):
    robot.make(robot.wait_for_turn()[0])


@pytest.fixture
def table(app):
    return sit(app, new_match("ravine", "human human human"))


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_move_made_while_the_folder_was_read_only_is_saved_on_quitting(app, home, game):
    match = midway(game, TABLES[game], 0)
    robot = sit(app, match)
    host, before = robot.match_screen.host, len(match.steps)
    with FAULTS["read-only"](home):
        host.play(0, host.actions(0)[0])
        assert (len(load(host.save_path).steps), host.saved) == (before, False)
    close_window(robot)
    assert (app.window.open, load(host.save_path).steps) == (False, match.steps)


def test_a_failure_shows_for_as_long_as_it_lasts_and_play_goes_on(table, home):
    with FAULTS["full"](home):
        move(table)
        until(table, lambda: table.node("not-saved"))
        move(table)
        table.press(pygame.K_ESCAPE)
        assert "could not save the game: no space left on device" in words_on_screen()
        assert "is saved" not in words_on_screen()
    until(table, lambda: not table.node("not-saved"))
    assert "The game is saved." in words_on_screen()


@pytest.mark.parametrize("way_out", ["quit", "leave", "close", "drop"])
def test_every_way_out_waits_for_the_save(app, table, home, tmp_path, way_out):
    screen = table.match_screen
    save(played(3), tmp_path / "other.json")
    with FAULTS["locked"](home):
        move(table)
        if way_out == "close":
            close_window(table)
        elif way_out == "drop":
            table.post(pygame.DROPFILE, file=str(tmp_path / "other.json"))
            table.frames()
        else:
            table.click("pause-key")
            table.click(way_out)
        table.click(("unsaved", "Retry"))
        assert "still fails" in words_on_screen()
        assert (app.window.open, app.window.current) == (True, screen)
    until(table, lambda: not app.window.open or app.window.current is not screen)
    assert load(screen.host.save_path).steps == screen.host.history != []


def test_the_player_may_stay_or_save_elsewhere_and_leave(app, table, home, tmp_path):
    host = table.match_screen.host
    with FAULTS["full"](home):
        move(table)
        close_window(table)
        table.press(pygame.K_ESCAPE)
        move(table)
        close_window(table)
        table.click(("unsaved", "Save elsewhere"))
        for folder, outcome in ((home, "could not be written"), (tmp_path / "stick", "is saved as")):
            table.press(pygame.K_a, pygame.KMOD_CTRL)
            table.type(str(folder))
            table.press(pygame.K_RETURN)
            assert outcome in words_on_screen()
        assert app.window.open
        table.click(("unsaved", "Leave anyway"))
    [copy] = (tmp_path / "stick").iterdir()
    assert (app.window.open, load(copy).steps) == (False, host.history)


def test_finishing_with_an_unsaved_result_offers_the_choice(app, home):
    match, last = finished("out-alive", but_for=1), finished("out-alive").steps[-1]
    with FAULTS["read-only"](home):
        robot = sit(app, match)
        if not match.outcome():
            robot.match_screen.host.play(last.seat, last.action)
            robot.match_screen.flow.skip_to_end()
        until(robot, lambda: robot.node(("unsaved", "Save elsewhere")))
        assert "its result" in words_on_screen()
    until(robot, lambda: not robot.node("unsaved"))
    assert robot.node("results")
    assert len(load_results().readable) == 1


def test_a_folder_that_was_deleted_since_the_last_move_is_made_again(app, table, home):
    app.change(text_size=110)
    move(table)
    with FAULTS["deleted"](home):
        close_window(table)
    assert load(table.match_screen.host.save_path).steps
    assert (app.window.open, load_settings()[0].text_size) == (False, 110)


def test_settings_and_recent_cards_stay_owed_after_the_match_is_left(app, home):
    match = finished("survivor", but_for=20)
    robot = sit(app, match)
    (home / "survivor-recent.json").mkdir()
    app.go_home()
    robot.frames()
    assert isinstance(app.window.current, Title)
    with FAULTS["full"](home):
        app.change(effects_volume=1)
        app.change(ambience_volume=2)
        robot.click("quit")
        assert "the cards played lately and your settings" in words_on_screen()
    (home / "survivor-recent.json").rmdir()
    until(robot, lambda: not app.window.open)
    settings, _ = load_settings()
    assert (settings.effects_volume, settings.ambience_volume) == (1, 2)
    assert set(recent_faces()) == set(match.view(None).seen) != set()


def test_an_error_while_the_folder_is_full_puts_the_game_elsewhere(home, tmp_path, monkeypatch):
    dialogs = []
    monkeypatch.setattr(MatchScreen, "update", lambda screen, seconds: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: dialogs.append(message))
    monkeypatch.setattr(launch, "rescue_folder", lambda: tmp_path)
    with FAULTS["full"](home):
        launch.show_match(new_match("ravine", "human human human"))
    [copy] = tmp_path.iterdir()
    assert f"could not be saved in the usual place. It is in {copy}" in dialogs[0]

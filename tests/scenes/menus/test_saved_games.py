import pygame
import pytest

from game.core.errors import BadInputError
from game.storage.saves import library
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load
from game.storage.settings import Settings, load_settings, save_settings
from scenes.games.registry import GAME_UIS
from scenes.match.flow.match_flow import MatchFlow
from scenes.replay.screen import ReplayScreen
from scenes.robot import Robot
from tests.host.finished_matches import finished
from tests.host.hosting import new_match
from tests.scenes.screens import sit, words_on_screen
from tests.secrecy.leaks import catches
from tests.storage.matches import autosaved, edit, played


def browse(app):
    app.go_home()
    robot = Robot(app)
    robot.click("saved games")
    return robot


def test_each_game_in_progress_is_listed_with_a_picture_and_opens(app):
    for seed in (1, 2):
        sit(app, new_match("out-alive", "human easy", seed)).wait_for_turn()
    robot = browse(app)
    first, second = (robot.node(("save-picture", index)).picture.jpeg for index in (0, 1))
    assert first != second
    robot.click(("save", 1))
    assert load(robot.match_screen.host.save_path).seed == 1


def table_left_as_it_was(patch):
    patch.setattr(MatchFlow, "clear_table", lambda flow: None)


@catches(table_left_as_it_was)
def test_a_thumbnail_shows_no_hand_when_two_humans_play(app):
    match = new_match("out-alive", "human human")
    twin = match.branch(0)
    twin.states[0] = match.state.copy()
    twin.state.hands.reverse()
    for each in (match, twin):
        robot = sit(app, each)
        robot.wait_for_turn()
        assert robot.match_screen.flow.hot_seat.viewer is not None
    robot = browse(app)
    assert robot.node(("save-picture", 0)).picture == robot.node(("save-picture", 1)).picture


def test_a_finished_game_is_listed_apart_and_opens_as_a_replay(app):
    autosaved(finished("out-alive"))
    robot = browse(app)
    assert not robot.node(("save", 0))
    robot.click(("tab", "Finished"))
    robot.click(("save", 0))
    assert isinstance(app.window.current, ReplayScreen)


def test_deleting_asks_first_and_removes_that_game_alone(app):
    paths = [autosaved(new_match("out-alive", "human easy", seed)).path for seed in range(9)]
    robot = browse(app)
    robot.click("older")
    for answer, left in (("keep", 9), ("delete", 8)):
        robot.click(("delete", 0))
        robot.click(answer)
        assert sum(path.exists() for path in paths) == left
    assert robot.node(("save", 7))
    assert not robot.node("older")


def test_a_damaged_save_or_picture_is_listed_and_left_as_it_is(app):
    library.thumbnail(autosaved(new_match("out-alive", "human easy")).path).write_bytes(b"not a picture")
    damaged = autosaved(new_match("out-alive", "human easy")).path
    damaged.write_text("{")
    robot = browse(app)
    assert "Cannot be opened" in words_on_screen()
    robot.click(("save", 0))
    assert "is damaged" in app.notices[0]
    robot.press(pygame.K_RETURN)
    assert damaged.read_text() == "{"


def test_a_game_that_another_copy_has_open_is_not_deleted_and_goes_on_in_a_copy(app, unpainted):
    match = new_match("out-alive", "human easy")
    elsewhere = Autosave(match, autosaved(match).path)
    robot = browse(app)
    robot.click(("delete", 0))
    robot.click("delete")
    assert "could not be deleted: it is open in another window" in words_on_screen()
    robot.click("notice-ok")
    robot.click(("save", 0))
    assert "goes on as a copy" in words_on_screen()
    assert robot.match_screen.host.save_path != elsewhere.path
    elsewhere.close()


def test_a_change_of_setting_keeps_what_another_copy_changed(app):
    save_settings(Settings(effects_volume=10), ["effects_volume"])
    app.change(ambience_volume=20)
    assert load_settings()[0] == Settings(effects_volume=10, ambience_volume=20)


def test_a_new_game_is_listed_under_the_names_at_its_table(app):
    seats = sit(app, new_match("survivor", "human easy easy easy")).match_screen.host.seats
    browse(app)
    assert library.latest_unfinished().seats == seats


def test_a_game_keeps_the_name_that_it_is_given(app, unpainted):
    path = autosaved(new_match("out-alive", "human easy")).path
    robot = browse(app)
    for name, key in (("Sunday 李", pygame.K_RETURN), ("Monday", pygame.K_ESCAPE)):
        robot.click(("rename", 0))
        robot.type(name)
        robot.press(key)
        assert robot.node(("save-game", 0)).picture.text == "Sunday 李"
    robot.click(("save", 0))
    robot.make(robot.wait_for_turn()[0])
    assert (load(path).name, bool(load(path).steps)) == ("Sunday 李", True)


def test_naming_a_save_that_was_tampered_with_does_not_make_it_sound():
    path = autosaved(played(5)).path
    edit(path, lambda file: file.update(seed=2))
    library.rename(path, "Mine")
    with pytest.raises(BadInputError, match="damaged"):
        load(path)


@pytest.mark.parametrize(
    ("game", "level"),
    [("ravine", "Normal"), ("outlive", "Regular Horde"), ("survivor", "Random AI"), ("out-alive", "Easy AI")],
)
def test_the_list_shows_the_level_and_the_score(app, unpainted, game, level):
    match = finished(game, but_for=3)
    autosaved(match)
    points = GAME_UIS[game].scoring.progress.measure(match.view(None))
    text = browse(app).node(("save-score", 0)).picture.text
    assert text.startswith(level)
    assert text.endswith("–".join(map(str, points)))

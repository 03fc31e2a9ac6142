from datetime import UTC, datetime

import pygame
import pytest

from game.commands import status
from game.rules import standard_rules
from game.storage.home import data_home
from game.storage.results import Player, Result
from game.storage.saves.files import load
from game.storage.saves.library import latest_unfinished
from game.storage.settings import load_settings
from scenes import launch
from scenes.games.registry import GAME_UIS
from scenes.match.screen import MatchScreen
from scenes.menus.match_plan import Plan
from scenes.menus.setup import SetUp
from scenes.menus.title import Title
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screens import sit, words_on_screen


@pytest.fixture
def title(app):
    app.go_home()
    return Robot(app)


@pytest.fixture
def set_up(title):
    title.click(("game", "ravine"))
    return title


def leave_for_the_title(robot):
    robot.click("pause-key")
    robot.click("leave")


def test_start_works_at_once_with_one_human_and_three_ai(set_up):
    set_up.click("start")
    assert [seat.kind for seat in set_up.match_screen.host.seats] == ["human", "medium", "medium", "medium"]


def test_seats_options_and_seed_reach_the_match(set_up):
    for key in ("add-seat", ("remove", 1), (("kind", 1), -1), (("kind", 1), -1), ("colour", 0)):
        set_up.click(key)
    for key in (("nights", "Difficult"), ("nights", 1), "five_hearts", "seed"):
        set_up.click(key)
    set_up.type("77")
    set_up.click("start")
    leave_for_the_title(set_up)
    match = load(latest_unfinished().path)
    assert [(seat.name, seat.kind) for seat in match.seats[:2]] == [("Ana", "human"), ("Cleo", "human")]
    assert (len(match.seats), match.seats[0].colour) == (4, "blue")
    assert (match.options.nights, match.options.five_hearts, match.seed) == (17, True, 77)


@pytest.mark.parametrize(
    "name", ["Zoë Ångström-Núñez", "<b>&amp;{seat 1}%s", "W" * 20, "山田\u3000太郎", "अनु 👨\u200d🔬"]
)
def test_a_name_shows_as_typed_and_survives_a_save(set_up, name):
    set_up.click(("name", 0))
    set_up.type(name)
    set_up.click("start")
    set_up.wait_for_turn()
    set_up.press(pygame.K_SPACE)
    set_up.wait_for_turn()
    screen = set_up.match_screen
    assert any(line.text.startswith(f"{name} crawls") for line in screen.flow.on_screen.log())
    leave_for_the_title(set_up)
    assert load(latest_unfinished().path).seats[0].name == name


def test_hotkeys_stay_quiet_while_a_name_is_typed(set_up):
    set_up.click(("name", 0))
    set_up.press(pygame.K_RETURN)
    assert isinstance(set_up.window.scene, SetUp)
    set_up.press(pygame.K_RETURN)
    assert isinstance(set_up.window.scene, MatchScreen)


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        (("name", 1), " ", "Seat 2 needs a name."),
        (("name", 1), "Ana", "Two seats are called Ana."),
        ("seed", "x7", "The seed must be a whole number"),
    ],
)
def test_start_is_refused_with_the_reason(set_up, key, typed, reason):
    set_up.click(key)
    set_up.type(typed)
    set_up.click("start")
    assert isinstance(set_up.window.scene, SetUp)
    assert reason in words_on_screen()


def test_the_last_seats_that_a_game_needs_cannot_be_removed(set_up):
    set_up.click(("remove", 3))
    set_up.click(("remove", 2))
    assert len(set_up.window.scene.plan.seats) == 3
    assert set_up.node(("remove", 2)).control.refusal == "Ravine needs at least 3 seats."


def test_keyboard_alone_reaches_a_table(title):
    for key in (pygame.K_TAB, pygame.K_UP, pygame.K_RETURN):
        title.press(key)
    assert title.window.scene.stage.focus.key == "start"
    title.press(pygame.K_SPACE)
    assert isinstance(title.window.scene, MatchScreen)


def test_continue_is_offered_only_with_a_game_in_progress_and_restores_it(app, title):
    assert title.node("continue") is None
    match = new_match("ravine", "human medium medium")
    robot = sit(app, match)
    robot.make(robot.wait_for_turn()[0])
    robot.wait_for_turn()
    leave_for_the_title(robot)
    robot.click("continue")
    assert robot.match_screen.host.view(0) == match.view(0)


def test_a_save_that_cannot_be_continued_gives_a_message(app):
    robot = sit(app, new_match("ravine", "human human human"))
    leave_for_the_title(robot)
    latest_unfinished().path.write_text("{")
    robot.click("continue")
    assert "cannot be opened" in words_on_screen()
    robot.click("notice-ok")
    assert isinstance(robot.window.scene, Title)
    assert "cannot be continued" not in words_on_screen()


def test_credits_name_the_art_and_say_that_this_is_unofficial(title):
    title.click("credits")
    assert all(words in words_on_screen() for words in ("OpenMoji", "CC BY-SA 4.0", "unofficial", "Cinzel"))
    title.press(pygame.K_ESCAPE)
    assert isinstance(title.window.scene, Title)


def test_speed_and_fullscreen_are_remembered(app):
    robot = sit(app, new_match("ravine", "human human human"))
    robot.click("pause-key")
    robot.click("settings")
    robot.click(("speed", 1))
    robot.press(pygame.K_F11)
    assert load_settings() == (app.settings, None)
    assert (app.settings.speed, app.settings.fullscreen) == (0.6, True)


def test_an_unexpected_error_keeps_the_autosave_writes_a_log_and_shows_a_dialog(monkeypatch):
    def fail(screen, seconds):
        raise RuntimeError("the rope snapped")

    dialogs = []
    monkeypatch.setattr(MatchScreen, "update", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: dialogs.append(message))
    assert launch.show_match(new_match("ravine", "human human human")) == status.CHECK_FAILED
    assert "the rope snapped" in (data_home() / "errors.log").read_text()
    assert str(data_home() / "errors.log") in dialogs[0]
    assert f"saved in {latest_unfinished().path}" in dialogs[0]


def test_a_volume_follows_the_pointer_and_the_arrow_keys(app, title, unpainted):
    title.click("settings")
    title.drag("effects_volume", "text_size")
    assert app.settings.effects_volume == 0
    Robot(app, keyboard=True).tab_to("effects_volume")
    for key in (pygame.K_LEFT, pygame.K_RIGHT):
        title.press(key)
    assert load_settings()[0].effects_volume == 10


def ended(game, *players):
    seated = tuple(Player(*player.split(), False, 0) for player in players)
    return Result(1, game, datetime.now(UTC), {}, False, seated, {})


@pytest.mark.parametrize(
    ("game", "results", "seats"),
    [
        ("ravine", [ended("ravine", "Zed hard", "Bo human", "Ana human")], "Zed:hard Bo:human Ana:human"),
        ("outlive", [ended("outlive", "Zed human", "horde horde"), ended("outlive", "Bo easy")], "Zed:human"),
        ("out-alive", [ended("ravine", "Zed easy", "Bo human")], "Bo:human Ana:medium Cleo:medium"),
        ("out-alive", [ended("out-alive", "Zed human")], "Ana:human Bo:medium Cleo:medium"),
    ],
)
def test_set_up_brings_back_the_last_players(game, results, seats):
    plan = Plan(standard_rules(game), GAME_UIS[game].options)
    plan.seat_as_before(results)
    assert " ".join(f"{seat.name}:{seat.kind}" for seat in plan.start().seats) == seats


@pytest.mark.usefixtures("unpainted")
def test_the_records_lead_to_set_up_and_that_to_the_rules_and_the_lesson(app):
    app.go_home()
    robot = Robot(app)
    for key in ("records", ("tab", "out-alive"), "play", "rules"):
        robot.click(key)
    assert robot.window.current.overlay.book_state.game == "out-alive"
    for key in ("book-close", "lesson"):
        robot.click(key)
    assert (robot.match_screen.host.key, robot.match_screen.lesson_runner.guiding) == ("out-alive", True)

"""What must hold at every game's table, whatever the disk, the window and the other seats do."""

import multiprocessing
import threading
from random import Random

import pygame
import pytest
from inline_worker import InlineWorker

from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.host.host import Host
from game.rules import GAMES
from game.rules.ravine.actions import Agree, Ask, Decline
from game.storage.home import HOME_VARIABLE
from game.storage.saves import autosave
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load
from game.table.input.focus import reachable
from game.table.paint.picture import PictureCache
from game.table.theme import BASE_SIZE
from scenes.games.registry import GAME_UIS
from scenes.offscreen import offscreen
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.rules.ravine.builder import ANA, BO, Table
from tests.scenes.games.ravine.screens import at, make
from tests.scenes.screens import sit

PATIENCE = 60
each_game = pytest.mark.parametrize("game", GAME_UIS)


def midway(game, kinds, decisions):
    """At a decision of seat 0's, with no clock running."""
    match = new_match(game, kinds)
    autoplay(match, decisions, "random")
    while tuple(match.to_act()) != (0,):
        autoplay(match, 1, "random")
    return match


def test_no_decision_is_made_until_the_one_before_is_on_the_disk(monkeypatch):
    match, disk, write = new_match("ravine", "human easy easy"), threading.Event(), autosave.write_atomically
    monkeypatch.setattr(autosave, "write_atomically", lambda *each: disk.wait(PATIENCE) and write(*each))
    host = Host(match, InlineWorker(), Autosave(match))
    assert host.advance()
    assert host.ai_to_act() is not None
    assert not host.advance()
    threading.Timer(0.05, disk.set).start()
    host.play(0, host.actions(0)[0])
    assert load(host.save_path).steps
    host.close()


@pytest.mark.parametrize("way_out", ["undo", "leave"])
def test_a_reply_that_comes_after_an_undo_or_leaving_is_dropped(app, unpainted, monkeypatch, way_out):
    robot, match = at(app, Table(hands={ANA: "wood", BO: "stone"}).prepare(), "human human human")
    make(robot, Ask("stone", BO))
    with monkeypatch.context() as patch:
        patch.setattr(app.ai_worker, "poll", lambda: None)
        robot.match_screen.flow.reseat(BO, "medium")
        robot.frames(3)
    assert app.ai_worker.busy
    if way_out == "undo":
        robot.match_screen.flow.undo()
    else:
        app.go_home()
    robot.frames(3)
    assert way_out == "undo" or not app.ai_worker.busy
    assert not any(isinstance(step.action, Agree | Decline) for step in match.steps)


def test_quitting_while_the_ai_thinks_leaves_no_process(unpainted):
    others = set(multiprocessing.active_children())
    with offscreen() as app:
        sit(app, new_match("ravine", "hard hard hard"))
        [worker] = set(multiprocessing.active_children()) - others
        assert app.ai_worker.busy
    assert not worker.is_alive()


def test_the_title_screen_keeps_neither_the_worker_nor_the_pictures_of_the_last_match():
    others = set(multiprocessing.active_children())
    with offscreen() as app:
        robot = sit(app, new_match("outlive", "human"))
        [worker] = set(multiprocessing.active_children()) - others
        picture = robot.node("undo").picture
        assert picture in app.window.picture_cache
        app.go_home()
        robot.frames()
        assert not worker.is_alive()
        assert picture not in app.window.picture_cache


@each_game
def test_every_seat_of_a_full_table_of_humans_gets_to_play(app, unpainted, game):
    seats, chance = GAMES[game].seat_counts[-1], Chance.seeded(1)
    match = new_match(game, "human " * seats)
    robot = sit(app, match)
    is_transient = robot.match_screen.host.game.is_transient
    while len({step.seat for step in match.steps if not is_transient(step)}) < seats:
        moves = robot.wait_for_turn(lambda: robot.race(chance))
        assert moves, "the game ended first"
        robot.make_any(moves, chance)


@each_game
def test_no_control_is_clipped_at_any_size_up_to_4k(app, unpainted, game):
    robot = sit(app, midway(game, "human" + " random" * (GAMES[game].seat_counts[-1] - 1), 30))
    screen, random = robot.match_screen, Random(game)
    for _ in range(50):
        width, height = random.randint(BASE_SIZE[0], 3840), random.randint(BASE_SIZE[1], 2160)
        frame = pygame.Surface((width, height), 0, 8)
        screen.stage.fit(frame, PictureCache(min(width / BASE_SIZE[0], height / BASE_SIZE[1]), 0))
        screen.refresh()
        room = screen.stage.bounds.inflate(1, 1)
        assert not [
            node.key for _, node, control in reachable() if control.usable and not room.contains(node.box)
        ]


def test_a_game_is_kept_and_continued_in_a_folder_with_spaces_and_cjk(app, home, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(home / "mes données 游戏"))
    app.change(text_size=110)
    match = midway("out-alive", "human random", 4)
    sit(app, match)
    app.go_home()
    robot = Robot(app)
    robot.click("continue")
    assert (robot.match_screen.host.history, app.notices) == (match.steps, [])
    assert robot.match_screen.host.save_path.with_suffix(".jpg").is_relative_to(home / "mes données 游戏")

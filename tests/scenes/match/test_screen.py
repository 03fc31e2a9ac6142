"""The parts of the match screen that all games share, shown with Ravine."""

import pygame
import pytest
from msgspec.structs import replace

from game.commands.autoplay import autoplay
from game.host.games.ravine import spots
from game.rules.ravine.actions import Agree, Ask, Decline, Give
from game.storage.saves import library
from game.table.input.focus import reachable
from scenes.screenshot import capture
from tests.host.hosting import new_match
from tests.rules.ravine.builder import ANA, BO, CLEO, Table
from tests.scenes.games.ravine.screens import at, make
from tests.scenes.screens import pixels, sit, words_on_screen


def test_undo_takes_back_a_gift_and_its_line_in_the_log(app):
    robot, match = at(app, Table(hands={ANA: "wood"}).prepare(), "human human human")
    before = match.view(ANA)
    make(robot, Give("wood", BO))
    assert "Ana gives Wood to Bo." in words_on_screen()
    robot.press(pygame.K_z)
    assert match.view(ANA) == before
    assert "Ana gives Wood to Bo." not in words_on_screen()


def test_undo_stops_at_a_reveal_and_says_why(app):
    match = new_match("ravine", "human human human")
    robot = sit(app, match)
    robot.make(robot.wait_for_turn()[0])
    robot.click("undo")
    assert len(match.steps) == 1
    assert robot.node("undo").control.refusal == "Undo stops here: the hearts were thrown."


def test_pause_stops_the_ai_and_any_seat_can_change_hands(app):
    match = new_match("ravine", "human human human")
    robot = sit(app, match)
    robot.press(pygame.K_ESCAPE)
    robot.click((("kind", BO), 1))
    robot.frames(20)
    assert (match.seats[BO].kind, match.steps) == ("easy", [])
    robot.click("resume")
    robot.wait_for_turn()
    assert [(step.seat, step.by_human) for step in match.steps] == [(BO, False)]


def test_an_ai_thought_that_a_human_overtakes_is_dropped(app):
    robot, match = at(app, Table(hands={ANA: "wood", BO: "stone"}).prepare(), "human human human")
    make(robot, Give("wood", CLEO))
    robot.match_screen.flow.reseat(BO, "medium")
    robot.match_screen.flow.undo()
    robot.frames()
    make(robot, Ask("stone", BO))
    assert match.steps[1].action in (Agree(), Decline())


def test_a_run_of_clicks_does_not_press_the_next_button_to_appear(app):
    match = new_match("ravine", "human human human")
    robot = sit(app, match)
    robot.click(("prompt", "Next player"))
    point = robot.find(("prompt", "Throw"))
    robot.match_screen.flow.reseat(CLEO, "easy")
    robot.match_screen.flow.reseat(ANA, "easy")
    for _ in range(30):
        robot.button(pygame.MOUSEBUTTONDOWN, point)
        robot.button(pygame.MOUSEBUTTONUP, point)
    assert robot.node(("prompt", "Throw"))
    assert not any(step.by_human for step in match.steps)


def test_escape_abandons_a_drag(app):
    robot, match = at(app, Table(hands={ANA: "wood grub"}).prepare(), "human human human")
    places = robot.match_screen.flow.picker.places
    fire = robot.find(places[spots.Recipe("fire")])
    robot.button(pygame.MOUSEBUTTONDOWN, robot.find(places[spots.Held(ANA, "grub")]))
    robot.move_to(fire)
    robot.press(pygame.K_ESCAPE)
    robot.button(pygame.MOUSEBUTTONUP, fire)
    assert match.steps == []


def test_any_waiting_human_can_go_first(app):
    match = new_match("ravine", "human human human")
    robot = sit(app, match)
    robot.click(("prompt", "Next player"))
    robot.make(robot.wait_for_turn()[0])
    assert [step.seat for step in match.steps] == [BO]


def test_the_screen_goes_to_the_human_who_is_asked_and_then_back(app):
    robot, _ = at(app, Table(hands={CLEO: "wood"}).prepare(), "human human human")
    hot_seat = robot.match_screen.flow.hot_seat
    make(robot, Ask("wood", CLEO))
    assert (hot_seat.near, robot.node("hand-over-confirm")) == (CLEO, None)
    make(robot, Agree())
    assert hot_seat.near == ANA


def test_a_click_skips_an_animation_and_changes_nothing(app):
    app.settings = replace(app.settings, speed=1)
    match = new_match("ravine", "human human human")
    robot = sit(app, match)
    robot.press(pygame.K_SPACE)
    robot.frames(5)
    thrown, flow = match.view(ANA), robot.match_screen.flow
    assert flow.playing
    robot.click(("deck", "forage", 0))
    assert (flow.playing, match.view(ANA)) == (False, thrown)


def test_a_dead_player_may_skip_to_the_end(app):
    app.settings = replace(app.settings, speed=0.001)
    robot, match = at(app, Table((0, 6, 6)).prepare(), "human rest rest", wait=False)  # So no revival.
    robot.click(("prompt", "Skip to the end"))
    robot.wait_until(lambda: robot.node(("results", "Play again")))
    assert match.outcome() is not None


def test_the_open_log_scrolls_back_to_the_first_line(app):
    match = new_match("ravine", "human medium medium")
    autoplay(match, 60)
    robot = sit(app, match)
    robot.press(pygame.K_l)
    assert "crawls from the wreck" not in words_on_screen()
    robot.move_to(robot.find("log"))
    for _ in range(80):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=1, precise_y=1))
    robot.frames()
    assert "crawls from the wreck" in words_on_screen()


def test_a_still_table_stops_drawing(app):
    robot = sit(app, new_match("ravine", "human human human"))
    stage = robot.window.current.stage
    stage.advance(0.1)
    assert stage.draw()
    for _ in range(120):
        robot.window.step(0.1)
    stage.advance(0.1)
    assert (stage.draw(), robot.window.current.working) == ([], False)


@pytest.mark.parametrize("size", [(1280, 1024), (2560, 1080)])
def test_every_control_stays_on_screen_and_on_target_after_a_resize(app, size):
    match = new_match("ravine", "human " * 6)
    robot = sit(app, match)
    app.window.native.size = size
    robot.frames(15)
    bounds = robot.window.current.stage.bounds
    assert app.window.frame.size == size
    assert [node.key for _, node, _ in reachable() if not bounds.contains(node.box)] == []
    robot.click(("prompt", "Throw"))
    assert len(match.steps) == 1


def test_repainting_only_what_changed_gives_the_same_pixels_as_repainting_all(app):
    app.settings = replace(app.settings, speed=8)
    robot = sit(app, new_match("ravine", "human medium medium"))
    for _ in range(4):
        robot.make(robot.wait_for_turn()[-1 if robot.node(("prompt", "Throw")) else 0])
    robot.wait_for_turn()
    patched = pixels(robot)
    robot.window.current.stage.fit(robot.window.frame, robot.window.picture_cache)
    assert pixels(robot) == patched


def test_screenshot_writes_the_size_asked_for_and_leaves_the_match_alone(tmp_path):
    match = new_match("ravine", "medium medium medium")
    autoplay(match, 12)
    capture(match, (1600, 900), tmp_path / "table.png")
    assert (pygame.image.load(tmp_path / "table.png").size, len(match.steps)) == ((1600, 900), 12)
    assert library.latest_unfinished() is None


def test_a_human_who_leaves_does_not_get_to_see_the_other_humans_hand(app):
    robot = sit(app, new_match("out-alive", "human human easy"))
    robot.wait_for_turn()
    flow = robot.match_screen.flow
    leaver = flow.hot_seat.viewer
    robot.press(pygame.K_ESCAPE)
    for _ in ("easy", "medium"):
        robot.click(("kind", leaver))
        assert flow.context(robot.match_screen.stage.bounds).view.hand == ()
    robot.click("resume")
    robot.click("hand-over-confirm")
    assert flow.hot_seat.viewer == 1 - leaver

import pygame
import pytest
from pygame import Event

from scenes.reference.book import SEARCH
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.scenes.screens import sit, words_on_screen


@pytest.fixture
def robot(app):
    app.go_home()
    robot = Robot(app)
    robot.press(pygame.K_F1)
    return robot


def book_state(robot):
    return robot.window.scene.overlay.book_state


def type_keys(robot, text):
    """As SDL gives them when all fall in one frame: with text only if text input was already on."""
    for letter in text:
        robot.send(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter)
        if robot.window._typing:
            robot.send(pygame.TEXTINPUT, text=letter)
        robot.send(pygame.KEYUP, key=ord(letter), mod=0)
    robot.frames()


def wheel(robot, notches):
    pygame.event.post(Event(pygame.MOUSEWHEEL, y=int(notches), precise_y=notches))
    robot.frames()


def test_the_keyboard_alone_searches_reads_a_card_and_leaves(robot):
    type_keys(robot, "wolv")
    assert robot.node(("entry", "night.wolves"))
    assert not robot.node(("entry", "forage.wood"))
    robot.press(pygame.K_RETURN)
    assert book_state(robot).entry.card.title == "Wolverine"
    robot.press(pygame.K_PAGEDOWN)
    assert "1 copy" in words_on_screen()
    robot.press(pygame.K_ESCAPE)
    assert robot.window.scene.stage.focus.key == ("entry", "night.wolves")
    type_keys(robot, "zebra")
    assert "Nothing found" in words_on_screen()
    robot.press(pygame.K_F1)
    assert robot.window.scene.overlay is None


def test_the_wheel_turns_pages_even_over_a_card_and_only_those_in_sight_are_shown(robot):
    robot.click("book-cards")
    robot.move_to(robot.find(("entry", "forage.wood")))
    wheel(robot, -0.5)
    assert robot.node(("entry", "forage.wood"))
    assert not robot.node(("entry", "forage.moose"))
    wheel(robot, -0.5)
    assert not robot.node(("entry", "forage.wood"))
    robot.click(("entry", "forage.moose"))
    robot.click("book-back")
    assert robot.node(("entry", "forage.moose"))


def test_filters_combine_and_the_title_screen_allows_spoilers(robot):
    robot.click("book-cards")
    robot.click(("group", "Uh-Ohs"))
    robot.click(("source", "house"))
    assert [entry.card.title for entry in book_state(robot).found()] == ["Stiff Cap", "Jitter Cap"]
    robot.click(("book", "survivor"))
    robot.click(("group", "Riddle"))
    robot.click(("entry", "riddle.r01"))
    assert "Two trees" not in words_on_screen()
    robot.click("spoilers")
    assert "Two trees" in words_on_screen()


def test_in_a_match_it_opens_at_the_phase_and_keeps_its_secrets_and_the_keys(app):
    robot = sit(app, new_match("survivor", "human easy easy easy"))
    robot.press(pygame.K_F1)
    assert book_state(robot).chapter == "tribes"
    assert not robot.node(("book", "ravine"))
    robot.click("book-cards")
    robot.click("spoilers")
    assert not book_state(robot).catalogue.spoilers
    steps = len(robot.match_screen.flow.decisions)
    type_keys(robot, "rice")
    assert (book_state(robot).query, robot.window.scene.stage.focus.key) == ("rice", SEARCH)
    robot.press(pygame.K_ESCAPE)
    assert robot.match_screen.overlay is None
    assert len(robot.match_screen.flow.decisions) == steps

"""Quick cards at the big screen."""

from types import SimpleNamespace

import pygame
import pytest

from scenes.editor.quick.dialog import AUTHOR
from scenes.editor.quick.entry import QUICK_CARDS
from scenes.phones.entry import PHONES
from scenes.phones.panel import DONE
from tests.phones.fake_phones import FakePhone
from tests.scenes.editor.own_cards import at_set_up, enter
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def quick_cards_in_play(robot):
    robot.click("start")
    content = robot.match_screen.host.content
    return [content.cards(kind)[key] for key, kind in content.quick_cards.items()]


@pytest.mark.usefixtures("no_mouse")
def test_cards_are_typed_one_after_another_and_are_in_the_next_game(app):
    robot = at_set_up(app, keyboard=True)
    robot.click(QUICK_CARDS)
    enter(robot, "Who snores?", "Grandpa", "Who purrs?", "Biscuit")
    robot.click(("quick-kind", "sos"))
    enter(robot, "camper van")
    assert "3 new cards" in words_on_screen()
    robot.press(pygame.K_ESCAPE)
    robot.frames(70)
    assert "Quick cards: 3" in words_on_screen()
    first, second, word = quick_cards_in_play(robot)
    assert (first.team.answer, second.team.answer, word.team[0]) == ("Grandpa", "Biscuit", "camper-van")
    assert first.author == robot.match_screen.host.seats[0].name


def test_the_next_writer_does_not_see_the_last_ones_words(app):
    robot = at_set_up(app)
    robot.click(QUICK_CARDS)
    enter(robot, "Who snores?", "Uncle Tom")
    assert "Uncle Tom" in words_on_screen()
    robot.click(AUTHOR)
    enter(robot, "Zed")
    assert "Uncle Tom" not in words_on_screen()


def test_leaving_adds_a_finished_card_and_warns_once_of_an_unfinished_one(app):
    robot = at_set_up(app)
    robot.click(QUICK_CARDS)
    enter(robot, "Who snores?")
    robot.type("Grandpa")
    robot.click(("quick-kind", "neighbor"))
    robot.type("Which?")
    robot.click("editor-done")
    assert "“Answer a” is empty. Press Done again" in words_on_screen()
    robot.click("editor-done")
    assert [card.team.answer for card in quick_cards_in_play(robot)] == ["Grandpa"]


def test_of_a_guests_card_the_big_screen_shows_only_a_count(app):
    robot = at_set_up(app)
    robot.click(PHONES)
    phone = FakePhone(
        SimpleNamespace(room=app.phones.room, settle=robot.frames), key=app.phones.room.admission.key
    )
    phone.send("take-seat", seat=1, name="Zed")
    phone.send("add-card", kind="sos", texts=["llama"])
    shown = words_on_screen()
    for key in (DONE, QUICK_CARDS, "editor-done", "packs"):
        robot.click(key)
        shown += words_on_screen()
    assert all(text in shown for text in ("So far: 1.", "1 from phones", "Adds 1 quick card"))
    assert "llama" not in shown.lower()
    robot.press(pygame.K_ESCAPE)
    assert [card.author for card in quick_cards_in_play(robot)] == ["Zed"]


def test_the_other_games_have_none(app):
    assert at_set_up(app, "ravine").node(QUICK_CARDS) is None

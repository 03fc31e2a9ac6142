"""The real page in Chromium, against the real window."""

from collections import Counter

import pygame
import pytest

from game.core.chance import Chance
from game.rules.survivor.actions import Guess
from game.storage.saves.files import load
from scenes.match.overlays.hand_over import CONFIRM
from scenes.match.screen import open_match
from scenes.menus.setup import SetUp
from scenes.phones.entry import PHONES
from scenes.phones.panel import DONE
from scenes.robot import Robot
from tests.host.hosting import new_match, play_some
from tests.rules.survivor.builder import RIDDLE
from tests.scenes.games.survivor.screens import after_drawing
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")
TABLES = {
    "ravine": "human easy easy",
    "outlive": "human",
    "survivor": "human easy easy easy",
    "out-alive": "human easy",
}
TIMES_BY_PAGE = 2
MARKUP = "<img src=x><b>Z</b>"


def with_phones(app, match):
    app.phones.open()
    open_match(app, match)
    return Robot(app)


def test_a_guest_scans_names_and_sits_at_set_up_and_is_dealt_in(app, new_phone):
    app.window.go(lambda: SetUp(app, "out-alive"))
    robot = Robot(app)
    assert app.phones.room is None
    robot.click(PHONES)
    phone = new_phone()
    phone.button("Seat 1")
    assert phone.serious_faults() == []
    phone.join(1, MARKUP)
    phone.sees("The game starts from the big screen")
    assert MARKUP in words_on_screen()
    robot.click(DONE)
    robot.click("start")
    phone.until("document.querySelector('#play .card')")
    phone.tap("Table")
    assert robot.match_screen.host.game.on_phones == {1}
    assert MARKUP in phone.page.inner_text("header")
    assert phone.page.locator("b, img[src=x]").count() == 0


def test_a_guest_who_types_the_code_is_let_in_from_the_big_screen(app, new_phone):
    robot = with_phones(app, new_match("ravine", "human human easy"))
    phone = new_phone(f"http://{app.phones.room.server.endpoint}/")
    for code, answer in (("AAAA", "not the room code"), (app.phones.room.admission.code, "must let you in")):
        phone.page.get_by_label("Room code").fill(code)
        phone.tap("Join")
        phone.sees(answer)
    robot.click("phone-request")
    robot.click((("guest", 0), "Allow"))
    phone.join(0, "Zed")


@pytest.mark.parametrize("game", TABLES)
def test_every_kind_of_decision_is_made_by_keyboard_and_names_to_the_end_of_a_game(app, new_phone, game):
    """To keep this quick, a kind of decision that the page has made twice is made through the connection."""
    match, chance = new_match(game, TABLES[game], seed=3), Chance.seeded(1)
    robot = with_phones(app, match)
    flow, made, audited = robot.match_screen.flow, Counter(), set()
    phone, connection = new_phone(size=(320, 568)).join(0, "Zed"), flow.connections[0]
    while True:
        robot.wait_until(lambda: flow.finished or flow.awaiting_click or connection.decision())
        if flow.finished:
            break
        assert (flow.on_screen.seat, robot.node(CONFIRM)) == (None, None)
        decision = connection.decision()
        kind = "continue" if flow.awaiting_click else type(match.state.pending[0])
        made[kind] += 1
        if made[kind] > TIMES_BY_PAGE:
            flow.presenter.hurry()
            play_some(connection, chance)
            robot.frames()
            continue
        phone.until_asked(decision and decision.prompt)
        shape, too_wide = phone.page.evaluate(_SHAPE)
        assert not too_wide, phone.prompt
        if shape not in audited:
            audited.add(shape)
            assert phone.serious_faults() == []
        phone.play_by_keyboard(chance)
    phone.sees("You: ")


_SHAPE = """() => [
    ['input', '.paper', '#moves .card']
        .map(each => !!document.querySelector(`#play ${each}`)).join(),
    document.documentElement.scrollWidth > 320,
]"""


def test_a_phone_and_a_human_at_the_screen_play_together_behind_a_hand_over(app, new_phone):
    match = new_match("out-alive", "human human", seed=11)
    robot = with_phones(app, match)
    first = match.to_act()[0]
    phone, chance = new_phone().join(first, "Zed"), Chance.seeded(1)
    assert robot.match_screen.flow.on_screen.seat is None
    while match.to_act()[0] == first:
        phone.until(lambda: phone.asked)
        phone.play_by_keyboard(chance)
    robot.wait_until(lambda: robot.node(CONFIRM))
    assert robot.wait_for_turn()
    assert robot.match_screen.flow.on_screen.seat == 1 - first


def test_a_double_tap_makes_one_move(app, new_phone):
    match = new_match("outlive", "human")
    with_phones(app, match)
    phone = new_phone(quick=False).join(0, "Zed")
    phone.until(lambda: phone.asked)
    phone.page.evaluate("const move = document.querySelector('.move'); move.click(); move.click()")
    phone.until(lambda: phone.asked)
    assert len(match.steps) == 1


def half_typed(app, new_phone):
    match = after_drawing("human medium medium medium", RIDDLE, reader=1, riddle_seconds=0)
    app.phones.gathering = True
    robot = with_phones(app, match)
    phone = new_phone().join(0, "Zed")
    phone.button("Answer")
    phone.page.get_by_role("textbox").fill("<i>ham")
    return robot, phone


def finish_the_answer(robot, phone):
    phone.button("Answer")
    phone.until("!document.querySelector('#connection').textContent")
    assert phone.page.get_by_role("textbox").input_value() == "<i>ham"
    phone.tap("Answer")
    history = robot.match_screen.host.history
    phone.until(lambda: any(step.action == Guess("<i>ham") for step in history))
    assert sum(step.action == Guess("<i>ham") for step in history) == 1
    phone.tap("Log")
    phone.sees("<i>ham")


def test_a_reload_keeps_the_seat_and_a_half_typed_answer(app, new_phone):
    robot, phone = half_typed(app, new_phone)
    phone.page.reload()
    finish_the_answer(robot, phone)


def test_a_half_open_socket_is_replaced_when_the_page_shows_again(app, new_phone):
    robot, phone = half_typed(app, new_phone)
    [guest] = app.phones.room.guests
    [silent] = guest.links
    silent.send = lambda message: None
    phone.page.evaluate("const now = Date.now; Date.now = () => now() + 60000")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.until(lambda: guest.links and guest.links[-1] is not silent)
    finish_the_answer(robot, phone)


def test_continue_brings_a_phone_back_to_its_seat_and_its_half_typed_answer(app, new_phone):
    robot, phone = half_typed(app, new_phone)
    save = robot.match_screen.host.save_path
    robot.press(pygame.K_ESCAPE)
    robot.click("leave")
    assert app.phones.room is None
    phone.sees("Reconnecting")
    assert load(save).seats[0].name == "Zed"
    robot.click("continue")
    phone.until(lambda: any(guest.links for guest in app.phones.room.guests) and not robot.node(DONE))
    finish_the_answer(robot, phone)

import pygame
import pytest

from game.packs.folders import install_pack
from game.rules import GAMES, standard_rules
from game.setups.codes import code_of, match_code
from game.setups.match_setup import MatchSetup
from game.storage.saves.files import load
from scenes.robot import Robot
from tests.packs.written import pack_file
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def from_the_title(app, *keys, keyboard=False):
    app.go_home()
    robot = Robot(app, keyboard=keyboard)
    for key in keys:
        robot.click(key)
    return robot


def dealt(robot):
    match = load(robot.match_screen.host.save_path)
    return match.options, [seat.kind for seat in match.seats], match.rules.position(match.states[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_code_from_set_up_or_the_pause_menu_gives_a_friend_the_same_game(app, game):
    robot = from_the_title(app, ("game", game), "add-seat", "code")
    code = pygame.scrap.get_text()
    assert code == robot.node("code").picture.text.replace("\n", "")
    robot.click("start")
    first = dealt(robot)
    pygame.scrap.put_text("something else")
    robot.click("pause-key")
    robot.click("code")
    assert pygame.scrap.get_text() == code
    app.change(last_options={"ravine": {"nights": 5}, "out-alive": {"hand_limit": True}})
    remembered = app.settings.last_options
    assert dealt(from_the_title(app, "enter-code", "paste", "start")) == first
    assert app.settings.last_options == remembered


@pytest.mark.parametrize("recent", [0, 900])
def test_a_code_keeps_what_set_up_has_no_control_for_even_when_it_is_long(app, recent):
    rules = standard_rules("survivor")
    options = rules.schema.options(recent=tuple(rules.text_choices("recent")[:recent]))
    code = code_of(MatchSetup("survivor", options, ("easy", "human", "hard", "human", "easy"), 5))
    pygame.scrap.put_text(code.lower())
    robot = from_the_title(app, ("game", "ravine"), "enter-code", keyboard=True)
    robot.press(pygame.K_v, pygame.KMOD_CTRL)
    robot.press(pygame.K_RETURN)
    robot.click("start")
    assert match_code(load(robot.match_screen.host.save_path)) == code


def test_a_wrong_code_is_explained_and_stays_to_be_corrected(app):
    code = code_of(
        MatchSetup("out-alive", standard_rules("out-alive").schema.options(), ("human", "easy"), 5)
    )
    robot = from_the_title(app, "enter-code")
    robot.type(code[:-1])
    robot.press(pygame.K_RETURN)
    assert "That code has a wrong or missing letter" in words_on_screen()
    robot.type(code[-1])
    robot.press(pygame.K_RETURN)
    assert app.window.current.plan.seed.text == "5"


def test_a_code_chooses_its_pack_or_says_that_it_is_missing(app):
    pack = install_pack(pack_file("[forage.wood]\ncopies = 24"))
    robot = from_the_title(app, ("game", "ravine"), "packs", ("pack", pack))
    robot.press(pygame.K_ESCAPE)
    robot.click("code")
    from_the_title(app, "enter-code", "paste")
    assert app.window.current.packs.chosen == [pack]
    pack.unlink()
    from_the_title(app, "enter-code", "paste")
    assert "Ravine with a pack that does not match yours" in words_on_screen()

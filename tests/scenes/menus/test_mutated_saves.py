"""A save that has been changed is refused in a line, or is fit for the table, the log and a replay."""

import json

import pygame
import pytest

from game.commands.verify import verify
from game.core.chance import Chance
from game.core.errors import BadInputError
from game.rules import rules_type
from game.storage.saves import library
from game.storage.saves.files import load, save
from scenes.games.registry import GAME_UIS
from scenes.match.screen import MatchScreen
from scenes.menus.saves import open_saved
from scenes.replay.screen import ReplayScreen
from scenes.robot import Robot
from tests.storage.matches import edit, played
from tests.storage.saves.test_autosave import saved_twice
from tests.storage.saves.test_damaged_saves import JUNK, slots

MUTATIONS, DECISIONS = 12, 12


def mutate(document, chance):
    """Mostly with another value of the same type from the same file, which its shape cannot give away."""
    part = chance.pick(["steps", "steps", "first_position", "content", "seats", None])
    everywhere = list(slots(document[part] if part else document))
    container, key = chance.pick(everywhere)
    alike = [each[at] for each, at in everywhere if type(each[at]) is type(container[key])]
    container[key] = json.loads(json.dumps(chance.pick(alike if chance.below(4) else JUNK)))


def look_over(robot, path):
    robot.press(pygame.K_l)
    robot.press(pygame.K_ESCAPE)
    robot.frames(5)
    match = load(path)
    robot.window.go(lambda: ReplayScreen(robot.app, match, print, print))
    robot.frames()
    for key in (pygame.K_v, pygame.K_END, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_l):
        robot.press(key)


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_mutated_save_never_gives_a_traceback(app, unpainted, tmp_path, game):
    match, chance, opened = played(DECISIONS, game), Chance.seeded(game), 0
    for number in range(MUTATIONS):
        path = tmp_path / f"{number}.json"
        save(match, path)
        edit(path, lambda document: mutate(document, chance))
        try:
            verdict = verify(path).text
        except BadInputError as error:
            verdict = str(error)
        assert len(verdict.splitlines()) == 1
        app.go_home()
        open_saved(app, path)
        robot = Robot(app)
        if isinstance(app.window.current, MatchScreen):
            opened += 1
            look_over(robot, path)
        else:
            assert app.notices.pop().startswith("That game cannot be opened")
    assert 0 < opened < MUTATIONS


def test_a_save_with_one_card_changed_gives_way_to_the_one_before():
    path = saved_twice()
    edit(path, lambda file: file["first_position"]["forage_deck"].reverse())
    match, notice = library.resume(path)
    assert len(match.steps) == 5
    assert "was damaged" in notice


def test_only_a_changed_save_that_these_rules_played_is_executed_again(tmp_path, monkeypatch):
    path, rules = tmp_path / "game.json", rules_type("ravine")
    save(played(5), path)
    monkeypatch.setattr(rules, "apply", None)
    assert load(path).steps
    edit(path, lambda file: file["seats"][0].update(name="Zed"))
    with pytest.raises(BadInputError, match="damaged"):
        load(path)
    monkeypatch.setattr(rules, "version", rules.version + 1)
    assert load(path).seats[0].name == "Zed"

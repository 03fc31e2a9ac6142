import pygame
import pytest

from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.packs import folders
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.rules import GAMES
from game.storage.saves.files import save
from scenes.menus.setup import SetUp
from scenes.menus.title import Title
from scenes.robot import Robot
from tests.host.hosting import new_match
from tests.packs.mutants import mutant
from tests.packs.written import pack_file
from tests.scenes.screens import sit, words_on_screen


@pytest.fixture
def title(app):
    app.go_home()
    return Robot(app)


def drop(robot, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.frames(2)


def test_the_example_is_chosen_and_started_by_keyboard_alone(app):
    app.window.go(lambda: SetUp(app, "ravine"))
    robot = Robot(app, keyboard=True)
    for key in ("packs", ("pack", folders.installed_packs()[-1])):
        robot.click(key)
    assert "Fine, with" in words_on_screen()
    for key in ("packs-done", "start"):
        robot.click(key)
    assert "blizzard" in robot.match_screen.host.content.night


def test_an_export_is_checked_as_it_is_edited_and_bars_the_start_while_it_is_wrong(title):
    for key in (("game", "out-alive"), "packs", "export", "notice-ok", "export", "notice-ok"):
        title.click(key)
    path = folders.folder() / "my-out-alive.toml"
    assert sorted(each.name for each in folders.folder().iterdir()) == ["my-out-alive-2.toml", path.name]
    title.click(("pack", path))
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("[rescue.signal]", "[rescue.signal]\ncopeis = 9"), encoding="utf-8")
    title.wait_until(lambda: title.node("start").control.refusal)
    assert "rescue.signal.copeis" in words_on_screen()
    title.click("packs-done")
    assert title.node("start").control.refusal == "Your packs have 1 problem to put right."


def test_a_pack_dropped_on_the_title_is_kept_and_chosen_and_replaces_no_other_file(title):
    path = pack_file("night.bear.damage = 3")
    drop(title, path)
    drop(title, path)
    assert [each.name for each in folders.folder().iterdir()] == [path.name]
    first = path.read_bytes()
    path.write_bytes(first.replace(b"= 3", b"= 5") + b"\n")
    drop(title, path)
    assert ((folders.folder() / path.name).read_bytes(), len([*folders.folder().iterdir()])) == (first, 2)
    for key in ("packs-done", "start"):
        title.click(key)
    assert title.match_screen.host.content.night["bear"].damage == 5


def test_a_dropped_pack_with_a_problem_is_explained_and_not_kept(title):
    drop(title, pack_file("night.bear.damgae = 3"))
    assert "line 3: night.bear.damgae" in words_on_screen()
    title.click("refusal-ok")
    assert isinstance(title.window.scene, Title)
    assert not folders.folder().exists()


def test_a_dropped_save_opens_and_a_pack_dropped_on_it_waits_for_the_next_game(title, tmp_path):
    save(match := new_match("out-alive", "human easy"), tmp_path / "game.json")
    drop(title, tmp_path / "game.json")
    title.click("notice-ok")
    drop(title, pack_file("tool.rope.copies = 9", "out-alive"))
    assert title.match_screen.host.content == match.rules.content
    assert "is now among your packs" in words_on_screen()


def test_a_seat_whose_castaway_a_pack_removes_is_recast(title):
    title.click(("game", "survivor"))
    chairs = title.window.scene.plan.seats
    gone, renamed = chairs[1].persona.key, chairs[2].persona.key
    drop(title, pack_file(f'castaway.{gone}.remove = true\ncastaway.{renamed}.name = "Zed"', "survivor"))
    assert chairs[1].persona.key != gone
    assert [chair.name.text for chair in chairs[1:3]] == [chairs[1].persona.name, "Zed"]
    assert not title.node("start").control.refusal


@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_pack_can_be_drawn(app, game, tmp_path):
    rules = apply_packs(
        game, [read_pack(mutant(game, Chance.seeded(game), tmp_path / "m.toml", tries=6))]
    ).rules
    match = Match.start(rules, rules.schema.options(), default_seats(["human"] * rules.usual_seats), 1)
    autoplay(match, 30, "random")
    assert sit(app, match).match_screen.host.content is rules.content

"""Edits are never lost, and reach the right pack and the right game."""

import threading

import pygame
import pytest
from disk_faults import FAULTS

from game.packs.folders import folder
from game.packs.problems import PackError, Problem
from game.storage.settings import load_settings
from scenes.editor.entry_editor import EntryEditor
from tests.host.hosting import new_match
from tests.scenes.editor.editing import BEAR, Player, at_the_title, own_pack, saved
from tests.scenes.screens import sit, words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")
DAMAGE = (*BEAR, "damage")


@pytest.fixture
def bear(app):
    player = at_the_title(app)
    player.edit("ravine", "bear")
    return player


def at_the_table(app, game, seats):
    sit(app, new_match(game, seats)).wait_for_turn()
    player = Player(app)
    player.press(pygame.K_F1)
    return player


def escape(player):
    player.press(pygame.K_ESCAPE)  # Out of the field.
    player.press(pygame.K_ESCAPE)


@pytest.mark.parametrize("leave", [escape, lambda player: player.post(pygame.QUIT)])
def test_leaving_keeps_even_an_edit_that_is_not_valid(app, bear, leave):
    bear.fill(DAMAGE, "lots")
    leave(bear)
    assert 'damage = "lots"' in own_pack("ravine").read_text()
    assert load_settings()[0].last_packs == {"ravine": ("my-ravine-cards.toml",)}


def test_the_editor_says_whether_the_next_game_will_use_the_pack(app, bear):
    def state():
        bear.window.current.refresh()
        bear.rest()
        return bear.node("editor-state").picture.text

    assert "first edit" in state()
    bear.use(DAMAGE, "plus")
    assert "is ticked" in state()
    app.change(last_packs={})
    assert "is not ticked" in state()


def test_an_unfinished_edit_is_found_again_from_set_up_after_a_restart(app, bear):
    bear.fill(DAMAGE, "lots")
    escape(bear)
    app.edit_sessions.clear()
    player = at_the_title(app)
    player.click(("game", "ravine"))
    assert "1 problem" in player.node("start").control.refusal
    for key in ("packs", "packs-edit"):
        player.click(key)
    player.rest()
    player.click(("change", BEAR))
    assert player.node(("field", DAMAGE)).control.editor.text == "lots"


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_failed_write_is_shown_and_retried_and_holds_up_quitting(app, bear, home, fault):
    with FAULTS[fault](home):
        bear.use(DAMAGE, "plus")
        for key in ("editor-done", "book-close"):
            bear.click(key)
        assert bear.node("not-saved")
        bear.post(pygame.QUIT)
        assert app.window.open
        assert "could not save your cards" in words_on_screen()
    bear.wait_until(lambda: not app.window.open)
    assert saved("ravine").night["bear"].damage == 3


def test_the_trial_runs_beside_the_frames_and_its_problem_is_shown(bear, monkeypatch):
    begun, release = threading.Event(), threading.Event()

    def trial(draft):
        begun.set()
        release.wait(10)
        raise PackError([Problem(draft.path, None, "", "a trial game did not end")])

    monkeypatch.setattr("game.editing.draft.PackDraft.check", trial)
    bear.use(DAMAGE, "plus")
    bear.wait_until(begun.is_set)
    bear.use(DAMAGE, "plus")
    assert "4 hearts" in bear.card.rules
    assert "did not end" not in words_on_screen()
    release.set()
    bear.rest()
    assert "A trial game did not end." in words_on_screen()


def test_an_edit_at_set_up_is_ticked_there_at_once(app):
    player = at_the_title(app)
    for key in (("game", "ravine"), "rules"):
        player.click(key)
    player.search("bear")
    player.click(("book-entry", "Edit"))
    player.use(DAMAGE, "plus")
    for key in ("editor-done", "book-close", "start"):
        player.click(key)
    assert player.match_screen.host.game.content.night["bear"].damage == 3


def test_an_edit_at_the_table_leaves_that_game_alone_and_says_so(app):
    player = at_the_table(app, "ravine", "human easy easy")
    player.search("bear")
    player.click(("book-entry", "Edit"))
    player.use(DAMAGE, "plus")
    assert "This one keeps its cards" in words_on_screen()
    player.click("editor-done")
    assert "loses 2 hearts" in player.window.current.overlay.book_state.entry.card.rules
    assert player.match_screen.host.game.content.night["bear"].damage == 2
    assert saved("ravine").night["bear"].damage == 3


def test_no_answer_can_be_reached_during_a_game(app):
    own_pack("survivor").parent.mkdir()
    riddle = 'riddle.zeppelin = { question = "Which zeppelin?", answer = "zeppelin", decoys = 7.5 }'
    own_pack("survivor").write_text(f'format = 1\ngame = "survivor"\n{riddle}\nword.zeppelin-two = {{}}\n')
    player = at_the_table(app, "survivor", "human easy easy easy")
    player.search("riddle 1")
    assert all(player.node(("book-entry", text)).control.refusal for text in ("Edit", "Duplicate"))
    player.click("book-edits")
    player.rest()
    assert player.node(("change", ("riddle", "zeppelin"))).control.refusal
    assert "zeppelin" not in words_on_screen().lower()
    player.click(("tool", "Every table"))
    assert (player.node(("option", "Riddle")), bool(player.node(("option", "Item")))) == (None, True)


def test_elsewhere_an_answer_is_shown_only_after_asking(app):
    player = at_the_title(app)
    player.edit("survivor", "riddle 1")
    assert not isinstance(player.window.current.overlay, EntryEditor)
    player.click(("answer", "Show it"))
    assert isinstance(player.window.current.overlay, EntryEditor)


def test_edits_go_to_the_pack_that_is_chosen(bear):
    for key in ("editor-pack", ("option", "A new pack")):
        bear.click(key)
    bear.search("Gran's rules / 2")
    bear.use(DAMAGE, "plus")
    bear.rest()
    assert [path.name for path in folder().glob("*.toml")] == ["ravine-gran-s-rules-2.toml"]
    for key in ("editor-pack", ("option", "My Ravine cards")):
        bear.click(key)
    assert "2 hearts" in bear.card.rules


def test_a_card_from_another_ticked_pack_is_edited_in_that_pack(app):
    folder().mkdir()
    (theirs := folder() / "theirs.toml").write_text(
        'format = 1\ngame = "ravine"\nnight.bear.name = "Yeti"  # ha\n'
    )
    app.change(last_packs={"ravine": (theirs.name,)})
    player = at_the_title(app)
    for key in (("game", "ravine"), "rules"):
        player.click(key)
    player.search("yeti")
    for key in (("book-entry", "Edit"), ("answer", "In that pack")):
        player.click(key)
    player.use(DAMAGE, "plus")
    player.click("editor-done")
    assert theirs.read_text().endswith('"Yeti"  # ha\nnight.bear.damage = 3\n')


def test_a_pack_that_names_what_does_not_exist_still_opens(app):
    own_pack("ravine").parent.mkdir()
    own_pack("ravine").write_text(
        'format = 1\ngame = "ravine"\ncraft.spear.recipe = { gold = 1 }\nnight.baer.heal = 1\n'
    )
    player = at_the_title(app)
    for key in ("rules", "book-cards", "book-edits"):
        player.click(key)
    player.rest()
    for key in (("change", ("night", "baer")), "editor-done", ("change", ("craft", "spear"))):
        player.click(key)
    player.use(("craft", "spear", "recipe", "gold"), "take out")
    player.pick(("craft", "spear", "recipe"), "Wood")
    assert "Takes 1 Wood." in player.card.rules

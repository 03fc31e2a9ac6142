"""Match my box, through the real screens."""

import pygame
import pytest

from game.storage.settings import load_settings
from tests.scenes.editor.editing import at_the_tools, saved
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")


def walking(app, game, **options):
    player = at_the_tools(app, game, **options)
    player.click(("tool", "Match my box"))
    player.click("box-start")
    return player


def shown(player):
    return player.window.current.overlay.path


@pytest.mark.parametrize("keyboard", [False, True])
def test_what_is_confirmed_or_corrected_is_printed_and_what_is_skipped_is_not(app, keyboard):
    player = walking(app, "outlive", keyboard=keyboard)
    player.click("box-confirm")
    player.click("box-skip")
    player.fill((*shown(player), "strength"), "9")
    player.rest()
    player.click("box-confirm")
    player.click("box-absent")
    player.click("editor-done")
    assert "1 confirmed, 1 corrected and 1 not in your box." in words_on_screen()
    usual, prey = [*app.edit_sessions["outlive"].draft.standard.prey], saved("outlive").prey
    assert [prey[key].source for key in usual[:3]] == ["printed", "house", "printed"]
    assert (prey[usual[2]].strength, usual[3] in prey) == (9, False)


def test_undo_returns_to_the_entry_and_takes_back_its_mark_with_its_value(app):
    player = walking(app, "outlive")
    first, draft = shown(player), app.edit_sessions["outlive"].draft
    player.use((*first, "strength"), "plus")
    player.click("box-confirm")
    player.click("editor-undo")
    assert (shown(player), draft.content) == (first, draft.standard)


def test_it_resumes_where_it_was_left_even_if_all_was_skipped(app):
    player = walking(app, "out-alive")
    player.click("box-skip")
    player.click("box-skip")
    left_at = shown(player)
    app.write_queue.flush()
    app.settings, app.edit_sessions = load_settings()[0], {}
    assert shown(walking(app, "out-alive")) == left_at


def test_enter_confirms_one_after_another_and_ends_at_the_summary(app):
    player = walking(app, "survivor")
    for _ in range(10):
        player.press(pygame.K_RETURN)
    assert "10 confirmed. That is all of them." in words_on_screen()


def test_a_problem_must_be_put_right_before_an_entry_is_confirmed(app):
    player = walking(app, "outlive")
    player.fill((*shown(player), "name"), "")
    player.rest()
    assert player.node("box-confirm").control.refusal == "Put the problem right first."


def test_a_card_that_only_the_box_has_is_added_as_printed(app):
    player = walking(app, "outlive")
    player.click("box-add")
    player.type("Moose")
    player.press(pygame.K_RETURN)
    player.click("editor-done")
    assert saved("outlive").prey["moose"].source == "printed"
    assert player.node("box-confirm")

import pygame
import pytest

from game.ai import decide, hint_refusal
from game.ai.policy import Choice, situation
from game.core.seats import with_names
from scenes.games.registry import GAME_UIS
from tests.host.hosting import new_match
from tests.scenes.games.survivor.council.test_council import at_council
from tests.scenes.screens import sit, words_on_screen

TABLES = {
    "ravine": "human easy easy",
    "outlive": "human",
    "survivor": "human easy easy easy",
    "out-alive": "human easy",
}


def at_a_choice(app, game):
    """A robot at the human's first decision that has a hint and more than one move."""
    match = new_match(game, TABLES[game])
    while True:
        seat = next((seat for seat in match.to_act() if seat), 0)
        if not seat and len(match.actions(0)) > 1 and not hint_refusal(game, match.view(0), 0):
            robot = sit(app, match)
            robot.wait_for_turn()
            return robot, match
        match.play(seat, decide("easy", situation(match, seat)).action)


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_hint_shows_hards_move_with_its_reason_and_can_make_it(app, game):
    robot, match = at_a_choice(app, game)
    advice, before = decide("hard", situation(match, 0)), len(match.steps)
    robot.click(("prompt", "Hint"))
    assert advice.reason
    assert with_names(advice.reason, match.seats) in words_on_screen()
    assert robot.node(("hint", "ring", 0))
    assert len(match.steps) == before
    robot.click(("hint", "Do it"))
    assert match.steps[before].action == advice.action
    assert not robot.node("hint")


def test_a_failed_worker_gives_no_advice_rather_than_its_fallback(app, monkeypatch):
    robot, match = at_a_choice(app, "out-alive")
    monkeypatch.setattr(app.ai_worker, "poll", lambda: Choice(match.actions(0)[0]))
    robot.press(pygame.K_h)
    assert "could not work this one out" in words_on_screen()
    assert not robot.node(("hint", "Do it"))


def test_a_hint_that_is_still_being_thought_over_does_not_outlast_its_decision(app, monkeypatch):
    robot, match = at_a_choice(app, "out-alive")
    with monkeypatch.context() as slow:
        slow.setattr(app.ai_worker, "poll", lambda: None)
        robot.press(pygame.K_h)
        assert "Thinking" in words_on_screen()
    robot.match_screen.flow.picker.commit(match.actions(0)[0])
    assert robot.wait_for_turn()
    assert not robot.node("hint")


def test_a_hint_leaves_the_plates_and_whisper_buttons_of_a_full_council_in_sight(app):
    robot = sit(app, at_council("human" + " easy" * 7))
    robot.wait_for_turn()
    screen = robot.match_screen
    table = [*screen.board.compose(screen.flow.context(screen.stage.bounds))]
    robot.press(pygame.K_h)
    assert robot.node(("hint", "Do it"))
    assert not robot.node("hint").box.collidelistall([node.box for node in table if node.control])

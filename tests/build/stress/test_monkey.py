"""A brief run of `build/stress/monkey.py`, and proof that it can fail."""

from collections import Counter

import monkey_editing
import monkey_play
import monkey_run
import pytest

from game.core.chance import Chance
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.panels import Tint
from scenes.games.registry import GAME_UIS
from scenes.match.screen import MatchScreen
from tests.host.hosting import new_match
from tests.scenes.screens import sit

INPUTS, MOST_RUNS = 250, 8


def roamed(game):
    """One short run, or as many as it takes to get some play in."""
    tally = monkey_run.Tally()
    for seed in range(MOST_RUNS):
        if not (tally.decisions and tally.while_moving):
            monkey_run.run_monkey(game, seed, INPUTS, tally)
    return tally


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_monkey_meets_no_error_and_no_stuck_table(unpainted, game):
    tally = roamed(game)
    assert tally.decisions
    assert tally.while_moving


def test_the_monkey_edits_cards(unpainted):
    monkey_run.run_monkey("out-alive", 1, INPUTS, tally := monkey_run.Tally(), editor=True)
    assert "EntryEditor" in tally.seen


def test_a_lost_edit_is_found(monkeypatch, unpainted):
    monkeypatch.setattr("game.editing.draft.write_new", lambda path, data: None)
    with pytest.raises(monkey_editing.LostEditError):
        monkey_run.run_monkey("out-alive", 1, 8 * INPUTS, monkey_run.Tally(), editor=True)


def test_an_error_in_a_screen_ends_the_run(monkeypatch, unpainted):
    monkeypatch.setattr(MatchScreen, "update", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        roamed("out-alive")


def silence_the_ai(app, monkeypatch):
    monkeypatch.setattr(app.ai_worker, "poll", lambda: None)


def cover_the_table(app, monkeypatch):
    def covered(screen, bounds):
        yield from contents(screen, bounds)
        yield Node("glass", Tint(bounds.size, ""), centre_of(bounds), Layer.SPOTLIGHT, Control())

    contents = MatchScreen.contents
    monkeypatch.setattr(MatchScreen, "contents", covered)
    app.window.current.stale = True


@pytest.mark.parametrize("fault", [silence_the_ai, cover_the_table])
def test_a_stuck_table_is_found(app, monkeypatch, unpainted, fault):
    monkeypatch.setattr(monkey_play, "MOST_ATTEMPTS", 30)
    match = new_match("out-alive", "human easy")
    player = monkey_play.MonkeyPlay(sit(app, match), "out-alive", Chance.seeded(1), Counter())

    def play_a_round():
        for _ in range(6):
            player.proceed()

    play_a_round()
    assert {step.by_human for step in match.steps} == {True, False}
    fault(app, monkeypatch)
    with pytest.raises(monkey_play.StuckTableError):
        play_a_round()

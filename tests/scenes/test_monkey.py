"""A brief run of `build/monkey.py` and `build/kills.py`, and proof that each can fail."""

import subprocess
import sys
from collections import Counter

import kills
import pytest
import sitting
import usher as ushering

from game.core.chance import Chance
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.panels import Tint
from scenes.games.registry import LISTINGS
from scenes.match.screen import MatchScreen
from tests.host.hosting import new_match
from tests.scenes.sitting import sit
from tests.storage.matches import play_on, played

INPUTS, MOST_SITTINGS = 250, 8


def roamed(game):
    """One short sitting, or as many as it takes to get some play in."""
    tally = sitting.Tally()
    for seed in range(MOST_SITTINGS):
        if not (tally.decisions and tally.while_moving):
            sitting.sit(game, seed, INPUTS, tally)
    return tally


@pytest.mark.parametrize("game", LISTINGS)
def test_the_monkey_meets_no_error_and_no_stuck_table(unpainted, game):
    tally = roamed(game)
    assert tally.decisions
    assert tally.while_moving


def test_an_error_in_a_screen_ends_the_sitting(monkeypatch, unpainted):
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
    monkeypatch.setattr(ushering, "PATIENCE", 30)
    match = new_match("out-alive", "human easy")
    usher = ushering.Usher(sit(app, match), "out-alive", Chance.seeded(1), Counter())

    def play_a_round():
        for _ in range(6):
            usher.proceed()

    play_a_round()
    assert {step.by_human for step in match.steps} == {True, False}
    fault(app, monkeypatch)
    with pytest.raises(ushering.StuckTableError):
        play_a_round()


def test_a_kill_in_play_loses_at_most_the_last_decision(pytestconfig):
    command = [sys.executable, "build/kills.py", "--kills", "2"]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert (run.returncode, "2 kills:" in run.stdout) == (0, True), run.stderr


def test_a_loss_is_counted_in_decisions_and_not_in_ticks(tmp_path):
    journal = tmp_path / "journal"
    matches = [played(decisions) for decisions in range(4)]
    kinds = (kills.DECISION, kills.DECISION, kills.TICK, kills.DECISION)
    lines = (f"{kind} {kills.fingerprint(match)}\n" for kind, match in zip(kinds, matches, strict=True))
    journal.write_text("".join(lines))
    assert [kills.decisions_lost(journal, match) for match in matches] == [2, 1, 1, 0]
    with pytest.raises(SystemExit, match="never played"):
        kills.decisions_lost(journal, play_on(matches[-1], 1))

"""A brief run of `build/stress/kills.py`, and proof that it can fail."""

import subprocess
import sys

import kills
import pytest

from tests.storage.matches import play_on, played


def test_a_kill_in_play_loses_at_most_the_last_decision(pytestconfig):
    command = [sys.executable, "build/stress/kills.py", "--kills", "2"]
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

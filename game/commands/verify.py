"""`firelight verify`: whether a save is what the rules would have produced."""

from pathlib import Path
from typing import Any

from game.commands.status import Verdict
from game.core.match import Match
from game.core.words import count, listed
from game.storage.save_file import blaming
from game.storage.saves import load


def verify(path: Path) -> Verdict:
    """Load the save, then execute its actions again if these very rules played all of them."""
    match = load(path)
    progress = "finished" if match.outcome() else "unfinished"
    summary = f"{path}: {match.rules.title}, {count(len(match.steps), 'decision')}, {progress}"
    if match.rules_versions != (match.rules.version,):
        versions = listed(map(str, match.rules_versions))
        return Verdict(True, f"{summary}; loads, but is not re-executed (played under rules {versions})")
    with blaming(path):
        fault = _first_fault(match)
    return Verdict(fault is None, f"{summary}; {fault or 'every decision re-executes as recorded'}")


def _first_fault(recorded: Match[Any, Any]) -> str | None:
    rules, position = recorded.rules, recorded.rules.position
    # Not `Match.start`, which would fit the options to the seats as they are now rather than as they began.
    first = rules.setup(recorded.options, len(recorded.seats), recorded.seed)
    again = Match(rules, recorded.options, recorded.seats, recorded.seed, [first])
    if position(again.state) != position(recorded.states[0]):
        return "the first position is not the one that its seed deals"
    for number, step in enumerate(recorded.steps, start=1):
        if reason := again.refusal(step.seat, step.action):
            return f"decision {number} is not legal: {reason}"
        again.play(step.seat, step.action)
        if again.steps[-1].events != step.events:
            return f"decision {number} gives other events than those recorded"
        if position(again.state) != position(recorded.states[number]):
            return f"decision {number} gives another position than the one recorded"
    return None

"""`firelight verify`: whether a save is what the rules would have produced."""

from pathlib import Path

from game.commands.status import CheckResult
from game.core.words import count, listed
from game.storage.saves.decoding import decode_match
from game.storage.saves.reexecution import can_be_reexecuted, first_fault
from game.storage.saves.save_file import read_save_file, reporting_damage


def verify(path: Path) -> CheckResult:
    """Load the save, then execute its actions again if these very rules played all of them."""
    file = read_save_file(path)
    with reporting_damage(path):
        match = decode_match(file)
    progress = "conceded" if match.conceded else "finished" if match.outcome() else "unfinished"
    summary = f"{path}: {match.rules.title}, {count(len(match.steps), 'decision')}, {progress}"
    if not can_be_reexecuted(match):
        versions = listed(map(str, match.rules_versions))
        return CheckResult(True, f"{summary}; loads, but is not re-executed (played under rules {versions})")
    with reporting_damage(path):
        fault = first_fault(match)
    return CheckResult(fault is None, f"{summary}; {fault or 'every decision re-executes as recorded'}")

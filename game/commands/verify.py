"""`firelight verify`: whether a save is what the rules would have produced."""

from pathlib import Path

from game.commands.status import Verdict
from game.core.words import count, listed
from game.storage.decoding import decode_match
from game.storage.reexecution import can_be_reexecuted, first_fault
from game.storage.save_file import blaming, read_save_file


def verify(path: Path) -> Verdict:
    """Load the save, then execute its actions again if these very rules played all of them."""
    file = read_save_file(path)
    with blaming(path):
        match = decode_match(file)
    progress = "finished" if match.outcome() else "unfinished"
    summary = f"{path}: {match.rules.title}, {count(len(match.steps), 'decision')}, {progress}"
    if not can_be_reexecuted(match):
        versions = listed(map(str, match.rules_versions))
        return Verdict(True, f"{summary}; loads, but is not re-executed (played under rules {versions})")
    with blaming(path):
        fault = first_fault(match)
    return Verdict(fault is None, f"{summary}; {fault or 'every decision re-executes as recorded'}")

"""Saving a match to a file, and loading it again."""

from pathlib import Path
from typing import Any

from game.core.match import Match
from game.storage.disk import RENAME_PATIENCE, write_atomically
from game.storage.saves.decoding import LoadedMatch, decode_match
from game.storage.saves.encoding import SaveEncoder
from game.storage.saves.pictures import read_side_file
from game.storage.saves.reexecution import can_be_reexecuted, first_fault
from game.storage.saves.save_file import read_save_file, reporting_damage


def save(match: Match[Any, Any], path: Path) -> None:
    """Write `match` to `path`, or raise `OSError` and leave what was there."""
    write_atomically(path, SaveEncoder(match).encode(match), RENAME_PATIENCE)


def load(path: Path) -> LoadedMatch:
    """The match saved at `path`, with its whole history, or `BadInputError`. The file is never changed."""
    file = read_save_file(path)
    with reporting_damage(path):
        match = decode_match(file)
        if not file.pictures:
            read_side_file(path)
        # The boards trust what the rules give them, so a file that has changed must prove itself.
        changed = file.seal != file.sealed().seal
        if changed and can_be_reexecuted(match) and (fault := first_fault(match)):
            raise ValueError(fault)
    return match

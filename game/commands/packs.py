"""`firelight export-pack` and `firelight check-pack`."""

from collections.abc import Sequence
from pathlib import Path

from game.commands.status import CheckResult
from game.core.errors import BadInputError
from game.core.words import count, listed
from game.packs.checking import apply_packs
from game.packs.export import export
from game.packs.folders import locate
from game.packs.pack import read_pack
from game.packs.problems import PackError, UnreadablePackError
from game.rules import standard_rules


def export_pack(game: str, out: Path) -> str:
    rules = standard_rules(game)
    try:
        export(rules, out)
    except FileExistsError:
        raise BadInputError(f"{out} exists already, and is left as it is; choose another name") from None
    return f"Wrote {rules.title}'s cards and numbers to {out}. The top of the file says what to do next."


def check_packs(paths: Sequence[Path]) -> CheckResult:
    """A file that is no pack at all is bad input, and a pack with problems is a failed check."""
    try:
        packs = [read_pack(locate(path)) for path in paths]
        applied = apply_packs(packs[0].game, packs)
    except UnreadablePackError:
        raise
    except PackError as error:
        return CheckResult(False, "\n".join((*map(str, error.problems), error.summary)))
    names, changes = listed(str(pack.path) for pack in packs), count(len(applied.changes), "change")
    lines = (*(f"  {change}" for change in applied.changes), *applied.notes)
    return CheckResult(True, "\n".join((f"{names}: fine, with {changes} to {applied.rules.title}.", *lines)))

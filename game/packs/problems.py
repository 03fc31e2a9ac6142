"""What is wrong with a pack, and where."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadInputError
from game.core.words import count

MOST_PROBLEMS = 50
"""Looking stops here, since each suggestion takes a search."""
_LONGEST_QUOTE = 40


class Problem(NamedTuple):
    path: Path
    line: int | None
    where: str
    cause: str

    def __str__(self) -> str:
        return self.told(str(self.path))

    def told(self, file: str) -> str:
        place = f"{file}, line {self.line}" if self.line else file
        return ": ".join(filter(None, (place, self.where, self.cause)))


class PackError(BadInputError):
    """Every problem that was found. The message has the first."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = sorted(problems[:MOST_PROBLEMS], key=lambda each: (each.path, each.line or 0))
        first, *others = self.problems
        super().__init__(f"{first} (check-pack lists {len(others)} more)" if others else str(first))

    @property
    def summary(self) -> str:
        stopped = ", and the check stopped there" if len(self.problems) == MOST_PROBLEMS else ""
        return f"{count(len(self.problems), 'problem')} to put right{stopped}."


class UnreadablePackError(PackError):
    """The file is no pack at all, or not one for this version."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__([Problem(path, line, "", cause)])


def quoted(value: object) -> str:
    """Something from a pack, short and printable, for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else f"a list of {len(value)}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
    return repr(text) if isinstance(value, str) else text

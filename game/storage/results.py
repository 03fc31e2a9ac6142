"""The results of finished games. Each has a file of its own, so that no write can harm another."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.match import Match
from game.core.seats import HUMAN
from game.storage.disk import is_missing, write_atomically
from game.storage.home import data_home
from game.storage.saves.encoding import has_house_rules
from game.storage.write_queue import Write

_FILE_LIMIT = 2**20
_NAME_LENGTH = 16


class Player(Struct, frozen=True):
    name: str
    kind: str
    """`human`, an AI level, or the name of an automaton."""
    won: bool
    score: int

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


class Result(Struct, frozen=True):
    format: Literal[1]
    game: str
    ended: Annotated[datetime, Meta(tz=True)]
    options: dict[str, Any]
    house_rules: bool
    """Whether a pack had changed the content."""
    players: tuple[Player, ...]
    rolls: dict[str, Annotated[int, Meta(ge=0)]]
    """How often each face came up."""
    length: int = 0
    """In the game's own nights, days, cards or rounds."""
    number: int = 0
    """Higher than that of any earlier result, whatever the clock said."""
    stars: tuple[bool, ...] = ()
    """In a scenario, whether each of its goals was met."""
    conceded: bool = False
    daily: date | None = None
    """The day whose challenge it was."""

    def human(self, name: str) -> Player | None:
        return next((player for player in self.players if player.is_human and player.name == name), None)


class Notes(NamedTuple):
    """The fields of a result that only a game's own code can tell."""

    rolls: dict[str, int]
    length: int


class Results(NamedTuple):
    readable: list[Result]
    """The oldest first."""
    unreadable: int


def result_of(match: Match[Any, Any], notes: Notes) -> Result:
    outcome = match.outcome()
    assert outcome
    named = [*((seat.name, seat.kind) for seat in match.seats), *((name, name) for name in outcome.automata)]
    players = tuple(
        Player(name, kind, place in outcome.winners, outcome.scores[place].total)
        for place, (name, kind) in enumerate(named)
    )
    options = msgspec.to_builtins(match.options)
    result = Result(1, match.rules.key, datetime.now(UTC), options, has_house_rules(match), players, *notes)
    return replace(result, stars=outcome.stars, conceded=match.conceded, daily=match.daily)


def result_write(match: Match[Any, Any], save: Path, notes: Notes) -> Write:
    """The write that stores how a match ended, unless it has a result already: that one is final."""
    path = _path(match, save)
    return Write("its result", partial(_store, result_of(match, notes), path), path)


def has_result(match: Match[Any, Any], save: Path) -> bool:
    with suppress(OSError):
        return _path(match, save).exists()
    return False


def load_results() -> Results:
    """A file that is damaged, or from a newer Firelight, is counted and left as it is."""
    return _load(but=None)


def other_results(match: Match[Any, Any], save: Path) -> list[Result]:
    """All but this match's own, whether or not that has been written yet."""
    return _load(but=_path(match, save)).readable


def _load(but: Path | None) -> Results:
    paths, readable = list[Path](), list[Result]()
    with suppress(OSError):
        paths = [path for path in _folder().glob("*.json") if path != but]
    for path in paths:
        with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
            readable.append(msgspec.json.decode(file.read(_FILE_LIMIT), type=Result))
    return Results(sorted(readable, key=_order), len(paths) - len(readable))


def _store(result: Result, path: Path) -> None:
    if is_missing(path):
        number = 1 + max((each.number for each in load_results().readable), default=0)
        write_atomically(path, msgspec.json.encode(replace(result, number=number)))
    else:
        path.stat()  # Raises if the folder cannot be read, so that the result stays owed.


def _order(result: Result) -> tuple[int, datetime]:
    return result.number, result.ended


def _folder() -> Path:
    return data_home() / "results"


def _path(match: Match[Any, Any], save: Path) -> Path:
    name = sha256(ascii((save.name, match.seed)).encode()).hexdigest()[:_NAME_LENGTH]
    return _folder() / f"{match.rules.key}-{name}.json"

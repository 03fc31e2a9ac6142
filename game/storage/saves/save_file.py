"""The layout of a save, and reading one as far as is possible without its game's types."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any, Literal, Self
from zlib import crc32

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.core.errors import BadInputError
from game.core.letters import MOST_CODE_POINTS
from game.core.seats import Seat
from game.rules import GAMES
from game.storage.disk import in_plain_words

FORMAT = 2
MIB = 2**20
FILE_LIMIT = 32 * MIB
STEP_LIMIT = 20_000
GAME_NAME_LIMIT = 40
_DETAIL_WIDTH = 120


class DamagedSaveError(BadInputError):
    """The file could be read, and no version of Firelight would accept it."""


class Label(Struct, frozen=True):
    """The fields that every format has, so that a newer file can be told from a damaged one."""

    kind: Literal["firelight-save"]
    format: Annotated[int, Meta(ge=1)]


class SaveFile(Label, frozen=True, omit_defaults=True):
    """The `Raw` parts are left undecoded until they are needed, which keeps listing saves fast.

    Defaults are not written, so a field that is added later breaks no older file's seal.
    """

    game: str
    rules_versions: Annotated[tuple[int, ...], Meta(min_length=1)]
    """Every version of the rules that the match has been played under."""
    finished: bool
    seats: tuple[Seat, ...]
    seed: int
    options: Raw
    content: Raw
    first_position: Raw
    steps: Annotated[list[Raw], Meta(max_length=STEP_LIMIT)]
    practice: bool = False
    house_rules: bool = False
    imported: bool = False
    name: Annotated[str, Meta(max_length=GAME_NAME_LIMIT * MOST_CODE_POINTS)] = ""
    conceded: bool = False
    daily: date | None = None
    pictures: tuple[Raw, ...] = ()
    """Data URIs, of the player's own pictures that the content names."""
    seal: int | None = None
    """A checksum of the rest, which tells a file that Firelight wrote from one that has changed since."""

    def sealed(self) -> Self:
        return replace(self, seal=crc32(msgspec.json.encode(replace(self, seal=None))))


class SavedStep(Struct, frozen=True, omit_defaults=True):
    seat: int
    action: Any
    events: tuple[Any, ...]
    delta: Any
    """What turns the position before this step into the one after it."""
    by_human: bool = False
    remark: str = ""


def read_save_file(path: Path) -> SaveFile:
    data = _read_bytes(path)
    with reporting_damage(path):
        if msgspec.json.decode(data, type=Label).format > FORMAT:
            raise _newer_version_error(path)
        file = msgspec.json.decode(data, type=SaveFile)
    if file.game not in GAMES or max(file.rules_versions) > GAMES[file.game].version:
        raise _newer_version_error(path)
    return file


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """Report whatever goes wrong inside as damage to the save at `path`."""
    try:
        yield
    except BadInputError:
        raise
    except RecursionError:
        raise DamagedSaveError(f"{path} is nested too deeply to be a Firelight save") from None
    except Exception as error:  # the rules trust their states, so a forged one can make them raise anything
        cause = str(error) if isinstance(error, ValueError) else "it holds an impossible position"
        detail = shorten(cause, _DETAIL_WIDTH, placeholder="...")
        raise DamagedSaveError(f"{path} is damaged or is not a Firelight save: {detail}") from error


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise BadInputError(f"cannot read {path}: {in_plain_words(error)}") from error
    if not data:
        raise DamagedSaveError(f"{path} is empty")
    if len(data) > FILE_LIMIT:
        raise DamagedSaveError(f"{path} is over {FILE_LIMIT // MIB} MiB, too large to be a Firelight save")
    return data.removeprefix(BOM_UTF8)  # Some Windows editors add one.


def _newer_version_error(path: Path) -> BadInputError:
    return BadInputError(f"{path} was saved by a newer version of Firelight; update to open it")

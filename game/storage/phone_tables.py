"""Who was playing a saved game by phone, so that Continue brings them back. It is kept apart from the save,
which may be sent to a friend."""

from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.storage.disk import write_atomically
from game.storage.home import data_home
from game.storage.write_queue import Write

_SUBJECT = "who is playing by phone"


class PhonePlayer(Struct, frozen=True):
    token_digest: str
    name: str


class PhoneTable(Struct, frozen=True):
    format: Literal[1]
    host: str
    port: Annotated[int, Meta(ge=1, lt=2**16)]
    key: Annotated[str, Meta(min_length=22, max_length=22)]
    players: tuple[PhonePlayer, ...]


def load_phone_table(save: Path) -> PhoneTable | None:
    with suppress(OSError, ValueError, RecursionError):
        return msgspec.json.decode(_path(save).read_bytes(), type=PhoneTable)
    return None


def phone_table_write(save: Path, table: PhoneTable | None) -> Write:
    """With `None`, the game is no longer played by phone."""
    path = _path(save)
    if table is None:
        return Write(_SUBJECT, partial(path.unlink, missing_ok=True))
    return Write(_SUBJECT, partial(write_atomically, path, msgspec.json.encode(table)))


def _path(save: Path) -> Path:
    return data_home() / "phones" / f"{sha256(ascii(save.absolute()).encode()).hexdigest()[:16]}.json"

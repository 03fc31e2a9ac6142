"""The order in which the saves were last played. File times cannot tell, since the clock may be set back."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.storage.disk import write_atomically
from game.storage.home import data_home
from game.storage.write_queue import Write

_LONGEST = 1000


class _Order(Struct, frozen=True):
    format: Literal[1]
    saves: tuple[str, ...]
    """File names, the latest first."""


def play_order() -> tuple[str, ...]:
    """Empty if it cannot be read."""
    with suppress(OSError):
        return _read(_path())
    return ()


def played_last(save: Path) -> Write:
    return Write("the order of your games", partial(_move_to_front, _path(), save.name), _path())


def _move_to_front(path: Path, name: str) -> None:
    names = _read(path)
    if names[:1] != (name,):
        latest_first = tuple(dict.fromkeys((name, *names)))[:_LONGEST]
        write_atomically(path, msgspec.json.encode(_Order(1, latest_first)))


def _read(path: Path) -> tuple[str, ...]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Order).saves
    except (FileNotFoundError, ValueError, RecursionError):
        return ()


def _path() -> Path:
    return data_home() / "play-order.json"

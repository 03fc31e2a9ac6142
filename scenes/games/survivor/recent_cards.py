"""The faces played in recent games. A known riddle is a free point, so they come up last."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.rules.survivor.state import Options
from game.rules.survivor.view import View
from game.storage.disk import write_atomically
from game.storage.home import data_home


class _Recent(Struct, frozen=True):
    format: Literal[1]
    faces: tuple[str, ...]
    """The oldest first."""


def recent_faces() -> tuple[str, ...]:
    """None if the file is missing or unreadable: all that is lost is some variety."""
    with suppress(OSError):
        return _read()
    return ()


def remember(view: View) -> None:
    """Raises `OSError`."""
    if view.seen:
        newest_first = dict.fromkeys(reversed((*_read(), *view.seen)))
        write_atomically(_path(), msgspec.json.encode(_Recent(1, tuple(reversed(newest_first)))))


def freshen(options: Options) -> Options:
    """The people are named afresh too, since seats may have changed hands."""
    return replace(options, recent=recent_faces(), people=(), authors=())


def _read() -> tuple[str, ...]:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=_Recent).faces
    except (FileNotFoundError, ValueError, RecursionError):
        return ()


def _path() -> Path:
    return data_home() / "survivor-recent.json"

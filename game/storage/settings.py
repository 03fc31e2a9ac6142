"""The player's preferences."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.storage.disk import in_plain_words, set_aside, write_atomically
from game.storage.home import data_home
from game.storage.locks import Lock
from game.storage.write_queue import Write

_FASTEST = 1000
_LOCK_PATIENCE = 2.0

Volume = Annotated[int, Meta(ge=0, le=100)]
Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Settings(Struct, frozen=True):
    """Every field has a default, so that adding one does not change the format."""

    speed: Annotated[float, Meta(gt=0, le=_FASTEST)] = 1.0
    """How many times faster than usual the table moves."""
    fullscreen: bool = False
    effects_volume: Volume = 70
    ambience_volume: Volume = 50
    reduced_motion: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    """In percent."""
    font: Literal["standard", "hyperlegible"] = "standard"
    timers: Annotated[float, Meta(ge=1, le=3)] = 1.0
    """How many times longer than usual a clock gives a person."""
    window: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None
    """The left, top, width and height that the window last had while not maximised."""
    maximised: bool = False
    lessons_done: tuple[str, ...] = ()
    """The keys of the lessons that have been followed to their end."""
    last_options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For each game, the options that set-up last started it with."""
    last_packs: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each game, the file names of the packs that it had then, in order."""
    box_places: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each game, the path of the entry at which Match my box was left."""
    box_with_reported: bool = False
    """Match my box takes in the reported values too."""


class _SettingsFile(Struct, frozen=True):
    format: Literal[1]
    settings: Settings


def load_settings() -> tuple[Settings, str | None]:
    """The stored settings, or else the defaults, with a notice to show if a file could not be used."""
    try:
        return _read()[1], None
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except OSError as error:  # The file may be sound, and only locked for now.
        return (
            Settings(),
            f"Your settings could not be read, so the defaults are in use: {in_plain_words(error)}.",
        )
    except (ValueError, RecursionError):
        problem = "Your settings are damaged or from a newer Firelight, so the defaults are in use."
    try:
        return Settings(), f"{problem} The old file is kept as {set_aside(_path()).name}."
    except OSError as error:
        return Settings(), f"{problem} The old file could not be moved: {in_plain_words(error)}."


def save_settings(settings: Settings, changed: Iterable[str] = Settings.__struct_fields__) -> None:
    """Store the fields that have `changed`, or raise `OSError` and leave the old ones.

    The rest of the file stays as it is: another running copy, or a newer Firelight, may have written it.
    """
    with Lock(_path(), _LOCK_PATIENCE):
        file = _stored(settings)
        lessons = dict.fromkeys((*file["settings"].get("lessons_done", ()), *settings.lessons_done))
        file["settings"] |= {name: getattr(settings, name) for name in changed} | {"lessons_done": [*lessons]}
        write_atomically(_path(), msgspec.json.format(msgspec.json.encode(file)))


def settings_write(settings: Settings, changed: Iterable[str]) -> Write:
    return Write("your settings", partial(save_settings, settings, tuple(changed)), _path())


def _read() -> tuple[Any, Settings]:
    """The file as plain JSON, with the fields that this version does not know, and what it comes to."""
    file = msgspec.json.decode(_path().read_bytes().removeprefix(BOM_UTF8))
    return file, msgspec.convert(file, _SettingsFile).settings


def _stored(otherwise: Settings) -> Any:
    try:
        return _read()[0]
    except FileNotFoundError:
        pass
    except (ValueError, RecursionError):
        set_aside(_path())
    return msgspec.to_builtins(_SettingsFile(1, otherwise))


def _path() -> Path:
    return data_home() / "settings.json"

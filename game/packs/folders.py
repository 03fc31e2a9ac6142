"""Where packs are kept: the player's own folder, and the example that ships."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from game.core.rules import AnyRules
from game.packs.encoding import read_bytes
from game.packs.export import export
from game.packs.pack import stem
from game.storage.disk import write_new
from game.storage.home import data_home

_SUFFIXES = (".toml", ".txt")


def folder() -> Path:
    """It may not exist yet."""
    return data_home() / "packs"


def installed_packs() -> list[Path]:
    """The player's packs by name, and then ours."""
    found: list[Path] = []
    for place in (folder(), _shipped()):
        with suppress(OSError):
            found += sorted(
                path
                for path in place.iterdir()
                if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()
            )
    return found


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == _shipped().resolve()


def locate(typed: Path) -> Path:
    """The file that a name on the command line means: itself, itself plus .txt, or an installed pack."""
    installed = (
        [path for path in installed_packs() if stem(path) == stem(typed)] if len(typed.parts) == 1 else []
    )
    with suppress(OSError):
        return next((path for path in (typed, Path(f"{typed}.txt"), *installed) if path.exists()), typed)
    return typed


def install_pack(path: Path) -> Path:
    """Copy a pack into the folder, unless it is there already, and say where it is. Raises `OSError`."""
    data = read_bytes(path)
    for kept in installed_packs():
        if kept.stat().st_size == len(data) and kept.read_bytes() == data:
            return kept
    copy = next(free_names(stem(path).lstrip(".") or "pack"))
    folder().mkdir(parents=True, exist_ok=True)
    write_new(copy, data)
    return copy


def export_to_folder(rules: AnyRules) -> Path:
    """Raises `OSError`."""
    folder().mkdir(parents=True, exist_ok=True)
    path = next(free_names(f"my-{rules.key}"))
    export(rules, path)
    return path


def free_names(name: str) -> Iterator[Path]:
    paths = (folder() / f"{name}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return (path for path in paths if not path.exists())


def _shipped() -> Path:
    return Path(str(files("assets") / "packs"))

"""Finding a picture on the disk, for whoever cannot drag one to the window."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_pictures_path

from game.core.letters import well_formed
from game.editing.forms.fields import Option
from game.pictures.formats import SUFFIXES
from scenes.app import Screen
from scenes.editor.chooser import Chooser

_FOLDER, _UP, _PICTURE = "openmoji/1F4C1", "openmoji/1F4C2", "openmoji/1F5BC"


def choose_file(screen: Screen, take: Callable[[Path], None], folder: Path | None = None) -> None:
    """It starts in the player's folder of pictures."""
    here = folder or (user_pictures_path() if user_pictures_path().is_dir() else Path.home())

    def follow(option: Option) -> None:
        if option.art == _PICTURE:
            take(option.value)
        else:
            choose_file(screen, take, option.value)

    up = [Option(here.parent, "Up one folder", art=_UP)] if here.parent != here else []
    Chooser(screen, _name(here), [*up, *_contents(here)], follow).open()


def _contents(folder: Path) -> list[Option]:
    """Folders, and then pictures. One that cannot be read has neither."""
    found = []
    with suppress(OSError):
        for path in (path for path in folder.iterdir() if not path.name.startswith(".")):
            if path.is_dir():
                found.append(Option(path, _name(path), art=_FOLDER))
            elif path.suffix.lower() in SUFFIXES:
                found.append(Option(path, _name(path), art=_PICTURE))
    return sorted(found, key=lambda option: (option.art == _PICTURE, option.label.casefold()))


def _name(path: Path) -> str:
    return well_formed(path.name or str(path))

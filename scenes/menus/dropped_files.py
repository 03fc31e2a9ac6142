"""A file dropped on the window: a save is opened as a copy, a pack is kept, and a picture goes on a card."""

from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInputError
from game.packs.checking import apply_packs
from game.packs.folders import install_pack
from game.packs.pack import Pack, read_pack
from game.packs.problems import PackError
from game.pictures import formats
from game.rules import GAMES
from game.storage.disk import in_plain_words
from game.storage.practice import mark_imported
from game.storage.saves.files import load
from game.storage.saves.library import copy_writes, is_listed
from scenes.app import App, Screen, TakesPictures
from scenes.match.screen import enter_match
from scenes.menus.pack_report import PackErrorDialog
from scenes.menus.saves import open_saved
from scenes.menus.setup import SetUp
from scenes.menus.title import Title


def receive(screen: Screen, path: Path) -> None:
    try:
        if _is_picture(path):
            _take_picture(screen, path)
        elif _is_json(path):
            _take_save(screen.app, path)
        else:
            _take_pack(screen, read_pack(path))
    except PackError as error:
        screen.open_overlay(PackErrorDialog(screen, error))
    except BadInputError as error:
        screen.app.notices.append(f"That game cannot be opened: {error}")
    except OSError as error:
        screen.app.notices.append(f"The pack could not be copied to your packs: {in_plain_words(error)}.")
    screen.stale = True


def _is_picture(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        if formats.is_picture(file.read(formats.SIGNATURE_BYTES)):
            return True
    return path.suffix.lower() in formats.SUFFIXES


def _take_picture(screen: Screen, path: Path) -> None:
    if isinstance(screen.overlay, TakesPictures):
        screen.overlay.take_picture(path)
    else:
        screen.app.notices.append(
            "To put a picture on a card, find it in Cards, press Edit, and drop it there."
        )


def _is_json(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return path.suffix.lower() == ".json" or file.read(2) == b'{"'
    return False


def _take_save(app: App, path: Path) -> None:
    """A file from outside the library is never changed: the game goes on in a copy."""
    if is_listed(path):
        open_saved(app, path)
        return
    match = load(path)
    mark_imported(match)

    def open_copy() -> None:
        if match.outcome():
            app.write_queue.put(*copy_writes(match))
        app.notices.append(f"This is your own copy of {path.name}. It does not count in your records.")
        enter_match(app, match)

    app.leave(open_copy)


def _take_pack(screen: Screen, pack: Pack) -> None:
    """A game in progress keeps the cards that it began with."""
    app = screen.app
    here = screen if isinstance(screen, SetUp) and screen.packs.game == pack.game else None
    try:
        apply_packs(pack.game, [pack])
    except PackError:
        if not (here and here.packs.chosen):
            raise
        apply_packs(pack.game, [*here.packs.packs, pack])  # It may build on those.
    kept = install_pack(pack.path)
    if here:
        here.show_packs(kept)
    elif isinstance(screen, Title | SetUp):
        app.window.go(lambda: SetUp(app, pack.game, kept))
    else:
        title = GAMES[pack.game].title
        app.notices.append(f"{pack.name} is now among your packs. Pick it when you next set up {title}.")

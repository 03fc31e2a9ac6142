"""Opens the window, runs it, and reports an unexpected error."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from threading import Timer
from traceback import format_exc
from typing import Any

import pygame

from game.commands import status
from game.core.errors import BadInputError
from game.core.match import Match
from game.phones.addresses import Endpoint
from game.storage.error_log import log_error
from game.storage.home import rescue_folder
from game.storage.saves.autosave import Autosave
from game.storage.settings import Settings, load_settings
from game.table import garbage_collection, throws
from game.table.desktop.window import Window
from scenes.app import TITLE, App, Screen
from scenes.menus.title import Title

_SETTLING_SECONDS = 0.7
_FRAME_LIMIT = 0.014
_TURN_SECONDS = 0.001 if sys.platform == "win32" else 0.0003
"""How long a frame may wait for the autosave or a painter to yield the interpreter. It waits many times.

Windows counts in whole milliseconds, and would round anything less down to zero.
"""
_log = logging.getLogger(__name__)


@contextmanager
def opened(settings: Settings, size: tuple[int, int] | None = None) -> Iterator[App]:
    """A window that is closed, with its autosave written and its worker ended, however the block ends."""
    try:
        window = Window(TITLE, size, settings.window, maximised=settings.maximised)
    except pygame.error as error:
        raise BadInputError(f"cannot open a window: {error}") from error
    app = App(window, settings, Title, _receive)
    try:
        yield app
    finally:
        app.close()


@contextmanager
def attended(settings: Settings, size: tuple[int, int] | None = None) -> Iterator[App]:
    """A window for interactive use, with slow imports, painting and garbage collection kept in check."""
    sys.setswitchinterval(_TURN_SECONDS)
    preparation = Timer(_SETTLING_SECONDS, _prepare)
    with opened(settings, size) as app, garbage_collection.deferred():
        app.window.frame_limit = _FRAME_LIMIT
        preparation.start()
        try:
            yield app
        finally:
            preparation.cancel()


def _prepare() -> None:
    """Load what the title screen does without, while the player reads it."""
    import_module("scenes.destinations")
    throws.prepare()


def _receive(screen: Screen, path: Path) -> None:
    from scenes.menus.dropped_files import receive

    receive(screen, path)


def show_title() -> int:
    return _run(App.go_home)


def show_match(
    match: Match[Any, Any], path: Path | None = None, phones: Endpoint | bool | None = None
) -> int:
    """`phones` is where to listen for them, or `True` for the likeliest address."""
    from scenes.match.screen import open_match

    def begin(app: App) -> None:
        if phones:
            print(app.phones.open(None if phones is True else phones, path).join_url, flush=True)
            app.phones.gathering = True
        open_match(app, match, path)

    return _run(begin)


def _run(begin: Callable[[App], None]) -> int:
    settings, notice = load_settings()
    app: App | None = None
    try:
        with attended(settings) as app:
            app.notices += filter(None, [notice])
            begin(app)
            app.window.run()
            app.change(window=app.window.box, maximised=app.window.maximised)
    except BadInputError:
        raise
    except Exception:
        _report(format_exc(), app.last_autosave if app else None)
        return status.CHECK_FAILED
    return status.FINE


def _report(trace: str, autosave: Autosave | None) -> None:
    """Someone who double-clicked has no terminal, so the error goes to a file and a dialog."""
    _log.error(trace)
    parts = (
        "Firelight met an error and has to close.",
        _save_status(autosave) if autosave else "",
        log_error(trace),
    )
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, "\n\n".join(filter(None, parts)), message_type="error")


def _save_status(autosave: Autosave) -> str:
    autosave.close()
    if autosave.write_queue.settled:
        return f"Your game is saved in {autosave.path}"
    with suppress(OSError):
        return (
            f"Your game could not be saved in the usual place. It is in {autosave.save_copy(rescue_folder())}"
        )
    return f"Your latest moves could not be saved: {autosave.failure}."

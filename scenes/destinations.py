"""Where the title screen leads. This imports nearly all of the program, so the title does not wait for it."""

from functools import partial
from pathlib import Path

from scenes.app import Screen
from scenes.challenges.screen import Challenges
from scenes.menus.credits import Credits
from scenes.menus.lessons import Lessons
from scenes.menus.saves import SavedGames, open_saved
from scenes.menus.settings import SettingsDialog
from scenes.menus.setup import SetUp, enter_code
from scenes.records.screen import Records
from scenes.reference.book import Book


class Destinations:
    def __init__(self, title: Screen) -> None:
        self._title, self._app, self._go = title, title.app, title.app.window.go

    def set_up(self, game: str) -> None:
        self._go(partial(SetUp, self._app, game))

    def saved_game(self, path: Path) -> None:
        open_saved(self._app, path)

    def lessons(self) -> None:
        self._go(partial(Lessons, self._app))

    def challenges(self) -> None:
        self._go(partial(Challenges, self._app))

    def code(self) -> None:
        enter_code(self._title)

    def saved_games(self) -> None:
        self._go(partial(SavedGames, self._app))

    def records(self) -> None:
        self._go(partial(Records, self._app))

    def rules(self) -> None:
        self._title.open_overlay(Book(self._title))

    def settings(self) -> None:
        self._title.open_overlay(SettingsDialog(self._title))

    def credits(self) -> None:
        self._go(partial(Credits, self._app))

"""What every screen shares: the window, the settings, the AI worker and messages for the player."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Protocol

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.ai.worker import Thinker
from game.storage.disk import in_plain_words
from game.storage.settings import Settings, save_settings
from game.table import theme
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.paint import lettering
from game.table.sound.speaker import Speaker
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Dialog, paragraph, scrim, text_height
from game.table.window import Scene, Window

TITLE = "Firelight"
_NOTICE_WIDTH = 520


class App:
    def __init__(
        self,
        window: Window,
        settings: Settings,
        home: "Callable[[App], Scene]",
        receive: "Callable[[Screen, Path], None]",
    ) -> None:
        self.window = window
        self.settings = settings
        self.thinker = Thinker()
        self.speaker = Speaker()
        self.notices: list[str] = []
        """Shown one at a time over whatever screen is up, until each is dismissed."""
        self.receive = receive
        """Takes a file that was dropped on a screen."""
        self._home = home
        window.shortcuts[pygame.K_F11] = self.toggle_fullscreen
        self._apply(Settings())

    def go_home(self) -> None:
        self.window.go(lambda: self._home(self))

    def change(self, **changes: object) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        self._apply(before)
        try:
            save_settings(self.settings, changes)
        except OSError as error:
            self.notices.append(f"The setting works for now, but could not be kept: {in_plain_words(error)}.")

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def _apply(self, before: Settings) -> None:
        settings = self.settings
        self.speaker.set_volumes(settings.effects_volume, settings.ambience_volume)
        lettering.use(lettering.Lettering(settings.text_size / 100, settings.font == "hyperlegible"))
        if settings.fullscreen != before.fullscreen:
            self.window.set_fullscreen(settings.fullscreen)

    def close(self) -> None:
        self.thinker.close()
        self.window.close()
        self.speaker.close()


class Overlay(Protocol):
    """Something modal that is open over a screen. A match waits for it."""

    def nodes(self, bounds: FRect) -> Iterable[Node]: ...


class Screen(Scene):
    """A scene with the app's notices on top."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.overlay: Overlay | None = None
        self.stage.speaker = app.speaker

    def open_overlay(self, overlay: Overlay) -> None:
        self.overlay = overlay

    def close_overlay(self) -> None:
        self.overlay = None

    def dropped(self, path: Path) -> None:
        self.app.receive(self, path)

    def contents(self, bounds: FRect) -> Iterable[Node]:
        raise NotImplementedError

    def compose(self, bounds: FRect) -> Iterator[Node]:
        self.stage.calm = self.app.settings.reduced_motion
        yield from self.contents(bounds)
        if self.overlay:
            yield from self.overlay.nodes(bounds)
        if self.app.notices:
            yield from self._notice(self.app.notices[0], bounds)

    def _notice(self, text: str, bounds: FRect) -> Iterator[Node]:
        def dismiss() -> None:
            del self.app.notices[0]

        width = lettering.grown(_NOTICE_WIDTH)
        height = text_height(text, theme.BODY, width)
        dialog = Dialog("notice", TITLE, (width, height + 2 * theme.GAP + button_height()), bounds.center)
        yield scrim("notice", bounds, dismiss)
        yield from dialog.nodes()
        yield paragraph("notice-text", text, theme.BODY, dialog.body.move_to(h=height), Layer.DIALOG)
        box = FRect(0, 0, 140, button_height()).move_to(midbottom=dialog.body.midbottom)
        yield button("notice-ok", "OK", box, Layer.DIALOG, Control(dismiss, hotkeys=ENTER), primary=True)

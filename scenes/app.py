"""What every screen shares: the window, the settings, the AI worker and messages for the player."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from msgspec.structs import replace
from pygame import FRect

from game.ai.worker import AiWorker
from game.storage.error_log import log_error
from game.storage.saves.autosave import Autosave
from game.storage.settings import Settings, settings_write
from game.storage.write_queue import Failure, PendingWrites, WriteQueue
from game.table import theme
from game.table.desktop.window import Scene, Window
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node
from game.table.paint import lettering
from game.table.sound.speaker import DEVICE_EVENTS, Speaker
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Dialog, paragraph, scrim, text_height
from scenes.phones.session import PhoneSession
from scenes.unsaved import UnsavedDialog, warning

if TYPE_CHECKING:  # The title screen does not wait for these to load.
    from game.review.report import Review
    from game.trial.job import Trial
    from game.trial.plan import Plan

TITLE = "Firelight"
_NOTICE_WIDTH = 520


class EditedPack(PendingWrites, Protocol):
    """A pack that is open in the card editor, and saves itself."""

    def update(self, seconds: float) -> bool:
        """Returns whether there is something new to show."""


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
        self.write_queue = WriteQueue()
        """For every file but a match's own."""
        self.last_autosave: Autosave | None = None
        self.phones = PhoneSession(self.write_queue)
        self.ai_worker = AiWorker(report=self._report_failure)
        self.speaker = Speaker()
        self.reviews: dict[tuple[int, int], Review] = {}
        """By match and seat, so that coming back to one after practice does not mean another wait."""
        self.edit_sessions: dict[str, EditedPack] = {}
        """By game. They outlast a screen, so that undo does and a failed save goes on being retried."""
        self.edited_packs: dict[str, Path] = {}
        """By game, the pack that the editor has saved since set-up last looked."""
        self.trials: dict[Plan, Trial] = {}
        """The latest Try it run for each plan, oldest first. A new run reuses their finished games."""
        self.notices: list[str] = []
        """Shown one at a time over whatever screen is up, until each is dismissed."""
        self.receive = receive
        """Takes a file that was dropped on a screen."""
        self._home = home
        self._unsaved_settings: set[str] = set()
        window.toggle_fullscreen = self.toggle_fullscreen
        window.listeners |= dict.fromkeys(DEVICE_EVENTS, self.speaker.devices_changed)
        self._apply(Settings())

    def go_home(self) -> None:
        self.leave(self.show_home)

    def show_home(self) -> None:
        """Without regard to unsaved work."""

        from_a_match = isinstance(screen := self.window.scene, Screen) and screen.autosave

        def home() -> Scene:
            self.phones.close()
            if from_a_match:  # Frees the memory that the last game's AI caches and pictures use.
                self.ai_worker.close()
                self.window.picture_cache.clear()
            return self._home(self)

        self.window.go(home)

    def quit(self) -> None:
        self.leave(self.window.quit, quitting=True)

    def leave(self, then: Callable[[], None], *, quitting: bool = False) -> None:
        """Call `then`, which ends the present screen, once its work is saved or the player gives that up."""
        if isinstance(screen := self.window.scene, Screen):
            screen.leave(then, quitting=quitting)
        else:
            then()

    def change(self, **changes: object) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        self._apply(before)
        self._unsaved_settings = {*changes, *(() if self.write_queue.settled else self._unsaved_settings)}
        self.write_queue.put(settings_write(self.settings, self._unsaved_settings))

    def flush_edits(self) -> None:
        for session in self.edit_sessions.values():
            session.flush()

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def _report_failure(self, message: str, details: str) -> None:
        self.notices.append(f"{message} {log_error(details)}".strip())
        self.window.current.stale = True

    def _apply(self, before: Settings) -> None:
        settings = self.settings
        self.speaker.set_volumes(settings.effects_volume, settings.ambience_volume)
        lettering.use(lettering.Lettering(settings.text_size / 100, settings.font == "hyperlegible"))
        if settings.fullscreen != before.fullscreen:
            self.window.set_fullscreen(settings.fullscreen)

    def close(self) -> None:
        self.flush_edits()
        self.ai_worker.close()
        for trial in self.trials.values():
            trial.cancel()
        self.window.close()
        self.phones.close()
        self.write_queue.close()
        self.speaker.close()


class Overlay(Protocol):
    """Something modal that is open over a screen. A match waits for it."""

    def nodes(self, bounds: FRect) -> Iterable[Node]: ...


@runtime_checkable
class PhonesOverlay(Protocol):
    def follow_phones(self) -> bool:
        """Called on every frame while phones are on. Returns whether there is something else to show."""


@runtime_checkable
class TakesPictures(Protocol):
    def take_picture(self, path: Path) -> None:
        """A picture has been dropped on the window while this overlay is open."""


@runtime_checkable
class WorkingOverlay(Protocol):
    def follow_work(self, seconds: float) -> bool:
        """Called on every frame. Returns whether there is something else to show."""


class Screen(Scene):
    """A scene with the app's notices on top."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.overlay: Overlay | None = None
        self.stage.speaker = app.speaker
        self.autosave: Autosave | None = None
        self.save_is_final = False
        """No later move will be saved, so a failure to save is put to the player unasked."""
        self._unsaved: UnsavedDialog | None = None
        self._failures: list[Failure] = []
        self._left = self._asked = False

    @property
    def leaving(self) -> bool:
        """Nothing more should be played, since it might not be saved."""
        return self._left or self._unsaved is not None

    @property
    def _match_at_risk(self) -> Autosave | None:
        return self.autosave if self.autosave and not self.autosave.write_queue.settled else None

    def flush(self) -> None:
        """Try at once to save whatever this screen has not."""

    def leave(self, then: Callable[[], None], *, quitting: bool) -> None:
        def depart() -> None:
            self._unsaved, self._left = None, True
            then()

        self.flush()
        self.app.flush_edits()
        if quitting:  # Until then the app's own writes go on being retried.
            self.app.write_queue.flush()
        write_queues = self._write_queues(with_the_apps=quitting)
        if all(write_queue.settled for write_queue in write_queues):
            depart()
        else:
            self._ask(write_queues, saved=depart, leave=depart)

    def close_requested(self, window: Window) -> None:
        self.app.quit()

    def update(self, seconds: float) -> None:
        self.stale |= self.app.phones.update(seconds)
        for session in self.app.edit_sessions.values():
            self.stale |= session.update(seconds)
        # `isinstance` is slow with a protocol, so it is skipped when there is no overlay.
        if self.overlay and self.app.phones.room and isinstance(self.overlay, PhonesOverlay):
            self.stale |= self.overlay.follow_phones()
        if self.overlay and isinstance(self.overlay, WorkingOverlay):
            self.stale |= self.overlay.follow_work(seconds)
        write_queues = self._write_queues(with_the_apps=True)
        failures = [
            failure for write_queue in write_queues for failure in write_queue.failures if failure.persistent
        ]
        if failures != self._failures:
            self._failures, self.stale = failures, True
        if dialog := self._unsaved:
            dialog.update()
            self.stale |= self._unsaved is not dialog
        elif failures and self.save_is_final and self._match_at_risk and not (self._asked or self._left):
            self._asked = True
            self._offer_choices()

    def _write_queues(self, *, with_the_apps: bool) -> list[PendingWrites]:
        own: list[PendingWrites] = [self.autosave.write_queue] if self.autosave else []
        return [*own, *self.app.edit_sessions.values(), self.app.write_queue] if with_the_apps else own

    def _offer_choices(self) -> None:
        def leave() -> None:
            self._unsaved, self._left = None, True
            self.app.show_home()

        self._ask(self._write_queues(with_the_apps=True), saved=self._stay, leave=leave)

    def _ask(
        self, write_queues: list[PendingWrites], *, saved: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._unsaved = UnsavedDialog(
            write_queues, self._match_at_risk, self.stage.focus, saved=saved, leave=leave, stay=self._stay
        )
        self.stale = True

    def _stay(self) -> None:
        self._unsaved = None

    def open_overlay(self, overlay: Overlay) -> None:
        self.overlay = overlay

    def close_overlay(self) -> None:
        self.overlay = None

    def dropped(self, path: Path) -> None:
        self.app.receive(self, path)

    def contents(self, bounds: FRect) -> Iterable[Node]:
        raise NotImplementedError

    def compose(self, bounds: FRect) -> Iterator[Node]:
        self.stage.reduced_motion = self.app.settings.reduced_motion
        yield from self.contents(bounds)
        if self.overlay:
            yield from self.overlay.nodes(bounds)
        if self._failures and not self._unsaved:
            yield from warning(self._failures[0], self._offer_choices)
        if self._unsaved:
            yield from self._unsaved.nodes(bounds)
        elif self.app.notices:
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

"""The window, and the loop that runs one scene at a time in it."""

import math
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Event, FRect, Surface

from game.table import garbage_collection
from game.table.desktop import sdl
from game.table.desktop.display import choose_framebuffer, frame_for, present
from game.table.desktop.placement import Box, minimum_size, opening_box
from game.table.input.handler import ENTER
from game.table.input.keyboard import COMMAND_MODIFIERS, Keyboard, typed_by
from game.table.nodes import Node
from game.table.paint import art, lettering
from game.table.paint.picture import PictureCache
from game.table.stage import Stage
from game.table.theme import BASE_SIZE

_BUSY_RATE, _IDLE_RATE = 60, 20
_LINGER = 0.5
"""Seconds at the busy rate after the last input or change."""
_LONGEST_STEP = 0.1
_LEAST_PAINT_SECONDS = 0.004
"""So that pictures still appear on a machine that is too slow for any frame to be on time."""
_RESIZE_PAUSE = 0.15
_FRAMES_CACHED = 5
_ICON_SIZE = (1024, 1024) if sys.platform == "darwin" else (128, 128)
"""On macOS it replaces the icon in the Dock."""
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_INPUT_EVENTS = (*_POINTER_EVENTS, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Scene:
    """One screen. It keeps its own model, and `compose` describes it afresh whenever that changes."""

    def __init__(self) -> None:
        self.stage = Stage()
        self.stale = True

    def compose(self, bounds: FRect) -> Iterable[Node]:
        return ()

    def update(self, seconds: float) -> None:
        """Let time pass, setting `stale` if anything changes."""

    def unhandled(self, event: Event) -> None:
        """A click or a key that no control took."""

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""

    def close_requested(self, window: "Window") -> None:
        """The player has pressed the window's close button."""
        window.quit()

    @property
    def working(self) -> bool:
        """Whether it wants prompt updates even though nothing is moving."""
        return False

    def close(self) -> None:
        self.stage.close()

    def refresh(self) -> None:
        self.stale, dialog = False, self.stage.focus.dialog
        self.stage.show(self.compose(self.stage.bounds))
        self.stage.focus.follow()
        if self.stage.focus.dialog != dialog:
            self.stage.input.guard.arm()


class Window:
    def __init__(
        self,
        title: str,
        size: tuple[int, int] | None = None,
        box: Box | None = None,
        *,
        maximised: bool = False,
    ) -> None:
        """It opens at `size` if there is one. Otherwise it opens as near to `box` as the displays allow."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        pygame.display.init()
        choose_framebuffer()
        pygame.display.set_allow_screensaver(True)
        desktops = sdl.usable_desktops()
        opening = opening_box(desktops, box)
        self.native = pygame.Window(
            title,
            size or opening.size,
            opening.topleft,
            resizable=True,
            allow_high_dpi=True,
        )
        # X11 puts a new window's frame at the position, but moves an open window by its inside.
        self.native.position = opening.topleft
        if maximised:
            self.native.maximize()
        self.native.minimum_size = minimum_size(desktops)
        self.box: Box = (*opening.topleft, *opening.size)
        """Where it last was while neither maximised, minimised nor fullscreen."""
        self.maximised = maximised
        """As it last was while neither minimised nor fullscreen."""
        self.native.set_icon(art.rasterise(art.source("icon"), _ICON_SIZE))
        pygame.key.stop_text_input()
        self.scene: Scene | None = None
        self.open = True
        self.painting = True
        """Automated runs turn it off, since drawing is most of a frame's cost."""
        self.frame_limit = math.inf
        """Seconds into a frame after which new pictures wait. Automated runs have none, so they repeat."""
        self.toggle_fullscreen: Callable[[], None] = lambda: None
        """Called for F11 and Alt+Enter, in every scene."""
        self.listeners: dict[int, Callable[[Event], None]] = {}
        """By event type, for the system's events that concern no scene."""
        self._keyboard = Keyboard()
        self._next: Callable[[], Scene] | None = None
        self._minimised = self._unfocused = self._typing = False
        self._centred_at: tuple[int, int] | None = None
        """The motion event that comes of moving the pointer here is not the player's."""
        self._quiet_for = self._same_size_for = 0.0
        self._shown_size = self.native.get_surface().size
        self._make_frame()

    def go(self, scene: Callable[[], Scene]) -> None:
        """Change scene before the next frame."""
        self._next = scene

    def quit(self) -> None:
        self.open = False

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            if self.maximised:
                self.native.maximize()

    @property
    def unattended(self) -> bool:
        """Whether the player has minimised it or gone to another window."""
        return self._minimised or self._unfocused

    def centre_pointer(self) -> None:
        """Some systems, such as Wayland, let no program move the pointer, so nothing may rely on this."""
        self.current.stage.pointer.forget()
        if self.native.focused:
            self._centred_at = self.native.size[0] // 2, self.native.size[1] // 2
            pygame.mouse.set_pos(self._centred_at)

    def run(self) -> None:
        clock = pygame.Clock()
        while self.open:
            self.step(clock.tick(_BUSY_RATE if self._quiet_for < _LINGER else _IDLE_RATE) / 1000)

    def close(self) -> None:
        if self.scene:
            self.scene.close()
        self.scene = None
        self.native.destroy()
        lettering.use(lettering.Lettering())

    def step(self, seconds: float) -> None:
        """One frame: input, time, and drawing what changed."""
        limit = perf_counter() + self.frame_limit
        self._change_scene()
        scene = self.current
        self._quiet_for += seconds
        seconds = min(seconds, _LONGEST_STEP)  # After a stall, carry on from where the player last looked.
        exposed = False
        for event in pygame.event.get():
            exposed |= event.type == pygame.WINDOWEXPOSED
            self._handle(scene, self._keyboard.read(event))
        scene.update(seconds)
        exposed |= self._follow_size(scene, seconds)
        if scene.stale:
            scene.refresh()
        scene.stage.advance(seconds)
        self._follow_typing(scene)
        if self.painting and not self._minimised:
            paint_seconds = max(_LEAST_PAINT_SECONDS, limit - perf_counter())
            self._present(scene.stage.draw(paint_seconds), everything=exposed)
        if scene.working:
            self._quiet_for = 0

    @property
    def current(self) -> Scene:
        assert self.scene, "go to a scene first"
        return self.scene

    def _change_scene(self) -> None:
        if self._next:
            make, self._next = self._next, None
            first, by_keyboard = self.scene is None, self.scene is not None and self.scene.stage.focus.visible
            if self.scene:
                self.scene.close()
                self.scene = None
                garbage_collection.collect()
            self.scene = make()
            self.scene.stage.fit(self.frame, self.picture_cache)
            self.scene.refresh()
            if not first:
                self.scene.stage.input.guard.arm()
            if by_keyboard:
                self.scene.stage.focus.reveal()
                self.scene.stale = True

    def _handle(self, scene: Scene, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            scene.close_requested(self)
            scene.stale = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised, scene.stale = event.type == pygame.WINDOWMINIMIZED, True
        elif event.type == pygame.WINDOWSIZECHANGED:  # The surface is new, even if its size is the old one.
            scene.stage.repaint_all()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._unfocused, scene.stale = event.type == pygame.WINDOWFOCUSLOST, True
        elif event.type == pygame.KEYDOWN and _asks_for_fullscreen(event):
            if not event.repeat:
                self.toggle_fullscreen()
                scene.stale = True
        elif event.type == pygame.MOUSEMOTION and event.pos == self._centred_at:
            self._centred_at = None
        elif event.type in self.listeners:
            self.listeners[event.type](event)
        elif event.type == pygame.DROPFILE:
            scene.dropped(Path(event.file))
            scene.stale = True
        elif event.type == pygame.WINDOWLEAVE:
            scene.stage.wake()
            scene.stage.input.handle(event)
        elif event.type in _INPUT_EVENTS and not self._next:
            # SDL sends no text for keys that were pressed in the same frame as whatever opened a field.
            text_missed = event.type == pygame.KEYDOWN and not self._typing and scene.stage.input.wants_text
            self._deliver(scene, event)
            if text_missed and (text := typed_by(event)):
                self._deliver(scene, Event(pygame.TEXTINPUT, text=text, key=event.key))

    def _deliver(self, scene: Scene, event: Event) -> None:
        self._quiet_for = 0
        scene.stage.wake()
        if event.type in _POINTER_EVENTS:
            event = Event(event.type, event.dict | {"pos": self._on_table(event.pos, scene.stage.bounds)})
        if scene.stage.input.handle(event):
            scene.stale = True
        elif not (event.type == pygame.KEYDOWN and event.mod & COMMAND_MODIFIERS):
            scene.unhandled(event)
        if scene.stale:  # Now, so that a second click in this frame cannot reach an outdated control.
            scene.refresh()

    def _on_table(self, point: tuple[int, int], bounds: FRect) -> tuple[float, float]:
        """Events come in window points, which are not pixels on a high-density display."""
        width, height = self.native.size
        return point[0] * bounds.w / width, point[1] * bounds.h / height

    def _make_frame(self) -> None:
        width, height = self._frame_size = self._shown_size
        self.frame = frame_for(self.native)
        self._resizing = False
        scale = min(width / BASE_SIZE[0], height / BASE_SIZE[1])
        self.picture_cache = PictureCache(scale, _FRAMES_CACHED * width * height)
        self._lettering = lettering.current()

    def _follow_size(self, scene: Scene, seconds: float) -> bool:
        """Repaint for new lettering, or once a new size holds. Returns whether the size changed just now.

        A resized window has a new surface, so until then the scene is drawn on one of the old size.
        """
        size = self.native.get_surface().size
        changed, self._shown_size = size != self._shown_size, size
        self._same_size_for = 0 if changed else self._same_size_for + seconds
        settled = self._same_size_for >= _RESIZE_PAUSE
        if settled and sdl.is_framed(self.native):  # A maximising window changes size before its state.
            self.maximised = sdl.is_maximised(self.native)
            if not self.maximised:
                self.box = (*self.native.position, *self.native.size)
        if changed and not self._resizing:
            self.frame, self._resizing, scene.stale = Surface(self._frame_size, 0, 32), True, True
            scene.stage.fit(self.frame, self.picture_cache)
        if (settled and self._resizing) or self._lettering != lettering.current():
            self._make_frame()
            scene.stage.fit(self.frame, self.picture_cache)
            scene.refresh()
            scene.stage.settle()
        return changed

    def _follow_typing(self, scene: Scene) -> None:
        focused, typing = scene.stage.focus.current(), scene.stage.input.wants_text
        if focused and focused[2].editor:
            points = self.native.size[0] / scene.stage.bounds.w
            pygame.key.set_text_input_rect([value * points for value in focused[1].box])
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*((400, 35) if typing else (0, 0)))

    def _present(self, damage: list[pygame.Rect], *, everything: bool) -> None:
        if not (damage or everything):
            return
        surface = self.native.get_surface()
        resizing = surface.size != self.frame.size
        areas = [surface.get_rect()] if everything or resizing else damage
        if resizing:  # The old frame is stretched, so that none is ever blank.
            surface.blit(pygame.transform.scale(self.frame, surface.size))
        elif surface is not self.frame:
            surface.blits([(self.frame, area, area) for area in areas])
        present(self.native, areas)
        self._quiet_for = 0


def _asks_for_fullscreen(event: Event) -> bool:
    return bool(event.key == pygame.K_F11 or (event.key in ENTER and event.mod & pygame.KMOD_ALT))

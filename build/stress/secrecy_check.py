"""Checks after every frame that no human at a shared screen has seen or changed another's secret.

It goes by the inputs, the view on screen and the match's history, and states apart from the screen's own code
which decisions are secret.
"""

from dataclasses import dataclass

import pygame
from pygame import Event

from game.core.match import Step
from game.core.messages import Secret
from game.rules.out_alive.actions import Ready
from game.rules.survivor.events import Sealed
from game.table.desktop.window import Scene
from scenes.match.screen import MatchScreen

_SOONEST_CONFIRMATION, _SOONEST_DECISION = 0.5, 0.3
"""Seconds after a hand-over appears, and after it is confirmed."""


class SecrecyError(Exception):
    """One human saw or changed another's secret."""


@dataclass(frozen=True)
class _Frame:
    screen: MatchScreen
    humans: list[int]
    viewer: int | None
    awaited: int | None
    steps: list[Step]


class SecrecyCheck:
    def __init__(self) -> None:
        self._last: _Frame | None = None
        self._held: set[int] = set()
        self._pressed = False
        """There has been a fresh press since the last frame."""
        self._changed_at = 0.0
        """When the screen last passed to someone, or began to wait for them."""

    def note_input(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._pressed |= event.key not in self._held
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        self._pressed |= event.type == pygame.MOUSEBUTTONUP

    def check(self, screen: Scene) -> bool:
        """Raises `SecrecyError`. Returns whether a hand-over has just been confirmed."""
        last, pressed, self._last, self._pressed = self._last, self._pressed, None, False
        if not isinstance(screen, MatchScreen) or len(screen.host.humans) < 2:
            return False
        flow, clock = screen.flow, screen.stage.pointer.clock
        viewer, shown = flow.hot_seat.viewer, flow.context(screen.stage.bounds).view
        _require(shown == flow.host.playback.views(viewer), "the table shows someone else's view")
        steps = [step for step in screen.host.history if step.by_human and _is_secret(screen, step)]
        now = self._last = _Frame(screen, screen.host.humans, viewer, flow.hot_seat.awaited, steps)
        if last is None or (last.screen, last.humans) != (screen, now.humans):
            _require(viewer is None, "a table opened on one human's secrets")
            self._changed_at = clock
            return False
        waited = clock - self._changed_at
        handed_over = viewer not in (None, last.viewer)
        if handed_over:
            _require(viewer == last.awaited, "secrets were shown with no hand-over")
            _require(pressed and waited >= _SOONEST_CONFIRMATION, "a stray press confirmed a hand-over")
        for step in steps[len(last.steps) :] + last.steps[len(steps) :]:
            _require(step.seat == last.viewer, f"{step.action} was made or undone by another human")
            _require(waited >= _SOONEST_DECISION, f"{step.action} was made before it could be read")
        _require(now.awaited is None or viewer is None, "secrets lay under a hand-over")
        if (viewer, now.awaited) != (last.viewer, last.awaited):
            self._changed_at = clock
        return handed_over


def _is_secret(screen: MatchScreen, step: Step) -> bool:
    """Any play from a hand in Out Alive, and Survivor's ballots, secret answers and whispers."""
    if screen.host.key == "out-alive":
        return not isinstance(step.action, Ready)
    return screen.host.key == "survivor" and any(isinstance(each, Sealed | Secret) for each in step.events)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SecrecyError(otherwise)

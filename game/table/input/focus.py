"""Keyboard focus and hit testing: which controls are reachable, and which one is focused."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

import esper
import pygame
from pygame import Vector2

from game.table.components import Held, Leaving, Sprite
from game.table.nodes import Control, FocusPriority, Node
from game.table.widgets.keyboard_wording import for_keyboard

_Filter = Callable[[Control], object]
_Controls = list[tuple[int, Node, Control]]


def reachable() -> _Controls:
    """The controls from back to front, starting at the topmost modal one."""
    leaving = {entity for entity, _ in esper.get_component(Leaving)}
    found = [
        (entity, node, node.control, sprite.order)
        for entity, (node, sprite) in esper.get_components(Node, Sprite)
        if node.control and entity not in leaving
    ]
    found.sort(key=lambda each: (each[1].layer, each[3]))
    floor = max((index for index, each in enumerate(found) if each[2].modal), default=0)
    return [each[:3] for each in found[floor:]]


def control_at(point: Vector2) -> int | None:
    """Controls are hit where they belong, not where they are drawn, so one that lifts does not flicker."""
    x, y = point
    hits = [
        (node.layer, sprite.order, entity)
        for entity, (node, sprite) in esper.get_components(Node, Sprite)
        if node.control
        and 2 * abs(x - node.pose.x) <= node.picture.size[0]
        and 2 * abs(y - node.pose.y) <= node.picture.size[1]
        and not (esper.has_component(entity, Held) or esper.has_component(entity, Leaving))
    ]
    return max(hits)[-1] if hits else None


class _Stop(NamedTuple):
    node: Node
    control: Control


class _FocusState(NamedTuple):
    """Where the focus was while some set of moves was on offer."""

    moves: frozenset[Hashable] = frozenset()
    key: Hashable | None = None


class _SavedFocus(NamedTuple):
    to: Hashable
    key: Hashable | None
    visible: bool


def _stops(controls: _Controls) -> list[_Stop]:
    """What can take the focus, in the order that the scene lists it."""
    found = sorted(controls, key=lambda each: esper.component_for_entity(each[0], Sprite).order)
    return [_Stop(node, control) for _, node, control in found if control.focusable]


def _is_default(control: Control) -> bool:
    return pygame.K_RETURN in control.hotkeys


class Focus:
    """The one focus of a scene, for widgets, cards and tokens alike."""

    def __init__(self) -> None:
        self.key: Hashable | None = None
        self.visible = False
        """It shows only once the keyboard has moved it."""
        self.enlarging = False
        """Set when the player moves it, but not when it lands by itself, which would hide the table."""
        self._now = self._before = _FocusState()
        self._dialogs: dict[Hashable, _FocusState] = {}
        """Each open dialog, with the focus to restore when it closes."""
        self._saved: _SavedFocus | None = None

    @property
    def dialog(self) -> Hashable | None:
        """The key of the topmost modal control, as of the last `follow`."""
        return next(reversed(self._dialogs), None)

    @property
    def brief(self) -> bool:
        """Whether the tooltip should omit the enlarged picture."""
        return self.visible and not self.enlarging

    def worded(self, instruction: str) -> str:
        """`instruction`, reworded for the keyboard if that is in use."""
        return for_keyboard(instruction) if self.visible else instruction

    def current(self) -> tuple[int, Node, Control] | None:
        if self.key is None:
            return None
        return next((each for each in reachable() if each[1].key == self.key and each[2].focusable), None)

    def reveal(self) -> None:
        """Make the focus visible, on the control with the highest priority."""
        self.visible = True
        # Outside a dialog, not on a key such as Menu, where a space meant to skip would press it.
        self._land(
            _stops(reachable()), lambda control: self._dialogs or (control.usable and not control.hotkeys)
        )

    def lend(self, key: Hashable) -> None:
        """Focus a control temporarily, until `reclaim`."""
        self._saved = _SavedFocus(key, self.key, self.visible)
        self.key, self.visible = key, True

    def reclaim(self) -> None:
        """Go back to where it was before `lend`, unless something has moved it since."""
        saved, self._saved = self._saved, None
        if saved and self.visible and self.key == saved.to:
            self.key, self.visible = saved.key, saved.visible

    def forget(self) -> None:
        """Keep no trace of where it has been, which could give away a secret choice."""
        self.key = self._saved = None
        self._now = self._before = _FocusState()
        self._dialogs = dict.fromkeys(self._dialogs, self._now)

    def follow(self) -> None:
        """Update the focus after the scene has been composed."""
        controls = reachable()
        self._follow_dialogs(next((node.key for _, node, control in controls if control.modal), None))
        stops = _stops(controls)
        moves = frozenset(node.key for node, control in stops if control.focus_priority)
        if self.visible and moves != self._now.moves:
            self._follow_moves(stops, moves)
        if self.visible and self.current() is None:
            self._land(stops, lambda control: self._dialogs)
        self._now = _FocusState(moves, self.key)

    def step(self, direction: int, wanted: _Filter | None = None) -> None:
        """To the next thing that can be used, the best moves first. In a dialog, to the next of any kind."""
        wanted = wanted or (lambda control: self._dialogs or control.usable)
        stops = sorted(_stops(reachable()), key=lambda stop: -stop.control.focus_priority)
        keys = [node.key for node, control in stops if wanted(control) or node.key == self.key]
        if keys:
            start = keys.index(self.key) if self.key in keys else min(-direction, 0)
            self.key, self.visible, self.enlarging = keys[(start + direction) % len(keys)], True, True

    def steer(self, heading: Vector2) -> None:
        """Move to the nearest control in a direction, preferring those in line."""
        current = self.current()
        if current is None:
            self.step(1)
            return
        best: tuple[float, Hashable] | None = None
        for node, _ in _stops(reachable()):
            offset = Vector2(node.pose[:2]) - current[1].pose[:2]
            ahead = offset.dot(heading)
            distance = ahead + 2.5 * abs(offset.cross(heading))
            if ahead > 1 and (best is None or distance < best[0]):
                best = distance, node.key
        self.key, self.visible, self.enlarging = best[1] if best else self.key, True, True

    def _follow_dialogs(self, dialog: Hashable | None) -> None:
        if dialog is not None and dialog not in self._dialogs:
            self._dialogs[dialog], self._now, self._before = self._now, _FocusState(), _FocusState()
        while self._dialogs and next(reversed(self._dialogs)) != dialog:
            _, self._now = self._dialogs.popitem()
            if self.current() is None:
                self.key = self._now.key

    def _follow_moves(self, stops: list[_Stop], moves: frozenset[Hashable]) -> None:
        """A decision has opened or closed, or something has been picked up or put down."""
        before, here = self._before, self.current()
        if self._now.moves:
            self._before = self._now._replace(key=self.key)
        if not moves:
            self.key = None if self.key in self._now.moves else self.key
            return
        priorities = {node.key: control.focus_priority for node, control in stops}
        put_down = self._now.moves and moves == before.moves
        again = not self._now.moves and priorities.get(before.key) == FocusPriority.GLOWING
        if put_down or again:
            self.key, self.enlarging = before.key, False
        else:
            self._land(stops, near=here[1] if here and self._now.moves else None)

    def _land(self, stops: list[_Stop], failing: _Filter | None = None, near: Node | None = None) -> None:
        """On the best move, or the default button, or `failing` those on anything that passes."""

        def merit(stop: _Stop) -> tuple[FocusPriority, bool, bool, bool, float]:
            node, control = stop
            distance = math.dist(node.pose[:2], near.pose[:2]) if near else 0
            return control.focus_priority, control.usable, _is_default(control), not control.editor, -distance

        def eligible(control: Control) -> object:
            return control.focus_priority or _is_default(control) or (failing and failing(control))

        if best := max((stop for stop in stops if eligible(stop.control)), key=merit, default=None):
            self.key, self.enlarging = best.node.key, False

"""Tracks the hovered or focused control, and decides when its tooltip shows."""

import esper

from game.table.components import Held, Sprite
from game.table.input.focus import Focus, control_at
from game.table.input.pointer import Pointer
from game.table.nodes import Node

_TIP_DELAY = 0.4
_REFUSAL_DELAY = 0.1


class HoverProcessor(esper.Processor):
    def __init__(self, pointer: Pointer, focus: Focus) -> None:
        self._pointer = pointer
        self._focus = focus
        self._subject: int | None = None
        self._over: int | None = None
        self._sought_with: tuple[object, ...] = ()
        """What `_over` depends on, besides the nodes."""
        self._marked: set[int | None] = set()
        self._hovered_for = 0.0
        self._at_once = self._pinned = False
        self.explained: Node | None = None
        """The node whose tip, refusal or enlargement should show."""

    def explain_now(self) -> None:
        self._at_once = True

    def nodes_changed(self) -> None:
        self._sought_with = ()

    def process(self, seconds: float) -> None:
        over = self._under_pointer()
        current = self._focus.current() if self._focus.visible else None
        focused = current[0] if current else None
        self._mark(None if current else over, focused)
        subject = focused if current else over
        watching = current or not self._pointer.idle or self._pinned
        self._hovered_for = self._hovered_for + seconds if subject == self._subject and watching else 0
        self._pinned = self._at_once or (self._pinned and subject == self._subject)
        if self._at_once:
            self._hovered_for, self._at_once = _TIP_DELAY, False
        self._subject, self.explained = subject, None
        if subject is not None:
            node = esper.component_for_entity(subject, Node)
            urgent = self._pointer.dragging or (
                node.control and node.control.refusal and not node.control.zoom
            )
            if self._hovered_for >= (_REFUSAL_DELAY if urgent else _TIP_DELAY):
                self.explained = node

    def _under_pointer(self) -> int | None:
        seeking_with = (*self._pointer.at, *(entity for entity, _ in esper.get_component(Held)))
        if seeking_with != self._sought_with:
            self._sought_with, self._over = seeking_with, control_at(self._pointer.at)
        return self._over

    def _mark(self, hovered: int | None, focused: int | None) -> None:
        before, self._marked = self._marked, {hovered, focused}
        for entity in before | self._marked:
            if entity is not None and esper.entity_exists(entity):
                control = esper.component_for_entity(entity, Node).control
                sprite = esper.component_for_entity(entity, Sprite)
                sprite.lit = entity == hovered and bool(control and control.responsive)
                sprite.focused = entity == focused

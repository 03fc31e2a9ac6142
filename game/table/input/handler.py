"""Dispatches mouse and keyboard events to controls."""

import math

import esper
import pygame
from pygame import Event, Vector2

from game.table.components import Flight, Held, Sprite, Tween
from game.table.input.focus import Focus, control_at, reachable
from game.table.input.keyboard import COMMAND_MODIFIERS
from game.table.input.pointer import SLOP, Pointer
from game.table.input.press_guard import PressGuard
from game.table.input.text_filter import TextFilter
from game.table.nodes import Control, Drop, Node
from game.table.processors.hovering import HoverProcessor

_GRIP, _LOOSE_GRIP = 30, 13
_WIDEST_HELD = 84
"""A held card shrinks to this, so that it does not hide its target."""
_ARROWS = {
    pygame.K_LEFT: Vector2(-1, 0),
    pygame.K_RIGHT: Vector2(1, 0),
    pygame.K_UP: Vector2(0, -1),
    pygame.K_DOWN: Vector2(0, 1),
}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_NEXT_MOVE, _GO, _INSPECT = pygame.K_m, pygame.K_g, pygame.K_i
_SKIPPING_SECONDS = 1.5


class Input:
    def __init__(self, pointer: Pointer, focus: Focus, hovering: HoverProcessor) -> None:
        self._pointer = pointer
        self._focus = focus
        self._hovering = hovering
        self.guard = PressGuard()
        self.text_filter = TextFilter()
        self._skipped_at = -math.inf
        self._pressed_after: int | None = None
        """How often the guard had been armed when the mouse button went down, or `None` if it was armed."""
        self._scrolled = 0.0

    @property
    def wants_text(self) -> bool:
        """Whether typing would go somewhere: to the focused field, or to a dialog's search."""
        current = self._focus.current()
        if current and current[2].editor:
            return True
        return self._focus.dialog is not None and any(
            control.on_unused_input for _, _, control in reachable()[:1]
        )

    def tick(self, seconds: float) -> None:
        self._pointer.tick(seconds)
        self.guard.tick(seconds)
        self.text_filter.tick(seconds)

    def handle(self, event: Event) -> bool:
        """Act on an event in table units, or one from `Keyboard`. Returns whether it was used."""
        was_by_keyboard = self._focus.visible
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer.move(Vector2(event.pos))
            self._focus.visible = False
        match event.type:
            case pygame.MOUSEMOTION:
                return self._move() or was_by_keyboard  # The scene words itself for the mouse again.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._hovering.explain_now()
            case pygame.MOUSEWHEEL:
                return self._scroll(event)
            case pygame.TEXTINPUT if not self.text_filter.allows(event):
                return True
            case pygame.KEYDOWN if event.repeat:
                return self._repeat(event)
            case pygame.KEYDOWN | pygame.TEXTINPUT | pygame.TEXTEDITING:
                return self._type(event) or _offer_to_dialog(event)
            case pygame.WINDOWLEAVE if not self._pointer.dragging:
                self._pointer.forget()
        return False

    def _scroll(self, event: Event) -> bool:
        """A touchpad sends fractions of a notch, and events that are only sideways."""
        self._scrolled += event.precise_y
        if abs(self._scrolled) < 1:
            return False
        step, self._scrolled = 1 if self._scrolled > 0 else -1, 0
        under = _control(control_at(self._pointer.at))
        return _adjust(under, step) or _offer_to_dialog(Event(pygame.MOUSEWHEEL, y=step))

    def _repeat(self, event: Event) -> bool:
        """A held key repeats only in the field that has the focus. It presses nothing a second time."""
        if (current := self._focus.current()) and current[2].editor:
            current[2].editor.handle(event)
        return True

    def _press(self) -> bool:
        self._let_go()
        self._pressed_after = None if self.guard.armed else self.guard.changes
        entity = self._pointer.pressed = control_at(self._pointer.at)
        self._pointer.pressed_at = self._pointer.at
        editor = _control(entity).editor
        self._focus.key = esper.component_for_entity(entity, Node).key if entity and editor else None
        if editor:
            editor.select_all()
        if pen := _control(entity).pen:
            pen(self._pointer.at)
        return self._slide() or bool(editor)

    def _move(self) -> bool:
        pointer, drag = self._pointer, _control(self._pointer.pressed).drag
        if pen := _control(pointer.pressed).pen:
            pen(pointer.at)
        if self._slide():
            return True
        if pointer.dragging or not (drag and pointer.pressed_at):
            return False
        if pointer.at.distance_to(pointer.pressed_at) < SLOP:
            return False
        pointer.dragging = True
        carried = [entity for entity, node in esper.get_component(Node) if node.key in drag.carries]
        for index, entity in enumerate(carried or [pointer.pressed]):
            assert entity is not None
            width = esper.component_for_entity(entity, Sprite).picture.size[0]
            offset = Vector2(0, -width * 0.55).rotate(360 * index / len(carried)) if carried else Vector2()
            grip = _LOOSE_GRIP + 6 * index if carried else _GRIP
            for other in (Tween, Flight):
                esper.try_remove_component(entity, other)
            esper.add_component(entity, Held(offset, grip, min(1, _WIDEST_HELD / width)))
        if drag.grab:
            drag.grab()
        return True

    def _slide(self) -> bool:
        if slide := _control(self._pointer.pressed).slide:
            slide(self._pointer.at)
        return bool(slide)

    def _release(self) -> bool:
        pointer, under = self._pointer, control_at(self._pointer.at)
        pressed, dragged, control = pointer.pressed, pointer.dragging, _control(pointer.pressed)
        target = None if under is None else esper.component_for_entity(under, Node).key
        meant = pointer.click(target)
        self._let_go()
        if dragged:
            if control.drag and not self.guard.armed:
                control.drag.drop(Drop(target, pointer.at, pointer.velocity))
            return True
        if control.pen or control.slide:
            return True
        too_soon = self._pressed_after != self.guard.changes
        return (
            meant and pressed is not None and pressed == under and self._activate(control, too_soon=too_soon)
        )

    def _let_go(self) -> None:
        if pen := _control(self._pointer.pressed).pen:
            pen(None)
        self._pointer.pressed, self._pointer.dragging = None, False
        for entity, _ in esper.get_component(Held):
            esper.remove_component(entity, Held)

    def _activate(self, control: Control, *, too_soon: bool) -> bool:
        if too_soon:
            self.guard.note_ignored_press()
        elif control.refusal:
            self._hovering.explain_now()
        elif control.activate:
            control.activate()
        return bool(control.refusal or control.activate or control.editor or control.modal)

    def _type(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            self._focus.reclaim()
            self._pointer.idle = True
            self.text_filter.key_pressed(event.key, text_wanted=self.wants_text)
        current = self._focus.current()
        control = current[2] if current else Control()
        if control.editor and control.editor.handle(event):
            return True
        if event.type != pygame.KEYDOWN:
            return False
        if event.mod & COMMAND_MODIFIERS:
            return bool(event.key == pygame.K_TAB and event.mod & pygame.KMOD_CTRL) and self._navigate(
                event, control
            )
        if control.finish and event.key in (*ENTER, pygame.K_ESCAPE):
            return control.finish(event.key in ENTER) or self._hotkey(event.key)
        if control.editor and event.key in (*ENTER, pygame.K_ESCAPE):
            self._focus.key = None
            return True
        if event.key == pygame.K_ESCAPE:
            self._let_go()
        if event.key != pygame.K_SPACE:
            self._skipped_at = -math.inf
        if event.key in (*ENTER, pygame.K_SPACE):
            return self._confirm(event.key, control)
        sideways = round(_ARROWS[event.key].x) if event.key in _ARROWS else 0
        if sideways and _adjust(control, sideways):
            return True
        return self._hotkey(event.key) or self._navigate(event, control)

    def _confirm(self, key: int, focused: Control) -> bool:
        """A run of spaces that began by skipping animations does not press what the focus lands on."""
        now = self._pointer.clock
        skipping = key == pygame.K_SPACE and now - self._skipped_at < _SKIPPING_SECONDS
        if not skipping and (self._activate_focused(focused) or self._hotkey(key)):
            return True
        self._skipped_at = now if key == pygame.K_SPACE else self._skipped_at
        return False

    def _activate_focused(self, focused: Control) -> bool:
        return self._focus.visible and self._activate(focused, too_soon=self.guard.armed)

    def _navigate(self, event: Event, focused: Control) -> bool:
        focus, direction = self._focus, -1 if event.mod & pygame.KMOD_SHIFT else 1
        if event.key in (_NEXT_MOVE, _GO, _INSPECT) and _offer_to_dialog(
            event
        ):  # A search may want the letter.
            return True
        if event.key == _GO:
            return self._hotkey(pygame.K_RETURN)
        if event.key not in (pygame.K_TAB, _NEXT_MOVE, _INSPECT, *_ARROWS):
            return False
        if not (focus.visible or focused.editor):
            focus.reveal()
            if focus.current() is None and event.key not in (_NEXT_MOVE, _INSPECT):
                focus.step(direction)
        elif event.key == _INSPECT:
            focus.enlarging = not focus.enlarging
            self._hovering.explain_now()
        elif event.key == _NEXT_MOVE:
            focus.step(direction, lambda control: control.focus_priority)
        elif event.key == pygame.K_TAB:
            focus.step(direction, (lambda control: True) if event.mod & pygame.KMOD_CTRL else None)
        else:
            focus.steer(_ARROWS[event.key])
        if self._pointer.pressed is None:
            self._pointer.forget()  # Whatever the mouse was left on is no longer being looked at.
        if (current := focus.current()) and current[2].editor:
            current[2].editor.select_all()
        return True

    def _hotkey(self, key: int) -> bool:
        for _, node, control in reversed(reachable()):
            if key in control.hotkeys:
                too_soon = self.guard.armed and key != pygame.K_ESCAPE
                if control.refusal and not too_soon:  # The reason shows beside whatever has the focus.
                    self._focus.lend(node.key)
                return self._activate(control, too_soon=too_soon)
        return False


def _control(entity: int | None) -> Control:
    """The entity's control, or one that does nothing if it has none or has gone."""
    node = esper.try_component(entity, Node) if entity is not None and esper.entity_exists(entity) else None
    return (node and node.control) or Control()


def _offer_to_dialog(event: Event) -> bool:
    return any(
        control.on_unused_input and control.on_unused_input(event) for _, _, control in reachable()[:1]
    )


def _adjust(control: Control, step: int) -> bool:
    if control.adjust:
        control.adjust(step)
    return bool(control.adjust)

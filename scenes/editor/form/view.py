"""Lays out a tree of fields as a list of rows: a label, a control, a meaning and any problem."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from game.core.letters import length
from game.core.words import sentence
from game.editing.forms.fields import (
    ChoiceField,
    CollectionField,
    Field,
    GroupField,
    NumberField,
    PictureField,
    TextField,
)
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import GAP, Layer
from game.table.widgets.panels import heading, label, paragraph, text_height
from scenes.app import Screen
from scenes.editor.form.inputs import Enter, Inputs, has_control, is_prose, key_of
from scenes.editor.icon_buttons import icon_button
from scenes.editor.scroller import BAR_ROOM, Row, Scroller

_LABEL, _CONTROL, _TOOL, _LINE, _INDENT, _ROW_GAP = 184, 232, 30, 36, 14, 5
_NARROWEST_MEANING = 200
_COUNTED_FROM = 0.75
"""The share of its room at which text says how much it has used."""
_PROBLEM = theme.SMALL.coloured(theme.BAD)
_LAYER = Layer.DIALOG


class Change(NamedTuple):
    """A field that differs from the standard game."""

    was: str
    put_back: Callable[[], None]


class _Line(NamedTuple):
    field: Field
    depth: int
    holder: CollectionField | None
    """If it is an item."""


@dataclass(frozen=True)
class _Band(Picture):
    """A rule for each field that a row is part of. An item has a ground too, which leads to its buttons."""

    depth: int
    item: bool

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        for level in range(self.depth):
            canvas.wash(area.move_to(x=3 + level * _INDENT, w=1.5), (theme.faded(theme.BRASS, 0.45),))
        if self.item:
            left = self.depth * _INDENT - 6
            canvas.box(area.move_to(x=left, w=area.w - left).inflate(0, -2), "#ffe9b50c", 8)


class FormView:
    """`enter` is given a field and its new value. An item is added, moved or removed by its collection's."""

    def __init__(self, screen: Screen, enter: Enter, choose_picture: Callable[[PictureField], None]) -> None:
        self.scroller = Scroller("form", screen.stage.focus, _ROW_GAP)
        self._enter = enter
        self._focus = screen.stage.focus
        self._inputs = Inputs(screen, self._entered, choose_picture)
        self.current: Names = ()
        """The field that was last entered, focused or scrolled to."""
        self._sought: Names = ()
        self._selecting = self._at_top = False
        self._last_top, self._last_focus = 0, self._focus.key
        self._fields: list[Field] = []
        self._problems: Mapping[Names, str] = {}
        self._changes: Mapping[Names, Change] = {}

    def show(self, path: Names, *, select: bool = False, at_top: bool = False) -> None:
        """Scroll to a field, or to as much of its path as the form has, and perhaps give it the focus."""
        self._sought, self._selecting, self._at_top = path, select, at_top

    @staticmethod
    def is_typed(field: Field) -> bool:
        """Whether one change to it is entered as a run of values."""
        return isinstance(field, TextField | NumberField)

    def nodes(
        self,
        fields: Sequence[Field],
        box: FRect,
        problems: Mapping[Names, str],
        changes: Mapping[Names, Change] | None = None,
    ) -> Iterator[Node]:
        lines = [*_lines(fields, 0, None)]
        in_view = (line.field.path for line in lines[self.scroller.top : self.scroller.end])
        if problems != self._problems and not self._sought and self.current in in_view:
            self.show(self.current)  # A problem's words make its row taller.
        self._problems, self._changes = problems, changes or {}
        self._fields = [line.field for line in lines]
        sought = self._seek(lines)
        yield from self.scroller.nodes([self._row(line, box.w - BAR_ROOM) for line in lines], box)
        self._follow(lines, sought)
        yield from self._arrow_keys([*filter(has_control, self._fields)], box)

    def _arrow_keys(self, fields: Sequence[Field], box: FRect) -> Iterator[Node]:
        """Up and Down go from field to field, where the nearest control might be another."""
        keys = [*map(key_of, fields)]
        for step, key in ((-1, pygame.K_UP), (1, pygame.K_DOWN)) if self._focus.key in keys else ():
            if 0 <= (place := keys.index(self._focus.key) + step) < len(fields):
                control = Control(partial(self._go_to, fields[place]), hotkeys=(key,), mouse_only=True)
                yield Node(("form-key", step), Picture((0, 0)), centre_of(box), _LAYER, control)

    def _go_to(self, field: Field) -> None:
        self._focus.visible = True
        self.show(field.path, select=True)

    def _finish(self, field: Field, entered: bool) -> bool:
        """Enter goes on to the next text that must be filled in. Otherwise it just leaves the field."""
        self._focus.key = None
        later = self._fields[[each.path for each in self._fields].index(field.path) + 1 :]
        if entered and (blank := next((each for each in later if each.unfilled), None)):
            self.show(blank.path, select=True)
        return True

    def _entered(self, field: Field, value: Any) -> None:
        self._enter(field, value)
        if isinstance(field, CollectionField):
            self.show((*field.path, str(len(value)) if field.ordered else [*value][-1]), select=True)
        else:
            self.show(field.path)  # Its row may have grown.

    def _seek(self, lines: Sequence[_Line]) -> Names:
        sought, self._sought = self._sought, ()
        along = [n for n, line in enumerate(lines) if sought[: len(line.field.path)] == line.field.path]
        if not along:
            return ()
        field = lines[along[-1]].field
        first = next((each for each in field.walk() if not isinstance(each, GroupField)), field)
        if self._at_top:
            self.scroller.top = along[-1]
        else:
            self.scroller.show(next(n for n, line in enumerate(lines) if line.field is first))
        if self._selecting and (self._focus.visible or isinstance(first, TextField)):
            self._inputs.select(first)
        return field.path

    def _follow(self, lines: Sequence[_Line], sought: Names) -> None:
        top, focus = self.scroller.top, self._focus.key
        focused = next((line.field.path for line in lines if key_of(line.field) == focus), ())
        if sought:
            self.current = sought
        elif focused and focus != self._last_focus:
            self.current = focused
        elif top != self._last_top:
            self.current = lines[(top + self.scroller.end) // 2].field.path if top else lines[0].field.path
        self._last_top, self._last_focus = top, focus

    def _row(self, line: _Line, width: float) -> Row:
        field, (_, control, meaning, _) = line.field, _columns(line, FRect(0, 0, width, 0))
        height = self._inputs.height(field, control.w, grown(_LINE, 0.6))
        if beside := _has_room(field, meaning):
            height = max(height, round(text_height(_meaning(field), theme.NOTE, meaning.w)))
        notes = [
            (text, style, text_height(text, style, width - control.x))
            for text, style in self._notes(field, beside=beside)
        ]
        return Row(
            height + round(sum(each[2] + 2 for each in notes)), partial(self._nodes, line, height, notes)
        )

    def _notes(self, field: Field, *, beside: bool) -> Iterator[tuple[str, theme.Style]]:
        """The lines beneath a field."""
        if problem := self._problems.get(field.path):
            yield sentence(problem), _PROBLEM
        elif not beside and _meaning(field):
            yield _meaning(field), theme.NOTE

    def _nodes(
        self, line: _Line, height: float, notes: Sequence[tuple[str, theme.Style, float]], box: FRect
    ) -> Iterator[Node]:
        field, one_line = line.field, grown(_LINE, 0.6)
        name, control, meaning, tools = _columns(line, box.move_to(h=height))
        if not isinstance(field, TextField):
            control = control.inflate(0, one_line - control.h)
        if line.depth:
            band = box.inflate(0, _ROW_GAP)
            yield Node(
                key_of(field, "band"),
                _Band(band.size, line.depth, line.holder is not None),
                centre_of(band),
                _LAYER,
            )
        if isinstance(field, GroupField):
            whole = name.union(control)
            yield heading(key_of(field, "label"), field.label, whole, _LAYER)
        else:
            style = theme.STRONG.coloured(theme.GOLD) if field.path in self._changes else theme.BODY
            yield paragraph(key_of(field, "label"), field.label, style, name, _LAYER, "left")
        for node in self._inputs.nodes(field, control, faulty=field.path in self._problems):
            typed = node.control if node.control and node.control.editor else None
            yield (
                replace(node, control=replace(typed, finish=partial(self._finish, field))) if typed else node
            )
        if _has_room(field, meaning) and (words := _meaning(field)):
            yield paragraph(key_of(field, "meaning"), words, theme.NOTE, meaning, _LAYER, "left")
        yield from self._tools(line, tools.inflate(0, _TOOL - tools.h))
        top = box.y + height + 2
        for text, style, tall in notes:
            place = FRect(control.x, top, box.right - control.x, tall)
            yield paragraph(key_of(field, "note"), text, style, place, _LAYER, "left")

    def _tools(self, line: _Line, box: FRect) -> Iterator[Node]:
        field, holder = line.field, line.holder
        first, second = split(box, _TOOL, _TOOL, gap=4)
        if change := self._changes.get(field.path):
            control = Control(change.put_back, tip=f"Put back to standard: {change.was}")
            yield icon_button(key_of(field, "put back"), "back", second, control)
        if holder and holder.ordered and field is not holder.parts[0]:
            control = Control(lambda: self._enter(holder, holder.with_raised(field)), tip="Move up")
            yield icon_button(key_of(field, "up"), "up", first, control)
        elif (
            isinstance(field, TextField)
            and (used := length(str(field.value))) > field.longest * _COUNTED_FROM
        ):
            style = theme.COUNTER.coloured(theme.BAD if used > field.longest else theme.MUTED)
            node = label(key_of(field, "room"), str(field.longest - used), style, first, _LAYER)
            yield replace(node, control=Control(tip="The characters that there is still room for"))
        if holder and len(holder.parts) > holder.fewest:
            control = Control(lambda: self._enter(holder, holder.without(field)), tip="Take out")
            yield icon_button(key_of(field, "take out"), "cross", second, control)


def _lines(fields: Sequence[Field], depth: int, holder: CollectionField | None) -> Iterator[_Line]:
    for field in fields:
        yield _Line(field, depth, holder)
        yield from _lines(field.parts, depth + 1, field if isinstance(field, CollectionField) else None)


def _columns(line: _Line, box: FRect) -> list[FRect]:
    """For the label, the control, the meaning and the tools. Prose takes the meaning's room too."""
    name, control, meaning, tools = split(
        box, grown(_LABEL, 0.3), grown(_CONTROL, 0.3), 0, 2 * _TOOL + 8, gap=GAP
    )
    indent = _INDENT * line.depth
    name = name.move_to(x=name.x + indent, w=name.w - indent)
    if isinstance(line.field, CollectionField) and not line.field.additions:
        meaning = control.union(meaning)
    return [name, control.union(meaning) if is_prose(line.field) else control, meaning, tools]


def _has_room(field: Field, meaning: FRect) -> bool:
    """For its meaning beside its control. Otherwise that goes beneath."""
    return not is_prose(field) and meaning.w >= grown(_NARROWEST_MEANING)


def _meaning(field: Field) -> str:
    return (field.chosen.meaning if isinstance(field, ChoiceField) else "") or field.meaning

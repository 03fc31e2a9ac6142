"""The control of each kind of field."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.editing.forms.fields import (
    ChoiceField,
    CollectionField,
    Field,
    FlagField,
    GroupField,
    NumberField,
    Option,
    PictureField,
    TextField,
)
from game.editing.statements import Names
from game.packs.art import art_named
from game.packs.field_types import NONE
from game.packs.syntax import plain
from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_width, switch
from scenes.app import Screen
from scenes.editor.chooser import Chooser
from scenes.editor.form.text_input import ReportingTextBox, input_height, text_input
from scenes.editor.icon_buttons import Sign, icon_button, paint_sign
from scenes.reference.page_pictures import paint_figure

Enter = Callable[[Field, Any], None]
"""Takes a field's new value."""

_LONGEST_NUMBER, _LONGEST_TEXT = 6, 1000
"""Text may be typed past its room, so that a long paste is told of and not cut."""
_LONGEST_NAME = 24
_SPACING, _NUMBER_WIDTH = 4, 96
_WHOLE_NUMBER = re.compile(r"[+-]?\d+")


@dataclass(frozen=True)
class Dropdown(Picture):
    """What is chosen, with a sign that there is a list to choose from."""

    text: str
    art: str = ""
    faulty: bool = False

    @property
    def corner(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        edge = theme.BAD if self.faulty else theme.RULE
        canvas.box(canvas.area, ("#3d2a22", "#261915"), self.corner, edge, 1.2 + self.faulty)
        words, arrow = split(canvas.area.inflate(-18, -6), 0, 18, gap=4)
        if self.art:
            icon, words = split(words, words.h, 0, gap=8)
            paint_figure(canvas, self.art, icon)
        canvas.text(self.text, theme.STRONG, words.move(2, 0), "left")
        paint_sign(canvas, "down", arrow.center, theme.GOLD)


def is_prose(field: Field) -> bool:
    return isinstance(field, TextField) and field.longest > _LONGEST_NAME


def has_control(field: Field) -> bool:
    return bool(field.additions) if isinstance(field, CollectionField) else not isinstance(field, GroupField)


def key_of(field: Field, *more: str) -> Hashable:
    """Of its control, or of another node in its row."""
    return "field", field.path, *more


class Inputs:
    """It keeps the caret of each text field. Every value is the field's own."""

    def __init__(self, screen: Screen, enter: Enter, choose_picture: Callable[[PictureField], None]) -> None:
        self._screen = screen
        self._enter = enter
        self._choose_picture = choose_picture
        self._editors: dict[Names, tuple[ReportingTextBox, Any]] = {}
        """Each with the value that its text stands for."""

    def height(self, field: Field, width: float, one_line: float) -> float:
        return (
            input_height(self._editor(field), width, one_line) if isinstance(field, TextField) else one_line
        )

    def nodes(self, field: Field, box: FRect, *, faulty: bool) -> Iterator[Node]:
        key, layer = key_of(field), Layer.DIALOG
        editing = self._screen.stage.focus.key == key
        match field:
            case NumberField():
                yield from self._number(field, box, editing=editing, faulty=faulty)
            case TextField():
                editor, empty = self._editor(field), "None" * field.optional
                show = partial(
                    text_input, key, editor, box, editing=editing, placeholder=empty, faulty=faulty
                )
                yield show(kind="prose" if is_prose(field) else "name")
            case FlagField():
                on = field.value is True
                control = Control(partial(self._enter, field, not on))
                yield switch(key, "Yes" if on else "No", box.move(-4, 0), layer, control, on=on)
            case ChoiceField():
                unknown = field.chosen not in field.options
                face = Dropdown(box.size, field.chosen.label, field.chosen.art, faulty or unknown)
                yield Node(key, face, centre_of(box), layer, Control(partial(self._choose, field)))
            case PictureField():
                face = Dropdown(box.size, "Change", art_named(str(field.value)) or "", faulty)
                yield Node(key, face, centre_of(box), layer, Control(partial(self._choose_picture, field)))
            case CollectionField(additions=additions) if additions:
                place = box.move_to(w=button_width("Add") + 2 * theme.GAP)
                yield button(key, "Add", place, layer, Control(partial(self._add, field)))

    def select(self, field: Field) -> None:
        """Give it the focus, ready for typing if it takes that."""
        self._screen.stage.focus.key = key_of(field)
        if isinstance(field, TextField | NumberField):
            self._editor(field).select_all()

    def _number(self, field: NumberField, box: FRect, *, editing: bool, faulty: bool) -> Iterator[Node]:
        less, middle, more, _ = split(box, box.h, _NUMBER_WIDTH, box.h, 0, gap=_SPACING)
        editor, empty = self._editor(field), "None" * field.optional
        yield text_input(
            key_of(field), editor, middle, editing=editing, placeholder=empty, faulty=faulty, kind="number"
        )
        steps: tuple[tuple[int, Sign, FRect, str], ...] = (
            (-1, "minus", less, "lower"),
            (1, "plus", more, "higher"),
        )
        for step, sign, place, way in steps:
            value = _stepped(field, step)
            refusal = f"It can go no {way}." if value == field.value else ""
            control = Control(partial(self._enter, field, value), refusal, mouse_only=True)
            yield icon_button(key_of(field, sign), sign, place, control)

    def _editor(self, field: Field) -> ReportingTextBox:
        """A new one if the value has been changed other than by typing, such as by undo."""
        editor, value = self._editors.get(field.path, (None, None))
        if editor is None or value != field.value:
            longest = (
                max(_LONGEST_TEXT, 2 * field.longest) if isinstance(field, TextField) else _LONGEST_NUMBER
            )
            text = "" if field.value is None else str(field.value).replace("\n", " ")
            editor = ReportingTextBox(text, longest, partial(self._typed, field))
            self._editors[field.path] = editor, field.value
        editor.report = partial(self._typed, field)
        return editor

    def _typed(self, field: Field, text: str) -> None:
        value: str | int | None = None if field.optional and plain(text) in ("", NONE) else text
        if isinstance(field, NumberField) and _WHOLE_NUMBER.fullmatch(text.strip()):
            value = int(text)
        self._editors[field.path] = self._editors[field.path][0], value
        self._enter(field, value)

    def _choose(self, field: ChoiceField) -> None:
        def choose(option: Option) -> None:
            if option != field.chosen:  # An effect that is picked again keeps its numbers.
                self._enter(field, option.value)

        Chooser(self._screen, field.label or "Choose", field.options, choose, field.chosen).open()

    def _add(self, field: CollectionField) -> None:
        def add(option: Option) -> None:
            self._enter(field, option.value)

        if field.additions[0].label:
            Chooser(self._screen, field.label or "Choose", field.additions, add).open()
        else:
            add(field.additions[0])


def _stepped(field: NumberField, step: int) -> int | None:
    """Having no value, where that is allowed, comes below the least."""
    if not isinstance(field.value, int):
        return None if field.optional and step < 0 else field.nearest(0)
    if field.optional and field.value == field.least and step < 0:
        return None
    return field.nearest(field.value + step)

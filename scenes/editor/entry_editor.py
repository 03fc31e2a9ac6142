"""The form of one entry, beside its card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.editing.forms.building import NAME
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.fields import Field, PictureField
from game.editing.forms.tables import entry_containing
from game.editing.statements import Names
from game.table.arrange import columns, split
from game.table.nodes import Control, Node
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height
from scenes.editor.alerts import alerts
from scenes.editor.editor import Editor
from scenes.editor.form.view import Change, FormView
from scenes.editor.frame import EditorFrame
from scenes.editor.pictures.chooser import PictureChooser
from scenes.editor.pictures.target import Target
from scenes.editor.preview import CARD, Preview
from scenes.editor.scroller import BAR_ROOM
from scenes.menus.decoration import nothing_yet

_CARD_SHARE, _GUTTER = 0.3, 26
FIXED = "The game needs this one, and no other like it."


def edit(editor: Editor, path: Names, field: Names = ()) -> None:
    """Open the form of an entry, perhaps at one of its fields."""
    editor.reveal(path, lambda: EntryEditor(editor, path, field).open())


def duplicate(editor: Editor, path: Names) -> None:
    editor.reveal(path, lambda: EntryEditor(editor, *_copy(editor, path)).open())


class EntryEditor(EditorFrame):
    has_button_row = False
    """Room is kept under the fields for `_under_fields`."""

    def __init__(self, editor: Editor, path: Names, field: Names = (), *, fresh: bool = False) -> None:
        """A `fresh` entry has just been added, and has nothing of the player's in it yet."""
        super().__init__(editor)
        self.path = path
        self._view = FormView(editor.screen, self.enter, self._choose_picture)
        self._view.show(field, select=True)
        self.scroller = self._view.scroller
        self._preview = Preview(editor, partial(self._view.show, at_top=True))
        self._form, self._content = EntryForm(editor.draft, path), editor.draft.content
        self._last_entered: Names = ()
        self._as_added = editor.draft.given(path) if fresh else None

    @property
    def form(self) -> EntryForm:
        draft = self.editor.draft
        if self._content is not draft.content or (self._form.draft, self._form.path) != (draft, self.path):
            self._form, self._content = EntryForm(draft, self.path), draft.content
        return self._form

    def enter(self, field: Field, value: Any) -> None:
        """What is typed into one field, or stepped there, is one step of undo."""
        if field.path != self._last_entered:
            self.editor.draft.end_step()
        self._last_entered = field.path if self._view.is_typed(field) else ()
        self.form.enter(field, value)

    def take_picture(self, path: Path) -> None:
        if field := self._picture_field():
            self._picture_target(field).crop(path)
        else:
            self._screen.app.notices.append("This has no picture to change.")

    def title(self) -> str:
        return self.editor.title(self.path)

    def show(self, path: Names) -> None:
        entry = entry_containing(self.editor.game, path)
        if entry and not self.editor.secret(entry) and EntryForm(self.editor.draft, entry).exists:
            self.path = entry
        self._view.show(path)

    def close(self) -> None:
        """A new card on which nothing was written would only stop the pack from being played."""
        if self._as_added and self.editor.draft.given(self.path) == self._as_added and self.form.first_blank:
            self.editor.draft.reset(self.path)
        self.editor.last_shown = self.path
        super().close()

    def body(self, box: FRect) -> Iterator[Node]:
        form = self.form
        if not form.exists:
            text = f"This is not in {form.draft.name}. Undo brings back what you have just removed."
            yield from nothing_yet("editor-gone", text, box)
            return
        card, fields = split(box, round(box.w * _CARD_SHARE), 0, gap=_GUTTER)
        actions = card.move_to(h=button_height(), bottom=card.bottom)
        problems = form.problems(self.editor.session.findings.problems)
        under = fields.move_to(h=actions.h, bottom=fields.bottom)
        fields.h -= (under.h + GAP) * self.has_button_row
        told = [*alerts(self.editor, form, fields.move_to(w=fields.w - BAR_ROOM), self._go)]
        fields.h = min((node.box.y - GAP for node in told), default=fields.bottom) - fields.y
        if form.removed:
            text = f"{form.draft.name} takes this out of the game. Put back returns it."
            yield from nothing_yet("editor-removed", text, fields)
        else:
            changes = {
                new.path: Change(old.summary, partial(form.draft.reset, new.path))
                for old, new in form.changes
            }
            yield from self._view.nodes(self._shown_fields(form), fields, problems, changes)
        yield from told
        yield from map(
            self._wired,
            self._preview.nodes(form, self._view.current, card.move_to(h=actions.y - GAP - card.y)),
        )
        yield from self._actions(form, actions, faulty=bool(problems and form.draft.given(form.path)))
        yield from self._under_fields(form, under, faulty=bool(problems))

    def _under_fields(self, form: EntryForm, box: FRect, *, faulty: bool) -> Iterable[Node]:
        return ()

    def _shown_fields(self, form: EntryForm) -> Sequence[Field]:
        return form.fields

    def _go(self, entry: Names, field: Names) -> None:
        self.path, self.scroller.top = entry, 0
        self._view.show(field, select=True)

    def _actions(self, form: EntryForm, box: FRect, *, faulty: bool) -> Iterator[Node]:
        fixed = FIXED if form.table.fixed else "It has been removed." if form.removed else ""
        standard = "" if form.removed or form.changes or faulty else "It is standard already."
        new = "It is new, so there is nothing to go back to." if form.added else ""
        controls = {
            "Duplicate": Control(self._duplicate, fixed, "Make a new one that starts like this."),
            "Remove": Control(form.remove, fixed, "Take it out of the game."),
            "Put back": Control(form.put_back, new or standard, "As the standard game has it."),
        }
        for (text, control), place in zip(controls.items(), columns(box, len(controls), 6), strict=True):
            yield button(("editor", text), text, place, Layer.DIALOG, control)

    def _duplicate(self) -> None:
        self._go(*_copy(self.editor, self.path))

    def _choose_picture(self, field: PictureField) -> None:
        PictureChooser(self._picture_target(field)).open()

    def _wired(self, node: Node) -> Node:
        """A click on the card is a short way to its picture."""
        if node.key != CARD or not (field := self._picture_field()):
            return node
        tip = "Click to change the picture, or drop a photo here."
        return replace(node, control=Control(partial(self._choose_picture, field), tip=tip, mouse_only=True))

    def _picture_field(self) -> PictureField | None:
        """On a card with two sides, that of the one that shows."""
        side, fields = self._preview.side, () if self.form.removed else self.form.fields
        pictures = [each for field in fields for each in field.walk() if isinstance(each, PictureField)]
        return min(pictures, key=lambda each: each.path[: len(side)] != side, default=None)

    def _picture_target(self, field: PictureField) -> Target:
        card = self._preview.card(self.form).text
        return Target(self.editor, card, str(field.value or ""), partial(self.enter, field))


def _copy(editor: Editor, path: Names) -> tuple[Names, Names]:
    """The new entry, and its name, which is the first thing to change."""
    copy = (*path[:-1], editor.draft.duplicate(path[:-1], path[-1]))
    return copy, (*copy, NAME)

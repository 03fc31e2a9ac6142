"""The form of one entry, beside its card."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import sentence
from game.editing.forms.building import NAME
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.fields import Field, PictureField, TextField
from game.editing.forms.tables import entry_containing
from game.editing.statements import Names
from game.table import theme
from game.table.arrange import columns, split
from game.table.nodes import Control, Node, centre_of
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Panel, paragraph, text_height
from scenes.editor.editor import Editor
from scenes.editor.form.view import Change, FormView
from scenes.editor.frame import EditorFrame
from scenes.editor.picture_choice import choose_picture
from scenes.editor.preview import Preview
from scenes.editor.scroller import BAR_ROOM
from scenes.menus.decoration import nothing_yet

_CARD_SHARE, _GUTTER = 0.3, 26
_MOST_ALERTS = 2
_ALERT_FILL, _NOTE_FILL = "#5c1a16b0", "#4a3612b0"
_LAYER = Layer.DIALOG


def edit(editor: Editor, path: Names, field: Names = ()) -> None:
    """Open the form of an entry, perhaps at one of its fields."""
    editor.reveal(path, lambda: EntryEditor(editor, path, field).open())


def duplicate(editor: Editor, path: Names) -> None:
    editor.reveal(path, lambda: EntryEditor(editor, _copy(editor, path), (), naming=True).open())


class EntryEditor(EditorFrame):
    def __init__(
        self, editor: Editor, path: Names, field: Names = (), *, fresh: bool = False, naming: bool = False
    ) -> None:
        """A `fresh` entry has just been added, and `naming` starts with its name selected."""
        super().__init__(editor)
        self.path = path
        self._view = FormView(editor.screen, self.enter, self._choose_picture)
        self.scroller = self._view.scroller
        self._preview = Preview(editor)
        self._form, self._content = EntryForm(editor.draft, path), editor.draft.content
        self._last_entered: Names = ()
        self._as_added = editor.draft.given(path) if fresh and NAME not in editor.draft.given(path) else None
        texts = (each for field in self.form.fields for each in field.walk() if isinstance(each, TextField))
        empty = next(
            (each.path for each in texts if each.value == "" and editor.draft.given(each.path) == ""), ()
        )
        self._view.show(
            (*path, NAME) if naming else empty if fresh else field, select=fresh or naming or bool(field)
        )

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
        self._preview.turn_to(field.path[len(self.path) :])

    def title(self) -> str:
        return self.editor.title(self.path)

    def show(self, path: Names) -> None:
        entry = entry_containing(self.editor.game, path)
        if entry and not self.editor.secret(entry) and EntryForm(self.editor.draft, entry).exists:
            self.path = entry
        self._view.show(path)

    def close(self) -> None:
        """A new card on which nothing was written would only stop the pack from being played."""
        draft = self.editor.draft
        if self._as_added and draft.given(self.path) == self._as_added and self.form.problems(draft.problems):
            draft.reset(self.path)
        super().close()

    def body(self, box: FRect) -> Iterator[Node]:
        form = self.form
        if not form.exists:
            yield from nothing_yet("editor-gone", f"{self.editor.draft.name} does not have this card.", box)
            return
        card, fields = split(box, round(box.w * _CARD_SHARE), 0, gap=_GUTTER)
        actions = card.move_to(h=button_height(), bottom=card.bottom)
        problems = form.problems(self.editor.session.findings.problems)
        alerts = [*self._alerts(problems.get(self.path, ""), fields.move_to(w=fields.w - BAR_ROOM))]
        fields.h = (min(node.box.y for node in alerts) - GAP if alerts else fields.bottom) - fields.y
        if form.removed:
            text = f"{self.editor.draft.name} takes this out of the game. Put back returns it."
            yield from nothing_yet("editor-removed", text, fields)
        else:
            changes = {
                new.path: Change(old.summary, partial(form.draft.reset, new.path))
                for old, new in form.changes
            }
            yield from self._view.nodes(form.fields, fields, problems, changes)
        yield from alerts
        yield from self._preview.nodes(form, card.move_to(h=actions.y - GAP - card.y))
        yield from self._actions(form, actions)

    def _alerts(self, own: str, room: FRect) -> Iterator[Node]:
        """What belongs to no field of this form, from the bottom of `room` upward."""
        findings, told = (
            self.editor.session.findings,
            [(sentence(own), Control(), _ALERT_FILL)] if own else [],
        )
        for where, cause in findings.problems.items():
            if not self.form.problems({where: cause}):
                told.append((*self._elsewhere(where, cause), _ALERT_FILL))
        told += ((note, Control(), _NOTE_FILL) for note in findings.notes)
        bottom = room.bottom
        for number, (text, control, fill) in enumerate(told[:_MOST_ALERTS]):
            height = text_height(text, theme.SMALL, room.w - 2 * GAP) + GAP
            box = room.move_to(h=height, bottom=bottom)
            panel = Panel(box.size, fill, theme.BAD if fill == _ALERT_FILL else theme.BRASS)
            yield Node(("alert", number), panel, centre_of(box), _LAYER, control)
            yield paragraph(
                ("alert-text", number), text, theme.SMALL, box.inflate(-2 * GAP, 0), _LAYER, "left"
            )
            bottom = box.y - GAP / 2

    def _elsewhere(self, where: Names, cause: str) -> tuple[str, Control]:
        if not (entry := entry_containing(self.editor.game, where)):
            return sentence(cause), Control()
        title, refusal = self.editor.title(entry), self.editor.refusal(entry)
        control = Control(
            partial(self.editor.reveal, entry, partial(self._go, entry, where)), refusal, f"Go to {title}"
        )
        return f"{title} has a problem." if self.editor.secret(
            entry
        ) else f"{title}: {sentence(cause)}", control

    def _go(self, entry: Names, field: Names) -> None:
        self.path, self.scroller.top = entry, 0
        self._view.show(field, select=True)

    def _actions(self, form: EntryForm, box: FRect) -> Iterator[Node]:
        fixed, gone = fixed_refusal(form), "It has been removed." * form.removed
        standard = (
            "It is new, so there is nothing to go back to." if form.added else "It is standard already."
        )
        changed = form.removed or (not form.added and form.draft.given(form.path) and form.changes)
        controls = {
            "Duplicate": Control(self._duplicate, fixed or gone, "Make a new one that starts like this."),
            "Remove": Control(self._remove, fixed or gone, "Take it out of the game."),
            "Put back": Control(form.put_back, "" if changed else standard, "As the standard game has it."),
        }
        for (text, control), place in zip(controls.items(), columns(box, len(controls), 6), strict=True):
            yield button(("editor", text), text, place, _LAYER, control)

    def _duplicate(self) -> None:
        copy = _copy(self.editor, self.path)
        self._go(copy, (*copy, NAME))

    def _remove(self) -> None:
        self.editor.draft.remove(self.path[:-1], self.path[-1])

    def _choose_picture(self, field: PictureField) -> None:
        choose_picture(self.editor, field, partial(self.enter, field))


def fixed_refusal(form: EntryForm) -> str:
    """Why an entry can be neither duplicated nor removed."""
    return "The game needs exactly one of this, so it can only be edited." if form.table.fixed else ""


def _copy(editor: Editor, path: Names) -> Names:
    return *path[:-1], editor.draft.duplicate(path[:-1], path[-1])

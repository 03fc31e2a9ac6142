"""One entry of the checklist at a time: its card and its form, to confirm, correct or skip."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.editing.forms.entry_form import EntryForm
from game.editing.forms.fields import Field
from game.editing.forms.tables import entry_containing
from game.editing.house_values import NOT_FROM_A_BOX, PRINTED, Section, mark_printed
from game.editing.statements import Names
from game.packs.field_types import SOURCE
from game.table import theme
from game.table.arrange import columns, row, split
from game.table.input.handler import ENTER
from game.table.nodes import Control, Node, centre_of
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_width
from game.table.widgets.meter import Meter
from game.table.widgets.panels import label
from scenes.editor.box.marks import WORDS, Mark
from scenes.editor.box.progress import Progress
from scenes.editor.editor import Editor
from scenes.editor.entry_editor import FIXED, EntryEditor, edit
from scenes.editor.new_entry import new_entry

_STRIP, _MARK, _METER = 28, 20, (130, 12)
_PLACE_SHARE, _TOTAL_SHARE, _CONFIRM_WIDTH = 0.24, 0.13, 250
_LAYER = Layer.DIALOG


class BoxWalk(EntryEditor):
    """It closes after the last entry."""

    has_button_row = True

    def __init__(self, editor: Editor, progress: Progress, path: Names) -> None:
        super().__init__(editor, path)
        self._progress = progress
        progress.leave_at(path)

    def title(self) -> str:
        return f"Match my box: {super().title()}"

    def enter_closes(self) -> bool:
        return False

    def enter(self, field: Field, value: Any) -> None:
        """Whatever is entered here has been read off the box."""
        if self.editor.draft.value((*self.path, SOURCE)) == PRINTED:
            super().enter(field, value)
            return
        with self.editor.draft.one_step(field.path):
            super().enter(field, value)
            mark_printed(self.editor.draft, self.path)

    def show(self, path: Names) -> None:
        if (entry := entry_containing(self.editor.game, path)) and entry in self._progress.checklist.statuses:
            self._go(entry, ())
            super().show(path)

    def body(self, box: FRect) -> Iterator[Node]:
        strip = box.move_to(h=_STRIP)
        if section := self._progress.checklist.section_of(self.path):
            yield from self._strip(section, strip)
        yield from super().body(box.move_to(y=strip.bottom + GAP / 2, h=box.h - _STRIP - GAP / 2))

    def _shown_fields(self, form: EntryForm) -> Sequence[Field]:
        return [field for field in form.fields if field.path[-1] not in NOT_FROM_A_BOX]

    def _go(self, entry: Names, field: Names) -> None:
        """An entry that is not on the checklist, but has a problem, opens in the usual form."""
        if entry not in self._progress.checklist.statuses:
            edit(self.editor, entry, field)
            return
        self.editor.draft.end_step()
        super()._go(entry, field)
        self._progress.leave_at(entry)

    def _strip(self, section: Section, box: FRect) -> Iterator[Node]:
        checklist, paths = self._progress.checklist, [*section.statuses]
        place, marks, total, meter = split(
            box, box.w * _PLACE_SHARE, 0, box.w * _TOTAL_SHARE, _METER[0], gap=GAP
        )
        number = f" {paths.index(self.path) + 1} of {len(paths)}" if section.table.keyed else ""
        yield label(
            "box-place", section.table.noun + number, theme.STRONG.coloured(theme.GOLD), place, _LAYER, "left"
        )
        size = min(_MARK, marks.w // len(paths) - 2)
        for path, pose in zip(paths, row(marks, len(paths), size, 7), strict=True):
            status = section.statuses[path]
            control = Control(
                partial(self._go, path, ()),
                tip=f"{self.editor.title(path)}\n{WORDS[status]}",
                mouse_only=True,
            )
            yield Node(
                ("box-mark", path), Mark((size, size), status, path == self.path), pose, _LAYER, control
            )
        every, checked = len(checklist.paths), len(checklist.paths) - len(checklist.unchecked)
        yield label("box-total", f"{checked} of {every} checked", theme.NOTE, total, _LAYER, "right")
        yield Node("box-meter", Meter(_METER, 100 * checked // every), centre_of(meter), _LAYER)

    def _actions(self, form: EntryForm, box: FRect, *, faulty: bool) -> Iterator[Node]:
        fixed = FIXED if form.table.fixed else ""
        missing, extra = columns(box, 2, 6)
        if form.removed:
            yield button("box-absent", "Put back", missing, _LAYER, Control(form.put_back))
        else:
            control = Control(self._take_out, fixed, "Take it out of the game, and go on.")
            yield button("box-absent", "Not in my box", missing, _LAYER, control)
        control = Control(
            partial(new_entry, self.editor, form.table, PRINTED),
            fixed,
            "Enter one from your box that we lack.",
        )
        yield button("box-add", "Add another", extra, _LAYER, control)

    def _under_fields(self, form: EntryForm, box: FRect, *, faulty: bool) -> Iterator[Node]:
        checklist = self._progress.checklist
        status, before, step = (
            checklist.statuses[self.path],
            checklist.before(self.path),
            button_width("Skip") + 2 * GAP,
        )
        state, back, skip, confirm = split(box, 0, step, step, _CONFIRM_WIDTH, gap=8)
        words = (
            "Change anything that your box has otherwise." if status == "unchecked" else f"{WORDS[status]}."
        )
        yield label("box-state", words, theme.NOTE, state, _LAYER, "left")
        control = Control(partial(self._go, before or (), ()), "" if before else "This is the first.")
        yield button("box-back", "Back", back, _LAYER, control)
        control = Control(
            self._go_on,
            "" if faulty or status == "unchecked" else "It is checked already.",
            "Leave it for another time.",
        )
        yield button("box-skip", "Skip", skip, _LAYER, control)
        control = Control(
            self._confirm, "Put the problem right first." if faulty else "", "Enter", hotkeys=ENTER
        )
        text = "It matches my box" if status == "unchecked" else "Next"
        yield button("box-confirm", text, confirm, _LAYER, control, primary=True)

    def _confirm(self) -> None:
        if not self.form.removed:
            mark_printed(self.editor.draft, self.path)
        self._go_on()

    def _take_out(self) -> None:
        self.form.remove()
        self._go_on()

    def _go_on(self) -> None:
        if following := self._progress.checklist.after(self.path):
            self._go(following, ())
        else:
            self._progress.leave_at(())
            self.close()

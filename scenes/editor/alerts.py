"""The problems and notes under a form that belong to none of its fields."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from game.core.words import sentence
from game.editing.forms.entry_form import EntryForm
from game.editing.forms.tables import entry_containing
from game.editing.statements import Names
from game.table import theme
from game.table.nodes import Control, Node, centre_of
from game.table.theme import GAP, Colour, Layer
from game.table.widgets.panels import Panel, paragraph, text_height
from scenes.editor.editor import Editor

Go = Callable[[Names, Names], None]
"""Shows an entry, at one of its fields."""

_MOST = 2
_PROBLEM, _NOTE = ("#5c1a16d0", theme.BAD), ("#4a3612d0", theme.BRASS)


class _Alert(NamedTuple):
    text: str
    control: Control = Control()
    colours: tuple[Colour, Colour] = _PROBLEM


def alerts(editor: Editor, form: EntryForm, room: FRect, go: Go) -> Iterator[Node]:
    """From the bottom of `room` upward."""
    bottom, layer = room.bottom, Layer.DIALOG
    for number, (text, control, colours) in enumerate(islice(_alerts(editor, form, go), _MOST)):
        box = room.move_to(h=text_height(text, theme.SMALL, room.w - 2 * GAP) + GAP, bottom=bottom)
        yield Node(("alert", number), Panel(box.size, *colours), centre_of(box), layer, control)
        yield paragraph(("alert-text", number), text, theme.SMALL, box.inflate(-2 * GAP, 0), layer, "left")
        bottom = box.y - GAP / 2


def _alerts(editor: Editor, form: EntryForm, go: Go) -> Iterator[_Alert]:
    """This entry's come first."""
    findings = editor.session.findings
    placed = {where: form.problems({where: cause}) for where, cause in findings.problems.items()}
    for where, cause in findings.problems.items():
        if form.path not in placed[where]:
            continue
        if (
            len(where) > len(form.path) and form.draft.given(where) is not None
        ):  # A field that it cannot have.
            text = f"{sentence(cause)} Choose this to take that line out."
            yield _Alert(text, Control(partial(form.draft.reset, where)))
        else:
            yield _Alert(sentence(cause))
    for where, cause in findings.problems.items():
        if not placed[where]:
            yield _elsewhere(editor, where, cause, go)
    yield from (_Alert(note, colours=_NOTE) for note in findings.notes)


def _elsewhere(editor: Editor, where: Names, cause: str, go: Go) -> _Alert:
    if not (entry := entry_containing(editor.game, where)):
        return _Alert(sentence(cause))
    title, show = editor.title(entry), partial(editor.reveal, entry, partial(go, entry, where))
    text = f"{title} has a problem." if editor.secret(entry) else f"{title}: {sentence(cause)}"
    return _Alert(text, Control(show, editor.refusal(entry), f"Go to {title}"))

"""What the player is shown while something could not be saved: a warning, and the choice on leaving."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.words import listed
from game.storage.disk import in_plain_words
from game.storage.home import rescue_folder
from game.storage.saves.autosave import Autosave
from game.storage.write_queue import Failure, PendingWrites
from game.table import theme
from game.table.arrange import Column, columns
from game.table.input.focus import Focus
from game.table.input.handler import ENTER
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.field import dialog_field
from game.table.widgets.panels import Dialog, Panel, label, paragraph, scrim, text_height

_WIDTH = 680
_WARNING = FRect(theme.GAP, 46, 152, 30)
"""Under the corner buttons, where no board has anything to click."""
_WARNING_FILL = "#5c1a16"
_PATH_LIMIT = 1000
_LAYER = Layer.DIALOG
_FOLDER = "unsaved-folder"


def warning(failure: Failure, activate: Callable[[], None]) -> Iterator[Node]:
    tip = f"Firelight could not save {failure.subject}: {failure.cause}. It keeps trying. Click for choices."
    panel = Panel(_WARNING.size, _WARNING_FILL, theme.BAD)
    yield Node("not-saved", panel, centre_of(_WARNING), _LAYER, Control(activate, tip=tip))
    yield label("not-saved-text", "Not saved", theme.STRONG, _WARNING, _LAYER)


class UnsavedDialog:
    """`saved` is called once everything is on the disk, `leave` to give that up, and `stay` to close it."""

    def __init__(
        self,
        write_queues: Sequence[PendingWrites],
        autosave: Autosave | None,
        focus: Focus,
        *,
        saved: Callable[[], None],
        leave: Callable[[], None],
        stay: Callable[[], None],
    ) -> None:
        self._write_queues = write_queues
        self._autosave = autosave
        self._focus = focus
        self._saved, self._leave, self._stay = saved, leave, stay
        self._folder: TextBox | None = None
        """Open while the player chooses where a copy goes."""
        self._copied = False
        self._outcome = ""
        """What came of the last button."""

    def update(self) -> None:
        if all(write_queue.settled for write_queue in self._write_queues):
            self._saved()

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        width, row = grown(_WIDTH), button_height()
        tone = theme.GOOD if self._copied else theme.BAD
        texts = [(self._explanation(), theme.BODY), (self._outcome, theme.BODY.coloured(tone))]
        passages = [(text, style, text_height(text, style, width)) for text, style in texts if text]
        height = sum(each[2] + theme.GAP for each in passages) + theme.GAP + row
        height += row + theme.GAP if self._folder else 0
        dialog = Dialog("unsaved", "Not saved", (width, height), bounds.center)
        rows = Column(dialog.body, theme.GAP)
        yield scrim("unsaved", bounds, self._stay)
        yield from dialog.nodes()
        for number, (text, style, tall) in enumerate(passages):
            yield paragraph(("unsaved-text", number), text, style, rows.take(tall), _LAYER)
        if self._folder:
            yield dialog_field(_FOLDER, self._folder, rows.take(row), self._focus.key)
        rows.take(0)
        choices = self._choices()
        for (text, control), box in zip(
            choices.items(), columns(rows.take(row), len(choices), theme.GAP, width / 3), strict=True
        ):
            yield button(("unsaved", text), text, box, _LAYER, control, primary=bool(control.hotkeys))

    def _explanation(self) -> str:
        if self._folder:
            return "Type a folder for a copy of the game, such as one on another disk."
        failures = [failure for write_queue in self._write_queues for failure in write_queue.failures]
        if not failures:
            return "Saving…"
        subjects = listed(dict.fromkeys(failure.subject for failure in failures))
        causes = "; ".join(dict.fromkeys(failure.cause for failure in failures))
        return f"Firelight could not save {subjects}: {causes}.\nIt keeps trying for as long as you stay."

    def _choices(self) -> dict[str, Control]:
        if self._folder and self._autosave:
            copy = partial(self._copy, self._autosave, self._folder)
            return {"Back": Control(self._close_folder), "Save here": Control(copy, hotkeys=ENTER)}
        choices = {"Stay": Control(self._stay), "Leave anyway": Control(self._leave)}
        if self._autosave:
            choices["Save elsewhere"] = Control(self._choose_folder)
        return choices | {"Retry": Control(self._retry, hotkeys=ENTER)}

    def _retry(self) -> None:
        for write_queue in self._write_queues:
            write_queue.flush()
        if not self._copied:
            self._outcome = "Tried again, and it still fails."
        self.update()

    def _choose_folder(self) -> None:
        self._folder = TextBox(str(rescue_folder()), _PATH_LIMIT)
        self._folder.select_all()
        self._focus.key, self._outcome, self._copied = _FOLDER, "", False

    def _close_folder(self) -> None:
        self._folder, self._outcome = None, ""

    def _copy(self, autosave: Autosave, folder: TextBox) -> None:
        typed = folder.text.strip().strip('"')  # Windows puts quotes round a copied path.
        try:
            path = autosave.save_copy(Path(typed).expanduser().absolute())
        except (OSError, RuntimeError) as error:  # `expanduser` raises the second for an unknown user
            self._outcome = f"The copy could not be written: {in_plain_words(error)}."
        else:
            self._folder, self._copied = None, True
            self._outcome = f"A copy of the game is saved as {path}\nDrop it on the window to open it."

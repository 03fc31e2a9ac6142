"""A dialog that asks what a new card or pack is to be called."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.letters import single_spaced
from game.table.arrange import Column, columns
from game.table.input.handler import ENTER
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node
from game.table.paint.lettering import grown
from game.table.theme import GAP, Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.field import dialog_field
from game.table.widgets.panels import Dialog, scrim
from scenes.app import Screen
from scenes.editor.popup import Popup

_FIELD, _WIDTH = "name-field", 460


class NamePrompt(Popup):
    def __init__(self, screen: Screen, title: str, longest: int, named: Callable[[str], None]) -> None:
        super().__init__(screen)
        self._title = title
        self._name = TextBox("", longest)
        self._named = named

    def open(self) -> None:
        super().open()
        self._screen.stage.focus.key = _FIELD

    def contents(self, bounds: FRect) -> Iterator[Node]:
        row, name = button_height(), single_spaced(self._name.text)
        dialog = Dialog("name-prompt", self._title, (grown(_WIDTH), 2 * row + 2 * GAP), bounds.center)
        field, footer = map(Column(dialog.body, 2 * GAP).take, (row, row))
        cancel, make = columns(footer, 2, GAP)
        yield scrim("name-prompt", bounds, self.close)
        yield from dialog.nodes()
        yield dialog_field(_FIELD, self._name, field, self._screen.stage.focus.key, "What is it called?")
        yield button("name-cancel", "Cancel", cancel, Layer.DIALOG, Control(self.close))
        refusal = "" if name else "Type a name first."
        control = Control(partial(self.close_and, partial(self._named, name)), refusal, hotkeys=ENTER)
        yield button("name-make", "Make it", make, Layer.DIALOG, control, primary=True)

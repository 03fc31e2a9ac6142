"""The dialog that takes a friend's code."""

from collections.abc import Callable, Iterator, Sequence

import pygame
from pygame import FRect

from game.core.errors import BadInputError
from game.core.words import sentence
from game.packs.pack import Pack
from game.setups.code_text import LONGEST
from game.setups.codes import CodeContents, read_code
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.input.handler import ENTER
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.field import dialog_field
from game.table.widgets.panels import Dialog, paragraph, scrim
from scenes.app import Screen

_WIDTH, _MESSAGE, _PASTE_WIDTH, _BUTTON_WIDTH = 620, 70, 110, 200
_FIELD = "code-entry"
_INVITATION = "A code gives you the same game, seats, options and deal as whoever sent it."
_LAYER = Layer.DIALOG


class CodeEntry:
    """`packs` are those that are chosen already, which a code made with several needs."""

    def __init__(
        self, screen: Screen, use: Callable[[CodeContents], None], packs: Sequence[Pack] = ()
    ) -> None:
        self._screen, self._use, self._packs = screen, use, packs
        self._editor = TextBox("", LONGEST + 1)
        self._refused: tuple[str, str] | None = None
        """A text, and what is wrong with it."""
        screen.stage.focus.key = _FIELD

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        heights = button_height(), grown(_MESSAGE), button_height()
        dialog = Dialog(
            "code-dialog", "Enter a code", (grown(_WIDTH), sum(heights) + 2 * theme.GAP), bounds.center
        )
        entry, message, footer = map(Column(dialog.body, theme.GAP).take, heights)
        text, paste = split(entry, 0, grown(_PASTE_WIDTH), gap=theme.GAP)
        cancel, accept = columns(footer, 2, theme.GAP, grown(_BUTTON_WIDTH))
        problem = self._refused[1] if self._refused and self._refused[0] == self._editor.text else ""
        style = theme.BODY.coloured(theme.BAD if problem else theme.MUTED)
        yield scrim("code-dialog", bounds, self._screen.close_overlay)
        yield from dialog.nodes()
        yield dialog_field(_FIELD, self._editor, text, self._screen.stage.focus.key, "Type or paste the code")
        yield button("paste", "Paste", paste, _LAYER, Control(self._paste))
        yield paragraph("code-message", problem or _INVITATION, style, message, _LAYER)
        yield button("cancel-code", "Cancel", cancel, _LAYER, Control(self._screen.close_overlay))
        yield button(
            "use-code", "Set it up", accept, _LAYER, Control(self._read, hotkeys=ENTER), primary=True
        )

    def _paste(self) -> None:
        self._editor.select_all()
        self._editor.insert(pygame.scrap.get_text())
        self._read()

    def _read(self) -> None:
        try:
            contents = read_code(self._editor.text, self._packs)
        except BadInputError as error:
            self._refused = self._editor.text, sentence(str(error))
        else:
            self._use(contents)

"""A dialog that asks before something that cannot be taken back."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from pygame import FRect

from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Control, Node
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_height
from game.table.widgets.panels import Dialog, paragraph, scrim, text_height

_WIDTH, _BUTTON_WIDTH = 560, 200


@dataclass(frozen=True)
class Question:
    title: str
    text: str
    answers: Mapping[str, Callable[[], None]]
    cancel: Callable[[], None]

    def nodes(self, bounds: FRect) -> Iterator[Node]:
        """No answer has a hotkey, so a stray Enter does nothing."""
        width, answers = grown(_WIDTH), {"Cancel": self.cancel, **self.answers}
        heights = text_height(self.text, theme.BODY, width), button_height()
        dialog = Dialog("question", self.title, (width, sum(heights) + 2 * theme.GAP), bounds.center)
        words, footer = map(Column(dialog.body, 2 * theme.GAP).take, heights)
        yield scrim("question", bounds, self.cancel)
        yield from dialog.nodes()
        yield paragraph("question-text", self.text, theme.BODY, words, Layer.DIALOG)
        boxes = columns(footer, len(answers), theme.GAP, grown(_BUTTON_WIDTH))
        for (text, answer), box in zip(answers.items(), boxes, strict=True):
            yield button(("answer", text), text, box, Layer.DIALOG, Control(answer))

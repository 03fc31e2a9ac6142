"""The questions that Concede and Restart ask first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.words import listed
from game.host.host import Host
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
        """No answer has a hotkey, since none can be taken back."""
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


def concede_question(host: Host[Any], concede: Callable[[], None], cancel: Callable[[], None]) -> Question:
    text = f"{_cost(host)} You can still watch it under Saved games."
    return Question("Concede?", text, {"Concede": concede}, cancel)


def restart_question(
    host: Host[Any], same_deal: Callable[[], None], new_deal: Callable[[], None], cancel: Callable[[], None]
) -> Question:
    text = f"{_cost(host)}\nThe same deal is practice, since you have seen some of its cards."
    return Question("Restart?", text.strip(), {"New deal": new_deal, "Same deal": same_deal}, cancel)


def _cost(host: Host[Any]) -> str:
    if host.concede_refusal():
        return ""
    if not host.counts_in_records:
        return "This game ends now. It is practice, so nothing is recorded."
    return f"This game ends now, as a loss for {listed(host.seats[seat].name for seat in host.humans)}."

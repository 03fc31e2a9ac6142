"""The pause menu's row for the game as a whole: its code, Restart and Concede."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import listed
from game.host.host import Host
from game.table.arrange import split
from game.table.nodes import Control, Node
from game.table.paint.lettering import grown
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.copy_field import CopyField
from scenes.app import Screen
from scenes.challenges.code_field import code_field
from scenes.match.overlays.question import Question

_BUTTON_WIDTH, _GAP = 124, 8
_PRACTICE = "The same deal is practice, since you have seen some of its cards."

Act = Callable[[], None]


class GameRow:
    def __init__(self, screen: Screen, host: Host[Any], concede: Act, same_deal: Act, new_deal: Act) -> None:
        self._screen, self._host, self._concede = screen, host, concede
        self._deals = {"New deal": new_deal, "Same deal": same_deal}
        self._field = CopyField()

    def nodes(self, box: FRect) -> Iterator[Node]:
        code, restart, concede = split(box, 0, grown(_BUTTON_WIDTH), grown(_BUTTON_WIDTH), gap=_GAP)
        yield code_field(self._field, self._host.code(), code)
        yield button("restart", "Restart", restart, Layer.DIALOG, Control(self._ask_to_restart))
        control = Control(self._ask_to_concede, self._host.concede_refusal() or "")
        yield button("concede", "Concede", concede, Layer.DIALOG, control)

    def _ask_to_concede(self) -> None:
        text = f"{self._cost()} You can still watch it under Saved games."
        self._ask("Concede?", text, {"Concede": self._give_up})

    def _ask_to_restart(self) -> None:
        answers = {text: partial(self._give_up, then) for text, then in self._deals.items()}
        self._ask("Restart?", f"{self._cost()}\n{_PRACTICE}".strip(), answers)

    def _ask(self, title: str, text: str, answers: Mapping[str, Act]) -> None:
        self._screen.open_overlay(Question(title, text, answers, self._screen.close_overlay))

    def _give_up(self, then: Act = lambda: None) -> None:
        self._screen.close_overlay()
        if not self._host.concede_refusal():
            self._concede()
        then()

    def _cost(self) -> str:
        host = self._host
        if host.concede_refusal():
            return ""
        if not host.counts_in_records:
            return "This game ends now. It is practice, so nothing is recorded."
        return f"This game ends now, as a loss for {listed(host.seats[seat].name for seat in host.humans)}."

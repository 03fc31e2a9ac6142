"""Shares one keyboard among the humans who are guessing: a buzzer key each, and one text field."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.messages import Action
from game.host.decision import Decision
from game.host.typed_inputs import TextButton
from game.rules.survivor.actions import Pass
from game.rules.survivor.challenges.race import LONGEST_GUESS
from game.rules.survivor.state import required
from game.table import theme
from game.table.arrange import split
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.field import field
from game.table.widgets.panels import Panel, label
from scenes.games.survivor.context import DrawContext
from scenes.match.board import ANSWER, BUZZER, GIVE_UP
from scenes.match.controls.timed_controls import TimedControls

_KEYS = "qpxmtbal"
"""Far apart on a keyboard, and dealt to the humans in seat order."""
_LAYER = Layer.CONTROLS
_BUTTON = 86
_BUTTON_KEYS = "give-answer", "suggest"
_LONGEST_KEY_LIST = 40
"""In letters."""


class _Hold(NamedTuple):
    """The seat for which this keyboard is holding the clock."""

    controls: TimedControls
    seat: int


def guessing(draw: DrawContext) -> dict[int, Decision]:
    """The decision of each human who can type a guess now."""
    return {seat: decision for seat, decision in draw.context.timed.decisions().items() if decision.text}


class Buzzers:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._buzzed: int | None = None
        self._buzzed_for = 0
        """The id of that seat's decision when it buzzed."""
        self._box = TextBox("", LONGEST_GUESS)
        self._hold: _Hold | None = None
        self._seconds_shown: int | None = None

    @property
    def seconds_left(self) -> int | None:
        """In whole real seconds, for the answer that is being typed, if the card is timed."""
        left = self._hold.controls.seconds_to_type(self._hold.seat) if self._hold else None
        return None if left is None else math.ceil(left)

    @property
    def holding_clock(self) -> bool:
        return self._hold is not None and self.seconds_left != 0

    def update(self) -> bool:
        """Returns whether `seconds_left` has changed."""
        before, self._seconds_shown = self._seconds_shown, self.seconds_left
        return self._seconds_shown != before

    def typist(self, draw: DrawContext) -> int | None:
        """Who has the keyboard: the seat that buzzed, or one that needs no buzzer."""
        for seat, decision in guessing(draw).items():
            if (seat, decision.id) == (self._buzzed, self._buzzed_for) or not required(decision.text).buzzer:
                return seat
        return None

    def report_typing(self, draw: DrawContext) -> None:
        """Tell the host what has been typed so far, which holds the clock."""
        if (seat := self.typist(draw)) is None:
            self._clear()
        elif self._is_typing:
            self._hold = _Hold(draw.context.timed, seat)
            draw.context.timed.hold_clock(seat, guessing(draw)[seat].id, self._box.text)
        else:
            self._release()

    def buzzer(self, draw: DrawContext, seat: int) -> Control | None:
        decisions = guessing(draw)
        if seat not in decisions or self.typist(draw) is not None:
            return None
        rivals = [self._hotkey(draw, rival) for rival in decisions if rival != seat]
        return Control(
            partial(self._buzz, seat, decisions[seat].id, rivals), hotkeys=(self._hotkey(draw, seat),)
        )

    def status(self, draw: DrawContext, seat: int) -> str:
        if self.buzzer(draw, seat):
            return f"Buzz: {self._key(draw, seat)}"
        return "Typing…" if seat == self._buzzed else ""

    def use_suggestion(self, text: str) -> None:
        """Start from a teammate's suggestion."""
        self._box = TextBox(text, LONGEST_GUESS)

    def nodes(self, draw: DrawContext) -> Iterator[Node]:
        if not (decisions := guessing(draw)):
            return
        bar = draw.layout.answer_bar
        yield Node("answer-bar", Panel(bar.size, theme.SOLID_PANEL), centre_of(bar), _LAYER)
        if (seat := self.typist(draw)) is not None:
            yield from self._answering(draw, seat, decisions[seat])
            return
        words, give_up = split(draw.layout.footer.inflate(-4, -4), 0, 1.5 * _BUTTON, gap=6)
        keys = "   ".join(f"{draw.name(seat)}: {self._key(draw, seat)}" for seat in decisions)
        text = (
            f"Buzz!   {keys}"
            if len(keys) < _LONGEST_KEY_LIST
            else "Buzz with the key on your plate, or click it."
        )
        yield label((BUZZER, "keys"), text, theme.STRONG.coloured(theme.GOLD), words, _LAYER)
        pass_all = Control(partial(self._pass, draw.context.timed, decisions))
        yield button(GIVE_UP, "We all pass", give_up, _LAYER, pass_all)

    def _answering(self, draw: DrawContext, seat: int, decision: Decision) -> Iterator[Node]:
        timed, focus, text_input = draw.context.timed, self._stage.focus, required(decision.text)
        submit = partial(timed.submit, seat, decision.id)
        buttons = [
            (
                key,
                each.label,
                Control(partial(self._say, submit, each), each.refusal_for(self._box.text), each.tip),
            )
            for key, each in zip(_BUTTON_KEYS, text_input.buttons, strict=False)
        ]
        buttons.append((GIVE_UP, "Pass", Control(partial(self._pass, timed, {seat: decision}))))
        line, *boxes = split(draw.layout.footer.inflate(-4, -4), 0, *[_BUTTON] * len(buttons), gap=6)
        if not (self._stage.node(ANSWER) and self._stage.node(focus.key)):
            focus.key = ANSWER
        hint = text_input.label if self._buzzed is None else f"{draw.name(seat)}, {text_input.label.lower()}"
        typing = field(ANSWER, self._box, line, _LAYER, focus=focus.key, placeholder=hint)
        finish = partial(self._finish, submit, text_input.buttons[0])
        yield replace(typing, control=Control(editor=self._box, finish=finish))
        for index, ((key, text, control), box) in enumerate(zip(buttons, boxes, strict=True)):
            yield button(key, text, box, _LAYER, control, primary=index == 0)

    @property
    def _is_typing(self) -> bool:
        return self._buzzed is not None or bool(self._box.text or self._box.composing)

    def _hotkey(self, draw: DrawContext, seat: int) -> int:
        return ord(self._key(draw, seat).lower())  # The code of a plain key is its character.

    def _key(self, draw: DrawContext, seat: int) -> str:
        return _KEYS[[each for each in draw.humans if each not in draw.context.on_phones].index(seat)].upper()

    def _buzz(self, seat: int, decision_id: int, rivals_keys: list[int]) -> None:
        self._stage.input.text_filter.mute(rivals_keys)
        self._buzzed, self._buzzed_for, self._stage.focus.key = seat, decision_id, None

    def _finish(self, submit: Callable[[Action], None], answer: TextButton, entered: bool) -> bool:
        busy = self._is_typing
        if entered and not answer.refusal_for(self._box.text):
            self._say(submit, answer)
        else:
            self._clear()
        return busy or entered

    def _say(self, submit: Callable[[Action], None], pressed: TextButton) -> None:
        submit(pressed.action(self._box.text.strip()))
        self._clear()

    def _pass(self, timed: TimedControls, decisions: dict[int, Decision]) -> None:
        for seat, decision in decisions.items():
            timed.submit(seat, decision.id, Pass())
        self._stage.focus.key = None  # Back to the field, for the next hint.
        self._clear()

    def _clear(self) -> None:
        self._buzzed, self._box = None, TextBox("", LONGEST_GUESS)
        self._release()

    def _release(self) -> None:
        if self._hold:
            self._hold.controls.release_clock(self._hold.seat)
        self._hold = None

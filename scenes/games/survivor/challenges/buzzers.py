"""How humans answer against the clock: by typing, and by buzzing first when there are several."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.host.timed_input import TimedInput
from game.rules.survivor.actions import Guess, Pass, Suggest
from game.rules.survivor.challenges.race import LONGEST_GUESS
from game.rules.survivor.state import required, tribe_of
from game.table import theme
from game.table.arrange import split
from game.table.input.text_box import TextBox
from game.table.nodes import Control, Node, centre_of
from game.table.stage import Stage
from game.table.theme import Layer
from game.table.widgets.buttons import button
from game.table.widgets.field import field
from game.table.widgets.panels import Panel, label
from scenes.games.survivor.challenges.answer_clock import AnswerClock
from scenes.games.survivor.context import DrawContext
from scenes.match.board import ANSWER, BUZZER, GIVE_UP

_KEYS = "qpxmtbal"
"""Far apart on a keyboard, and dealt to the humans in seat order."""
_LAYER = Layer.CONTROLS
_BUTTON = 86


def entrants(draw: DrawContext) -> list[int]:
    """The humans who may guess at this card, whether or not they still can."""
    view = draw.view
    barred = {view.reader, *(canvas.artist for canvas in view.canvases)}
    seats = [seat for seat in view.living() if draw.is_human(seat) and seat not in barred]
    one_tribe = view.phase == "team" and not view.canvases
    return [seat for seat in seats if not (one_tribe and tribe_of(seat) == tribe_of(view.reader))]


def guessing(draw: DrawContext) -> list[int]:
    race = draw.view.race
    return [seat for seat in entrants(draw) if race and seat in race.runners]


class Buzzers:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._buzzed: int | None = None
        self._box = TextBox("", LONGEST_GUESS)
        self._clocks: dict[int, AnswerClock] = defaultdict(AnswerClock)
        self._running: AnswerClock | None = None

    @property
    def seconds_left(self) -> float | None:
        """For the answer that is being typed, if the card is timed."""
        return self._running.seconds_left if self._running else None

    def restart(self) -> None:
        """A new clue gives everyone their time to type again."""
        self._clocks.clear()

    def update(self, seconds: float, stretch: float) -> bool:
        """Returns whether the time left, in whole real seconds, has changed."""
        if (clock := self._running) is None:
            return False
        before = math.ceil(clock.seconds_left * stretch)
        clock.run(seconds, self._box.text)
        return math.ceil(clock.seconds_left * stretch) != before

    def typist(self, draw: DrawContext) -> int | None:
        """Who has the keyboard. A lone entrant never needs to buzz for it."""
        still_in = guessing(draw)
        if still_in and len(entrants(draw)) == 1:
            return still_in[0]
        return self._buzzed if self._buzzed in still_in else None

    def mind_the_clock(self, draw: DrawContext) -> None:
        """Hold the race while someone types. Out of time, one who buzzed must answer with what they have."""
        seat, live = self.typist(draw), draw.context.timed_input
        if seat is None:
            self._put_down()
        live.held, self._running = self._is_typing, None
        if seat is None or not live.held or required(draw.view.race).deadline is None:
            return
        if self._clocks[seat].seconds_left:
            self._running = self._clocks[seat]
            return
        live.held = False
        if self._buzzed is not None and self._box.text.strip():
            self._say(live, seat, Guess)
        elif self._buzzed is not None:
            self._pass(live, [seat])

    def buzzer(self, draw: DrawContext, seat: int) -> Control | None:
        if seat not in guessing(draw) or self.typist(draw) is not None:
            return None
        rivals = [self._hotkey(draw, rival) for rival in guessing(draw) if rival != seat]
        return Control(partial(self._buzz, seat, rivals), hotkeys=(self._hotkey(draw, seat),))

    def status(self, draw: DrawContext, seat: int) -> str:
        if self.buzzer(draw, seat):
            return f"Buzz: {self._key(draw, seat)}"
        return "Typing…" if seat == self._buzzed else ""

    def use_suggestion(self, text: str) -> None:
        """Start from a teammate's suggestion."""
        self._box = TextBox(text, LONGEST_GUESS)

    def nodes(self, draw: DrawContext) -> Iterator[Node]:
        footer, live, still_in = draw.layout.footer, draw.context.timed_input, guessing(draw)
        if not still_in:
            return
        bar = draw.layout.answer_bar
        yield Node("answer-bar", Panel(bar.size, theme.SOLID_PANEL), centre_of(bar), _LAYER)
        if (seat := self.typist(draw)) is not None:
            yield from self._answering(draw, seat)
            return
        words, give_up = split(footer.inflate(-4, -4), 0, 1.5 * _BUTTON, gap=6)
        keys = "   ".join(f"{draw.name(seat)}: {self._key(draw, seat)}" for seat in still_in)
        text = (
            f"Buzz!   {keys}"
            if len(keys) < LONGEST_GUESS
            else "Buzz with the key on your plate, or click it."
        )
        yield label((BUZZER, "keys"), text, theme.STRONG.coloured(theme.GOLD), words, _LAYER)
        yield button(GIVE_UP, "We all pass", give_up, _LAYER, Control(partial(self._pass, live, still_in)))

    def _answering(self, draw: DrawContext, seat: int) -> Iterator[Node]:
        live, focus = draw.context.timed_input, self._stage.focus
        race, challenge = required(draw.view.race), required(draw.view.challenge)
        blank = "" if self._box.text.strip() else "Type something first."
        keys = [("give-answer", "Answer", Control(partial(self._say, live, seat, Guess), blank))]
        if race.captain is not None:
            clue, most = len(challenge.clues), draw.view.island.limits.suggestions
            made = sum((each.seat, each.clue) == (seat, clue) for each in challenge.suggestions)
            refusal = (
                f"You have made all {most} of your suggestions for this clue." if made >= most else blank
            )
            tip = "Put it to your tribe without using up its one answer."
            keys.append(
                ("suggest", "Suggest", Control(partial(self._say, live, seat, Suggest), refusal, tip))
            )
        keys.append((GIVE_UP, "Pass", Control(partial(self._pass, live, [seat]))))
        line, *boxes = split(draw.layout.footer.inflate(-4, -4), 0, *[_BUTTON] * len(keys), gap=6)
        if not (self._stage.node(ANSWER) and self._stage.node(focus.key)):
            focus.key = ANSWER
        hint = "Type your answer" if self._buzzed is None else f"{draw.name(seat)}, type your answer"
        typing = field(ANSWER, self._box, line, _LAYER, focus=focus.key, placeholder=hint)
        yield replace(typing, control=Control(editor=self._box, finish=partial(self._finish, live, seat)))
        for index, ((key, text, control), box) in enumerate(zip(keys, boxes, strict=True)):
            yield button(key, text, box, _LAYER, control, primary=index == 0)

    @property
    def _is_typing(self) -> bool:
        return self._buzzed is not None or bool(self._box.text or self._box.composing)

    def _hotkey(self, draw: DrawContext, seat: int) -> int:
        return ord(self._key(draw, seat).lower())  # The code of a plain key is its character.

    def _key(self, draw: DrawContext, seat: int) -> str:
        return _KEYS[draw.humans.index(seat)].upper()

    def _buzz(self, seat: int, rivals_keys: list[int]) -> None:
        self._stage.input.text_filter.mute(rivals_keys)
        self._buzzed, self._stage.focus.key = seat, None

    def _finish(self, live: TimedInput, seat: int, entered: bool) -> bool:
        busy = self._is_typing
        if entered and self._box.text.strip():
            self._say(live, seat, Guess)
        else:
            self._put_down()
        return busy or entered

    def _say(self, live: TimedInput, seat: int, kind: type[Guess | Suggest]) -> None:
        live.send(seat, kind(self._box.text.strip()), at_once=kind is Guess)
        self._clocks.pop(seat, None)
        self._put_down()

    def _pass(self, live: TimedInput, seats: list[int]) -> None:
        for seat in seats:
            live.send(seat, Pass())
        self._stage.focus.key = None  # Back to the field, for the next hint.
        self._put_down()

    def _put_down(self) -> None:
        self._buzzed, self._box = None, TextBox("", LONGEST_GUESS)

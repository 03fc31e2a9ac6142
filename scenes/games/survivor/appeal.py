"""Near misses. Any human may allow one or go on, for all of them. A lone human has only a few seconds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.messages import Action
from game.host.timed_input import GIVE_UP, Tick
from game.rules.survivor.actions import Allow, Pass
from game.rules.survivor.appeal import Appeal, judges, near_misses
from game.rules.survivor.state import present
from game.rules.survivor.view import View
from game.table import theme
from game.table.input.handler import ENTER
from game.table.nodes import Appeal as Draw
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.games.survivor.table import Table, at_hand

LAPSE, _NO_HURRY = Tick(5, Pass()), Tick(math.inf, Pass())
_BUTTON, _GAP = 96, 8


def open_to_appeal(view: View) -> list[int]:
    return near_misses(view) if at_hand(view, Appeal) else []


def beat(view: View, humans: Sequence[int]) -> Tick | None:
    """How long the humans have for a near miss, if there is one. With the clock off there is no limit."""
    options = view.options
    limits = {"riddle": options.riddle_seconds, "plank": options.hint_seconds, "sos": options.sketch_seconds}
    kind = present(view.challenge).kind
    if kind not in limits or set(humans).isdisjoint(_still_judging(view)):
        return None
    return LAPSE if len(humans) == 1 and limits[kind] != 0 else _NO_HURRY


def is_open(table: Table) -> bool:
    return at_hand(table.view, Appeal) and beat(table.view, table.humans) is not None


def cue(table: Table) -> str:
    if len(table.humans) == 1:
        return "Was your guess as good as the answer? Choose it to count it."
    return "Was a guess as good as the answer? If you all agree, choose it to count it."


def wire(table: Table, tag: Node, attempt: int) -> Node:
    """A guess's tag, which can be clicked while that guess is open to appeal."""
    if not (is_open(table) and attempt in open_to_appeal(table.view)):
        return tag
    tip = f"Count “{present(table.view.challenge).attempts[attempt].text}” as right"
    control = Control(partial(_rule, table, Allow(attempt)), tip=tip, appeal=Draw.QUIET)
    return replace(tag, control=control, glow=theme.LEGAL_GLOW)


def answer_box(table: Table) -> FRect:
    """Where the answer is shown: the footer, less any room for the button."""
    footer = table.layout.footer
    return footer.move_to(w=footer.w - _BUTTON - _GAP) if is_open(table) else footer


def way_on(table: Table) -> Iterator[Node]:
    if is_open(table):
        box = table.layout.footer.move_to(w=_BUTTON, right=table.layout.footer.right)
        control = Control(partial(_rule, table, Pass()), hotkeys=ENTER, appeal=Draw.PRIMARY)
        yield button(GIVE_UP, "Go on", box, Layer.CONTROLS, control, primary=True)


def _rule(table: Table, ruling: Action) -> None:
    table.context.live.send(next(filter(table.is_human, _still_judging(table.view))), ruling)


def _still_judging(view: View) -> Sequence[int]:
    """A seat that abstained while an AI held it has no say when its human takes it back."""
    task = next(iter(view.pending), None)
    return task.waiting(view) if isinstance(task, Appeal) else judges(view)

"""Near misses. Any human may allow one or go on, for all of them. A lone human has only a few seconds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.messages import Action
from game.host.games.survivor.near_misses import ruling_time, still_judging
from game.rules.survivor.actions import Allow, Pass
from game.rules.survivor.appeal import Appeal, near_misses
from game.rules.survivor.state import present
from game.rules.survivor.view import View, at_hand
from game.table import theme
from game.table.input.handler import ENTER
from game.table.nodes import Control, FocusPriority, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.games.survivor.table import Table
from scenes.match.board import GIVE_UP

_BUTTON, _GAP = 96, 8


def open_to_appeal(view: View) -> list[int]:
    return near_misses(view) if at_hand(view, Appeal) else []


def is_open(table: Table) -> bool:
    return at_hand(table.view, Appeal) and ruling_time(table.view, table.humans) is not None


def cue(table: Table) -> str:
    if len(table.humans) == 1:
        return "Was your guess as good as the answer? Choose it to count it."
    return "Was a guess as good as the answer? If you all agree, choose it to count it."


def wire(table: Table, tag: Node, attempt: int) -> Node:
    """A guess's tag, which can be clicked while that guess is open to appeal."""
    if not (is_open(table) and attempt in open_to_appeal(table.view)):
        return tag
    tip = f"Count “{present(table.view.challenge).attempts[attempt].text}” as right"
    control = Control(partial(_rule, table, Allow(attempt)), tip=tip, focus_priority=FocusPriority.QUIET)
    return replace(tag, control=control, glow=theme.LEGAL_GLOW)


def answer_box(table: Table) -> FRect:
    """Where the answer is shown: the footer, less any room for the button."""
    footer = table.layout.footer
    return footer.move_to(w=footer.w - _BUTTON - _GAP) if is_open(table) else footer


def way_on(table: Table) -> Iterator[Node]:
    if is_open(table):
        box = table.layout.footer.move_to(w=_BUTTON, right=table.layout.footer.right)
        control = Control(partial(_rule, table, Pass()), hotkeys=ENTER, focus_priority=FocusPriority.PRIMARY)
        yield button(GIVE_UP, "Go on", box, Layer.CONTROLS, control, primary=True)


def _rule(table: Table, ruling: Action) -> None:
    table.context.timed_input.send(next(filter(table.is_human, still_judging(table.view))), ruling)

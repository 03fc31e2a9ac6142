"""Near misses. Any human may allow one or go on, for all of them. A lone human has only a few seconds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.messages import Action
from game.host.games.survivor.near_misses import ruling_time, still_judging
from game.rules.survivor.actions import Allow, Pass
from game.rules.survivor.challenges.appeal import Appeal, near_misses
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is
from game.table import theme
from game.table.input.handler import ENTER
from game.table.nodes import Control, FocusPriority, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.games.survivor.context import DrawContext
from scenes.match.board import GIVE_UP

_BUTTON, _GAP = 96, 8


def open_to_appeal(view: View) -> list[int]:
    return near_misses(view) if next_task_is(view, Appeal) else []


def is_open(draw: DrawContext) -> bool:
    return next_task_is(draw.view, Appeal) and ruling_time(draw.view, draw.humans) is not None


def cue(draw: DrawContext) -> str:
    if len(draw.humans) == 1:
        return "Was your guess as good as the answer? Choose it to count it."
    return "Was a guess as good as the answer? If you all agree, choose it to count it."


def wire(draw: DrawContext, tag: Node, attempt: int) -> Node:
    """A guess's tag, which can be clicked while that guess is open to appeal."""
    if not (is_open(draw) and attempt in open_to_appeal(draw.view)):
        return tag
    tip = f"Count “{required(draw.view.challenge).attempts[attempt].text}” as right"
    control = Control(partial(_rule, draw, Allow(attempt)), tip=tip, focus_priority=FocusPriority.QUIET)
    return replace(tag, control=control, glow=theme.LEGAL_GLOW)


def answer_box(draw: DrawContext) -> FRect:
    """Where the answer is shown: the footer, less any room for the button."""
    footer = draw.layout.footer
    return footer.move_to(w=footer.w - _BUTTON - _GAP) if is_open(draw) else footer


def go_on_button(draw: DrawContext) -> Iterator[Node]:
    if is_open(draw):
        box = draw.layout.footer.move_to(w=_BUTTON, right=draw.layout.footer.right)
        control = Control(partial(_rule, draw, Pass()), hotkeys=ENTER, focus_priority=FocusPriority.PRIMARY)
        yield button(GIVE_UP, "Go on", box, Layer.CONTROLS, control, primary=True)


def _rule(draw: DrawContext, ruling: Action) -> None:
    draw.context.timed_input.send(next(filter(draw.is_human, still_judging(draw.view))), ruling)

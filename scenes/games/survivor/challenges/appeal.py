"""Near misses. Any human may allow one or go on, for all of them. A lone human has only a few seconds."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.messages import Action
from game.host.decision import Decision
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


def _judge(draw: DrawContext) -> tuple[int, Decision] | None:
    """The first human who may rule. Their ruling stands for everyone at this screen."""
    if draw.view.options.spoken or not next_task_is(draw.view, Appeal):
        return None  # With spoken answers the ruling is in the prompt bar.
    return next(iter(draw.context.timed.decisions().items()), None)


def is_open(draw: DrawContext) -> bool:
    return _judge(draw) is not None


def is_open_on_phones(draw: DrawContext) -> bool:
    """And not at this screen."""
    return bool(open_to_appeal(draw.view) and draw.humans and draw.context.on_phones.issuperset(draw.humans))


def cue(draw: DrawContext) -> str:
    _, decision = required(_judge(draw))
    return decision.prompt


def wire(draw: DrawContext, tag: Node, attempt: int) -> Node:
    """A guess's tag, which can be clicked while that guess is open to appeal."""
    if not (is_open(draw) and attempt in open_to_appeal(draw.view)):
        return tag
    tip = f"Count “{required(draw.view.challenge).attempts[attempt].text}” as right"
    control = Control(_ruling(draw, Allow(attempt)), tip=tip, focus_priority=FocusPriority.QUIET)
    return replace(tag, control=control, glow=theme.LEGAL_GLOW)


def answer_box(draw: DrawContext) -> FRect:
    """Where the answer is shown: the footer, less any room for the button."""
    footer = draw.layout.footer
    return footer.move_to(w=footer.w - _BUTTON - _GAP) if is_open(draw) else footer


def go_on_button(draw: DrawContext) -> Iterator[Node]:
    if is_open(draw):
        box = draw.layout.footer.move_to(w=_BUTTON, right=draw.layout.footer.right)
        control = Control(_ruling(draw, Pass()), hotkeys=ENTER, focus_priority=FocusPriority.PRIMARY)
        yield button(GIVE_UP, "Go on", box, Layer.CONTROLS, control, primary=True)


def _ruling(draw: DrawContext, action: Action) -> Callable[[], None]:
    seat, decision = required(_judge(draw))
    return partial(draw.context.timed.submit, seat, decision.id, action)

"""The bar that stands in for the prompt in a review."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from game.table import theme
from game.table.arrange import split
from game.table.nodes import Control, Node, centre_of
from game.table.theme import Layer
from game.table.widgets.buttons import button, button_width, stepper
from game.table.widgets.panels import Panel, paragraph
from scenes.match.controls.prompt_bar import BarButton
from scenes.review.session import ReviewSession

PLAY_ON = "play-on"
_PLAY_ON = "Play from here"
_LAYER = Layer.CONTROLS
_INSET, _NUMBER, _HUMAN = 5, 42, 170


def review_bar(
    session: ReviewSession, name: str, bar: FRect, note_toggle: BarButton, play_on: Callable[[], None]
) -> Iterator[Node]:
    """Whose review it is, a button for each finding, the summary, and what can be done with the finding."""
    review = session.review
    findings, several = review.findings if review else (), len(session.humans) > 1
    actions = [button_width("Show note"), button_width(_PLAY_ON)] if findings else []
    widths = [*[_HUMAN] * several, *[_NUMBER] * len(findings), 0, *actions]
    boxes = iter(split(bar.inflate(-2 * _INSET, -2 * _INSET), *widths, gap=_INSET))
    yield Node("review-bar", Panel(bar.size), centre_of(bar), _LAYER, Control())
    if several:
        yield from stepper("human", name, next(boxes), _LAYER, session.turn_to_human, "Review another player")
    for index, finding in enumerate(findings):
        assert review
        tip = f"{finding.when}: about {review.unit.amount(finding.cost.amount)} ({index + 1})"
        control = Control(partial(session.show, index), tip=tip, hotkeys=(pygame.K_1 + index,))
        yield button(
            ("finding", index), str(index + 1), next(boxes), _LAYER, control, primary=index == session.index
        )
    words = next(boxes).inflate(-2 * _INSET, 2 * _INSET)
    text = review.summary if review and findings else f"The review of {name}’s game"
    yield paragraph("review-summary", text, theme.SMALL, words, _LAYER, "left")
    if findings:
        yield button("note-toggle", note_toggle.text, next(boxes), _LAYER, note_toggle.control)
        tip = "Make this decision again, in a new game that is left out of the records (P)"
        yield button(PLAY_ON, _PLAY_ON, next(boxes), _LAYER, Control(play_on, tip=tip, hotkeys=(pygame.K_p,)))

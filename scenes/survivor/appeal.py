"""Near misses. Several humans are asked to rule on one. A lone human has a few seconds to claim it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.rules.survivor.actions import Allow, Pass
from game.rules.survivor.outwit import Appeal, near_misses
from game.rules.survivor.state import present
from game.rules.survivor.view import View
from game.table import theme
from game.table.input import ENTER
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.match.live import GIVE_UP, Beat
from scenes.match.moves import Move, Offer
from scenes.survivor import spots
from scenes.survivor.table import Table, at_hand

MOST_TAGS = 12
LAPSE = Beat(6, Pass())
"""Counted from the reveal."""
CUE = "Was your guess as good as the answer? Click it to count it."
_BUTTON = 96


def open_to_appeal(view: View) -> list[int]:
    return near_misses(view)[-MOST_TAGS:] if at_hand(view, Appeal) else []


def lapses(view: View, humans: Sequence[int]) -> bool:
    """Whether the chance goes by unasked. It never does for someone who has turned the card's clock off."""
    if len(humans) != 1 or humans[0] not in view.options.people or not open_to_appeal(view):
        return False
    riddle = present(view.challenge).kind == "riddle"
    return (view.options.riddle_seconds if riddle else view.options.hint_seconds) != 0


def ruling(view: View) -> Offer:
    attempts = present(view.challenge).attempts
    moves = [
        Move(Allow(n), f"Count “{attempts[n].text}” as right", target=spots.Miss(n))
        for n in open_to_appeal(view)
    ]
    stand = Move(Pass(), "Let it stand", button=True, primary=True)
    return Offer("Was a guess as good as the answer? Click it to allow it.", [stand, *moves])


def wire(table: Table, tag: Node, attempt: int) -> Node:
    """A guess's tag, which can be clicked while that guess is open to appeal."""
    if not (lapses(table.view, table.humans) and attempt in open_to_appeal(table.view)):
        return table.sight.picker.wire(tag, spots.Miss(attempt))
    claim = partial(table.sight.live.send, table.humans[0], Allow(attempt))
    return replace(tag, control=Control(claim, tip="Count it as right"), glow=theme.LEGAL_GLOW)


def way_on(table: Table) -> Iterator[Node]:
    if lapses(table.view, table.humans):
        bar = table.layout.footer.inflate(-10, -10)
        control = Control(partial(table.sight.live.send, table.humans[0], Pass()), hotkeys=ENTER)
        yield button(GIVE_UP, "Go on", bar.move_to(w=_BUTTON, right=bar.right), Layer.CONTROLS, control)

"""Near misses. Several humans are asked to rule on one. A lone human has a few seconds to claim it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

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
LAPSE = Beat(5, Pass())
CUE = "Was your guess as good as the answer? Click it to count it."
_BUTTON, _GAP = 96, 8


def open_to_appeal(view: View) -> list[int]:
    return near_misses(view)[-MOST_TAGS:] if at_hand(view, Appeal) else []


def will_lapse(view: View, humans: Sequence[int]) -> bool:
    """Whether there is a near miss to claim against the clock. Someone who turned that clock off is asked."""
    limits = {"riddle": view.options.riddle_seconds, "plank": view.options.hint_seconds}
    timed = limits.get(present(view.challenge).kind, 0) != 0
    return timed and len(humans) == 1 and humans[0] in view.options.people and bool(near_misses(view))


def lapses(view: View, humans: Sequence[int]) -> bool:
    return at_hand(view, Appeal) and will_lapse(view, humans)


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


def answer_box(table: Table) -> FRect:
    """Where the answer is shown: the footer, less any room for the button."""
    footer = table.layout.footer
    return footer.move_to(w=footer.w - _BUTTON - _GAP) if lapses(table.view, table.humans) else footer


def way_on(table: Table) -> Iterator[Node]:
    if lapses(table.view, table.humans):
        box = table.layout.footer.move_to(w=_BUTTON, right=table.layout.footer.right)
        control = Control(partial(table.sight.live.send, table.humans[0], Pass()), hotkeys=ENTER)
        yield button(GIVE_UP, "Go on", box, Layer.CONTROLS, control, primary=True)

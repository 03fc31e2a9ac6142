"""The Hint button: what Hard would do in the human's place, shown on the table with its reason."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.ai.policy import Choice
from game.core.seats import with_names
from game.host.seat import Connection
from game.table.nodes import Control, Node
from game.table.theme import Layer
from scenes.match.controls.picker import Turn
from scenes.match.controls.prompt_bar import BarButton
from scenes.match.flow.match_flow import MatchFlow
from scenes.match.overlays.callouts import note, note_size, place_near, places_of, route

HINT = "Hint"
_DETOUR = 0.1
"""Large, since a ring marks the move wherever the note is, and the player needs to see the table."""
_NO_ADVICE = "Hard could not work this one out. Ask again to have it try afresh."


class Hint:
    """It lasts as long as the decision that it was asked about."""

    def __init__(self, flow: MatchFlow) -> None:
        self._flow = flow
        self._about: Turn | None = None
        self._advice: Choice | None = None

    @property
    def awaited(self) -> bool:
        return self._wanted and self._advice is None

    @property
    def _wanted(self) -> bool:
        return self._about is not None and self._about is self._flow.picker.turn

    @property
    def _connection(self) -> Connection:
        return self._flow.connections[self._flow.hot_seat.near]

    def update(self) -> bool:
        """Returns whether the advice has just come."""
        if not self.awaited:
            return False
        self._advice = self._connection.hint()
        return self._advice is not None

    def button(self, barred: str) -> BarButton:
        flow = self._flow
        refusal = barred or self._connection.hint_refusal()
        if not refusal and flow.opener.may_peek:
            refusal = f"A hint may speak of what only you know, so press {flow.opener.peek_label} first."
        tip = "What Hard would do, knowing only what you know (H)"
        return BarButton(HINT, Control(self._toggle, refusal or "", tip, hotkeys=(pygame.K_h,)))

    def nodes(self, table: Mapping[Hashable, Node], bounds: FRect) -> Iterator[Node]:
        if not (self._wanted and self._about):
            return
        picker, advice, bar = self._flow.picker, self._advice, table["prompt"].box
        anchor = table.get(("prompt", HINT), table["prompt"]).box
        close = BarButton("Close", Control(self._toggle))
        move = advice and self._about.decision.plainest_move(advice.action)
        # A worker that failed gives the most passive move and no reason, which is no advice at all.
        if not (advice and advice.reason and move):
            words = _NO_ADVICE if advice else "Thinking it over…"
            yield from _callout(HINT, words, [close], (anchor, bar), table, bounds)
            return
        subjects = [table[key] for key in places_of(move, picker) if key in table]
        reason = "\n".join(filter(None, (with_names(advice.reason, self._flow.host.seats), move.warning)))
        buttons = [
            close,
            BarButton(
                "Do it",
                Control(partial(picker.commit, move.action), tip="Make this move (D)", hotkeys=(pygame.K_d,)),
                primary=True,
            ),
        ]
        boxes = [subject.box for subject in subjects] or [anchor]
        yield from route("hint", subjects)
        yield from _callout(
            move.label, reason, buttons, (*boxes, boxes[0].unionall(boxes), bar), table, bounds
        )

    def _toggle(self) -> None:
        if self._wanted:
            self._about = None
            return
        self._about, self._advice = self._flow.picker.turn, None
        self._connection.ask_for_hint()


def _callout(
    title: str,
    text: str,
    buttons: Sequence[BarButton],
    clear_of: Sequence[FRect],
    table: Mapping[Hashable, Node],
    bounds: FRect,
) -> Iterator[Node]:
    busy = [node.box for node in table.values() if node.layer >= Layer.TABLE]
    moves = [node.box for node in table.values() if node.control and node.control.focus_priority]
    box = place_near(note_size(title, text, buttons), (*clear_of, *moves), bounds, busy, _DETOUR)
    return note("hint", title, text, buttons, box)

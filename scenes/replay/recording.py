"""A finished match, as a replay reads it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.errors import BadInputError
from game.core.match import Match, Moment, Step
from game.core.seats import HUMAN


class Recording:
    """Position `n` is the table after `n` decisions, just as it was saved."""

    def __init__(self, match: Match[Any, Any]) -> None:
        self._match = match
        self.game = match.rules.key
        self.content = match.rules.content
        self.seats = match.seats
        self.steps: Sequence[Step] = match.steps
        self.states: Sequence[Any] = match.states

    def views(self, position: int) -> partial[Any]:
        return partial(self._match.rules.view, self.states[position])

    def moments(self, position: int) -> Sequence[Moment[Any]]:
        """The stages of the decision taken there, for their animation.

        A save holds no stages, so the decision is made again. If the rules have since changed, and it now
        goes another way, there are none: the table just moves to the next position.
        """
        again, step = self._match.branch(position), self.steps[position]
        try:
            moments = again.play(step.seat, step.action)
        except BadInputError:
            return ()
        return moments if again.steps[-1].events == step.events else ()

    def play_on(self, position: int, seat: int) -> Match[Any, Any]:
        """A new match from there. If it would have no human, `seat` becomes one."""
        match = self._match.practice_from(position)
        if not any(each.is_human for each in match.seats):
            match.reseat(seat, HUMAN)
        return match

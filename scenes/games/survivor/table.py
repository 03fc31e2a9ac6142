"""What each part of the board is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.messages import Event
from game.core.task_stack import Task
from game.rules.survivor.view import View
from scenes.games.survivor.cast import Member
from scenes.games.survivor.layout import Layout
from scenes.match.board import BoardContext


def at_hand(view: View, kind: type[Task[Any]]) -> bool:
    """Whether the next task is of this kind. In mid-effect there may be none."""
    return any(isinstance(task, kind) for task in view.pending[:1])


@dataclass(frozen=True)
class Table:
    context: BoardContext[View]
    layout: Layout
    cast: Sequence[Member]
    showing: Event | None

    @property
    def view(self) -> View:
        return self.context.view

    def name(self, seat: int) -> str:
        return self.context.seats[seat].name

    def is_human(self, seat: int) -> bool:
        return self.context.seats[seat].is_human and not self.context.replaying

    @property
    def humans(self) -> list[int]:
        return [seat for seat in range(self.view.seats) if self.is_human(seat)]

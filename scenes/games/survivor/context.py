"""The values that every part of the board needs in order to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.messages import Event
from game.rules.survivor.view import View
from scenes.games.survivor.cast import CastMember
from scenes.games.survivor.layout import Layout
from scenes.match.board import BoardContext


@dataclass(frozen=True)
class DrawContext:
    context: BoardContext[View]
    layout: Layout
    cast: Sequence[CastMember]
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

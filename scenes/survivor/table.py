"""What each part of the board is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.messages import Event
from game.rules.survivor.view import View
from scenes.match.board import Sight
from scenes.survivor.cast import Member
from scenes.survivor.layout import Layout


@dataclass(frozen=True)
class Table:
    sight: Sight[View]
    layout: Layout
    cast: Sequence[Member]
    showing: Event | None

    @property
    def view(self) -> View:
        return self.sight.view

    def name(self, seat: int) -> str:
        return self.sight.seats[seat].name

    def is_human(self, seat: int) -> bool:
        return self.sight.seats[seat].is_human

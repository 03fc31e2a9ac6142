"""Opens a decision to a human, with as much of it as the other humans at the screen may see."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.messages import Action
from game.host.host import Host
from scenes.match.board import Board
from scenes.match.controls.picker import Picker, Turn
from scenes.match.flow.hot_seat import HotSeat


class DecisionOpener:
    """`decided` takes the seat, its action and any sequels."""

    def __init__(
        self,
        host: Host[Any],
        board: Board[Any],
        decided: Callable[[int, Action, Sequence[Action]], None],
        changed: Callable[[], None],
    ) -> None:
        self.picker = Picker()
        self.hot_seat = HotSeat(host.humans)
        self._host = host
        self._board = board
        self._decided = decided
        self._changed = changed
        self._peeker: int | None = None
        self._withholding = False
        """The open decision has more moves behind a hand-over."""

    @property
    def may_peek(self) -> bool:
        """Whether the human who is deciding has a secret, or a secret move, that is not on show."""
        if self.hot_seat.viewer is not None:
            return False
        return self._withholding or self._knows_a_secret(self.hot_seat.near)

    @property
    def peek_label(self) -> str:
        return "In private" if self._withholding else "Peek"

    def ask(self, seat: int) -> None:
        """Open the decision of one of the humans who could act."""
        host, board, hot_seat = self._host, self._board, self.hot_seat
        self.picker.close()
        self._changed()
        if seat not in host.humans_to_act():
            return
        private = seat == self._peeker or board.is_private(host.view(seat), seat)
        if hot_seat.turn_to(seat, host.view, private=private, always=board.hands_over_each_secret):
            view = host.view(hot_seat.viewer)
            watched = board.open_offer(view, seat) if hot_seat.viewer is None else None
            self._withholding = watched is not None
            offer = (watched or board.offer(view, seat)).naming(host.seats)
            refusal = partial(host.refusal, seat)
            commit = partial(self._commit, seat)
            self.picker.open(Turn(offer, set(host.actions(seat)), refusal, commit, hot_seat.shared))

    def is_private(self, views: Callable[[int | None], Any], seat: int) -> bool:
        """Whether, in this position, the other humans look away while `seat` decides."""
        board = self._board
        return board.is_private(views(seat), seat) and (
            board.hands_over_each_secret or views(seat) != views(None)
        )

    def peek(self) -> None:
        """Show the deciding human their secrets, behind a hand-over, until they have decided."""
        self._peeker = self.hot_seat.near
        self.ask(self._peeker)

    def reseat(self) -> None:
        """Take note of who the humans now are."""
        self.hot_seat.seat(self._host.humans, self._knows_a_secret)

    def _knows_a_secret(self, seat: int) -> bool:
        return bool(self._host.view(seat) != self._host.view(None))

    def _commit(self, seat: int, action: Action, then: Sequence[Action]) -> None:
        self._peeker = None
        if self._board.hands_over_each_secret:
            self.hot_seat.conceal(unless=())
        self._decided(seat, action, then)

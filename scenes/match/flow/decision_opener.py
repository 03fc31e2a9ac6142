"""Opens a decision to a human, with as much of it as the other humans at the screen may see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.messages import Action
from game.host.decision import Decision
from game.host.host import Host
from game.host.seat import Connection
from scenes.match.board import Board
from scenes.match.controls.picker import Picker, Turn
from scenes.match.flow.hot_seat import HotSeat


class DecisionOpener:
    """`decided` takes the seat, the decision's id, the action and any sequels."""

    def __init__(
        self,
        host: Host[Any],
        connections: Mapping[int | None, Connection],
        board: Board[Any],
        decided: Callable[[int, int, Action, Sequence[Action]], None],
        changed: Callable[[], None],
    ) -> None:
        self.picker = Picker()
        self.hot_seat = HotSeat(host.humans)
        self._host = host
        self._connections = connections
        self._board = board
        self._decided = decided
        self._changed = changed
        self._peeker: int | None = None
        if host.game.on_phones:
            self.reseat()

    @property
    def may_peek(self) -> bool:
        """Whether the human who is deciding has a secret, or a secret move, that is not on show."""
        if self.hot_seat.viewer is not None or (self.picker.turn and self.picker.turn.decision.for_all):
            return False
        return self._withheld or self._connections[self.hot_seat.near].knows_a_secret

    @property
    def peek_label(self) -> str:
        return "In private" if self._withheld else "Peek"

    def ask(self, seat: int) -> None:
        """Open the decision of one of the humans who could act."""
        connection, hot_seat = self._connections[seat], self.hot_seat
        self.picker.close()
        self._changed()
        decision, tick = connection.decision(), self._host.tick()
        if decision is None or (tick and not tick.by_moves):
            return
        if not hot_seat.turn_to(seat, private=decision.private or seat == self._peeker):
            return
        decision = self._as_shown(seat) or decision
        self._board.decision_opened()
        self.picker.open(Turn(decision, partial(self._commit, seat, decision.id), hot_seat.shared))

    def peek(self) -> None:
        """Show the deciding human their secrets, behind a hand-over, until they have decided."""
        self._peeker = self.hot_seat.near
        self.ask(self._peeker)

    def reseat(self) -> None:
        """Take note of who the humans now are, and which of them are at the screen."""
        game, connections = self._host.game, self._connections
        self.hot_seat.seat(
            game.at_screen, lambda seat: connections[seat].knows_a_secret, watched=bool(game.on_phones)
        )

    def close_if_passed(self) -> None:
        """Another seat has moved. The open decision stays, with whatever is in hand, if it is unchanged."""
        if (turn := self.picker.turn) is None:
            return
        now = self._as_shown(self.hot_seat.near)
        if now is None or now.id != turn.decision.id:
            self.picker.close()
        elif (now.prompt, now.moves) != (turn.decision.prompt, turn.decision.moves):
            self.picker.reword(replace(turn, decision=now))

    def _as_shown(self, seat: int) -> Decision | None:
        connection = self._connections[seat]
        return connection.watched_decision() if self.hot_seat.viewer is None else connection.decision()

    @property
    def _withheld(self) -> bool:
        return self.picker.turn is not None and self.picker.turn.decision.withheld

    def _commit(self, seat: int, decision_id: int, action: Action, then: Sequence[Action]) -> None:
        self._peeker = None
        if self._host.game.hands_over_each_secret:
            self.hot_seat.conceal(unless=())
        self._decided(seat, decision_id, action, then)

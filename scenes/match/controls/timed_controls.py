"""What a board may do for the humans at this screen while a clock runs. It gives out no seat's view."""

from collections.abc import Mapping

from game.core.messages import Action
from game.host.decision import Decision
from game.host.seat import Connection


class TimedControls:
    """A replay's has no connections, and so no decisions."""

    def __init__(self, connections: Mapping[int, Connection] | None = None, stretch: float = 1.0) -> None:
        self._connections = connections or {}
        self.stretch = stretch
        """How many real seconds each of the rules' seconds takes."""

    @property
    def held(self) -> bool:
        return any(connection.clock_held for connection in self._connections.values())

    def decisions(self) -> dict[int, Decision]:
        """The timed decisions that are open, by seat."""
        asked = ((seat, connection.decision()) for seat, connection in self._connections.items())
        return {seat: decision for seat, decision in asked if decision and decision.timed}

    def submit(self, seat: int, decision_id: int, action: Action) -> None:
        self._connections[seat].submit(decision_id, action)

    def hold_clock(self, seat: int, decision_id: int, typed: str) -> None:
        self._connections[seat].hold_clock(decision_id, typed)

    def release_clock(self, seat: int) -> None:
        self._connections[seat].release_clock()

    def seconds_to_type(self, seat: int) -> float | None:
        return self._connections[seat].seconds_to_type()

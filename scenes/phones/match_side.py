"""Joins a match screen to the phones."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scenes.match.flow.match_flow import MatchFlow
from scenes.phones.session import PhoneSession

if TYPE_CHECKING:
    from game.phones.room import Room
    from game.phones.seating import Seating


class MatchSide:
    """The `BigScreen` of a match. `is_paused` is true while a menu or a dialog holds the match up."""

    def __init__(
        self, title: str, flow: MatchFlow, session: PhoneSession, is_paused: Callable[[], bool]
    ) -> None:
        self._title = title
        self._flow = flow
        self._session = session
        self._is_paused = is_paused

    @property
    def paused(self) -> bool:
        """While phones are gathering, the first move by one of them starts the game."""
        return self._is_paused() and not self._session.gathering

    @property
    def awaiting_click(self) -> bool:
        """A secret on the big screen is for the human there to continue from."""
        return self._flow.awaiting_click and self._flow.hot_seat.viewer is None

    @property
    def inviting(self) -> bool:
        return self._session.gathering and not self._session.returning

    def go_on(self) -> None:
        self._flow.presenter.hurry()

    def seating(self, room: "Room") -> "Seating":
        from game.phones.match_seating import MatchSeating

        flow = self._flow
        return MatchSeating(self._title, flow.host, flow.connections, self, room.faces, flow.follow_seats)

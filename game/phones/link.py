"""One open socket, as the room sees it. The room's thread and the server's thread meet only here."""

from collections.abc import Callable
from threading import Lock

from msgspec import json

from game.phones.outgoing import Outgoing, Refused


class Link:
    """It holds only the latest unsent message of each type, so a slow phone delays nothing and fills nothing.

    `wake` tells the server's thread that there is something to send.
    """

    def __init__(self, address: str, wake: Callable[[], None]) -> None:
        self.address = address
        self.tab = ""
        self.refused = False
        self._wake = wake
        self._lock = Lock()
        self._unsent: dict[type[Outgoing], Outgoing] = {}
        self._shown: dict[type[Outgoing], Outgoing] = {}

    def send(self, message: Outgoing) -> None:
        with self._lock:
            if self.refused:
                return
            self._unsent.pop(type(message), None)
            self._unsent[type(message)] = message
            self.refused = isinstance(message, Refused)
        self._wake()

    def show(self, message: Outgoing) -> None:
        """Send it unless it is what the page already shows."""
        if self._shown.get(type(message)) != message:
            self._shown[type(message)] = message
            self.send(message)

    def take(self) -> tuple[bytes, bool]:
        """The unsent messages as one JSON list, and whether they are the last."""
        with self._lock:
            messages, self._unsent = [*self._unsent.values()], {}
            return json.encode(messages) if messages else b"", self.refused

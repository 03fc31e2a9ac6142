"""What one phone, or anything else on the network, may ask of the server. The manual states these."""

CONNECTIONS = 256
CONNECTIONS_AN_ADDRESS = 96
"""A browser opens up to six, and several tabs or test phones may share one address."""
GUESTS = 16
TABS_A_GUEST = 3
MESSAGE_BYTES = 64 * 1024
TEXT_LENGTH = 400
"""In code points, for any text in a message. A name or an answer has a shorter limit of its own."""
CARDS_A_GUEST = 20
"""Quick cards, at one set-up."""
MESSAGES_A_SECOND, MESSAGE_BURST = 50, 150
REQUESTS_A_SECOND, REQUEST_BURST = 60, 600
WRONG_CODES_A_MINUTE = 5
"""From one address."""
ALL_WRONG_CODES_A_MINUTE = 20
GREETING_SECONDS = 5
"""To send a first request, or a first message."""
SILENT_SECONDS = 15
"""A page sends a heartbeat every two seconds, so one that is silent for this long has gone."""


class Allowance:
    """A token bucket: up to `burst` at once, refilled at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._counted_at = 0.0

    def remains(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._left >= 1

    def spend(self, now: float) -> bool:
        """Returns whether there was any to spend."""
        allowed = self.remains(now)
        self._left -= allowed
        return allowed

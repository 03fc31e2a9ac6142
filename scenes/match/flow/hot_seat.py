"""Several humans at one screen: whose turn it is, whose secrets show, and the hand-over between them."""

from collections.abc import Callable, Sequence


class HotSeat:
    def __init__(self, humans: Sequence[int]) -> None:
        self.near = 0
        """The human who has the screen, or had it last."""
        self.awaited: int | None = None
        """Who must confirm that the others have looked away."""
        self.shared = False
        """More than one human can see the screen."""
        self.others_away = False
        """The other humans were told to look away, and have not been called back."""
        self.calling_back = False
        """Play waits for someone to confirm that everyone is looking again."""
        self._humans: Sequence[int] = ()
        self._confirmed: int | None = None
        self._interrupted: int | None = None
        self.seat(humans)

    def seat(
        self,
        humans: Sequence[int],
        knows_a_secret: Callable[[int], bool] = lambda seat: False,
        *,
        watched: bool = False,
    ) -> None:
        """Take note of who plays at the screen. One who is left alone there is handed it first.

        With `watched`, humans who play on phones can see the screen too.
        """
        was_viewer, self.shared = self.viewer, watched or len(humans) > 1
        left = len(humans) == 1 and humans[0] in self._humans and was_viewer != humans[0]
        self.awaited = humans[0] if left and not self.shared and knows_a_secret(humans[0]) else None
        self._humans, self._confirmed = humans, None
        self.others_away, self.calling_back = self.others_away and self.shared and bool(humans), False
        if humans and self.near not in humans:
            self.near = humans[0]

    @property
    def viewer(self) -> int | None:
        """Whose view is on the screen. With several humans it is an onlooker's until a hand-over."""
        alone = self._humans and not self.shared and self.awaited is None
        return self._humans[0] if alone else self._confirmed

    @property
    def handing_over(self) -> bool:
        return self.awaited is not None or self.calling_back

    def pick(self, waiting: Sequence[int]) -> int:
        """Who goes next: the screen moves clockwise, but returns to one whose question was answered."""
        if len(waiting) == 1:
            if self._interrupted is None and waiting[0] != self.near:
                self._interrupted = self.near
            return waiting[0]
        first = self.near if self._interrupted is None else self._interrupted
        self._interrupted = None
        return min(waiting, key=lambda seat: (seat < first, seat))

    def turn_to(self, seat: int, *, private: bool) -> bool:
        """Give `seat` the screen. Returns false while a hand-over, or a call to the others, is owed."""
        self.near = seat
        if private and self.viewer == seat:
            return True
        self._confirmed, self.awaited = None, seat if private else None
        return not private and self.gather()

    def gather(self) -> bool:
        """Put secrets away for something public. Returns false while the others are being called back."""
        if self.others_away:
            self._confirmed, self.calling_back = None, True
        return not self.others_away

    def confirm(self) -> None:
        """The awaited human has the screen, or else everyone is looking."""
        self.others_away = self.shared and self.awaited is not None
        self._confirmed, self.awaited, self.calling_back = self.awaited, None, False

    def conceal(self, unless: Sequence[int]) -> bool:
        """Put away the secrets on show, unless their owner is one of these. Returns whether it did."""
        owner = self._confirmed
        if owner not in unless:
            self._confirmed = None
        return owner != self._confirmed

"""Ignores presses that come too soon after the screen changed to be meant for what it now shows."""

READING_SECONDS = 0.35
"""Nobody reads a new question and answers it sooner than this."""
DELIBERATE_SECONDS = 0.6
"""Longer than the gap in a slow double click, or before a held key repeats."""


class PressGuard:
    def __init__(self) -> None:
        self.changes = 0
        """How often it has been armed. A click counts only if this is the same at its press and release."""
        self._seconds_left = 0.0
        self._needs_pause = False

    @property
    def armed(self) -> bool:
        return self._seconds_left > 0

    def arm(self) -> None:
        """Something new is being asked."""
        self._start(READING_SECONDS, needs_pause=False)

    def arm_until_pause(self) -> None:
        """Something new is being asked, and no run of presses may reach it, however long the run."""
        self._start(DELIBERATE_SECONDS, needs_pause=True)

    def note_ignored_press(self) -> None:
        if self._needs_pause:
            self._seconds_left = DELIBERATE_SECONDS

    def tick(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def _start(self, seconds: float, *, needs_pause: bool) -> None:
        self.changes += 1
        self._needs_pause = needs_pause or (self._needs_pause and self.armed)
        self._seconds_left = max(self._seconds_left, seconds)

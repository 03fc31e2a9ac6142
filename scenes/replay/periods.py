"""Where a replay's Days, nights, rounds or cards begin."""

from bisect import bisect_right
from collections.abc import Sequence

from scenes.records.scoring import Progress
from scenes.replay.recording import Recording


class Periods:
    """Places are indexes into `stops`, the positions that the replay pauses at."""

    def __init__(self, progress: Progress, recording: Recording, stops: Sequence[int]) -> None:
        def period(position: int) -> int:
            return progress.period(recording.views(position)(None))

        self.starts: dict[int, int] = {}
        """The number of each period, by its first stop. What comes before period 1 is not one."""
        self._name = progress.period_name
        self._last = len(stops) - 1
        number = 0
        while (stop := bisect_right(stops, number, key=period)) < len(stops):
            number = self.starts[stop] = period(stops[stop])

    def name_at(self, stop: int) -> str:
        begun = [number for start, number in self.starts.items() if start <= stop]
        return f"{self._name} {begun[-1]}" if begun else ""

    def neighbour(self, stop: int, direction: int) -> int:
        """The nearest start of a period after `stop` or before it, or else that end of the replay."""
        if direction > 0:
            return min((start for start in self.starts if start > stop), default=self._last)
        return max((start for start in self.starts if start < stop), default=0)

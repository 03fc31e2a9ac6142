"""The speed targets: which measurements each row takes, and the table that they make."""

import multiprocessing
import os
import signal
import statistics
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple, ParamSpec, TypeVar

import bare_frame
import measurements
import pygame
from measurements import FULL_HD, ULTRA_HD, Play, Size

from game.rules import GAMES
from game.storage.home import HOME_VARIABLE

P = ParamSpec("P")
T = TypeVar("T")

_BINARY = Path(__file__).resolve().parents[2] / "dist" / "firelight"
_LAUNCHES, _ROUNDS = 7, 3
_PATIENCE = 240
"""Seconds after which a measurement is ended, and fails."""
_FLAT = 5
"""The percentage by which the last round of games may exceed the round before."""
_BARE = "bare frames"


class Row(NamedTuple):
    measure: str
    target: float
    unit: str
    figures: Sequence[float | None]
    """One for each game, or one for all. `None` could not be measured."""

    def cells(self, games: int) -> list[str]:
        digits = {"s": 2, _BARE: 2, "MB": 0}.get(self.unit, 1)
        shown = ["-" if figure is None else f"{figure:.{digits}f}" for figure in self.figures]
        missed = any(figure is not None and figure > self.target for figure in self.figures)
        met = "no" if missed else "not measured" if None in self.figures else "yes"
        return [self.measure, f"{self.target:g} {self.unit}", *shown, *[""] * (games - len(shown)), met]


class Survey:
    def __init__(self, scratch: Path, games: Sequence[str], seconds: float) -> None:
        self.failures = 0
        self._scratch = scratch
        self._games = games
        self._seconds = seconds

    def take(self, name: str) -> Iterator[Row]:
        rows = {"frames": self._frames, "4k": self._frames_at_4k, "launch": self._launch}
        return (rows | {"start": self._start, "still": self._still, "memory": self._memory})[name]()

    def table(self, rows: Sequence[Row]) -> str:
        heading = ["Measure", "Target", *(GAMES[game].title for game in self._games), "Met"]
        lines = [heading, ["---"] * len(heading), *(row.cells(len(self._games)) for row in rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)

    def _frames(self) -> Iterator[Row]:
        plays, ratios = self._play_each(FULL_HD, "hard")
        yield Row("Animated frame, 95th percentile, 1920x1080", 0.75, _BARE, ratios)
        longest = [play and max(play.frames).milliseconds for play in plays]
        yield Row("Longest frame, with Hard and autosave", 33, "ms", longest)
        yield Row("Peak memory in that play", 350, "MB", [play and play.peak_megabytes for play in plays])

    def _frames_at_4k(self) -> Iterator[Row]:
        pygame.display.init()
        if (desktop := pygame.display.get_desktop_sizes()[0]) < ULTRA_HD:
            print(f"The display is only {desktop[0]}x{desktop[1]}, so presenting costs less than it should.")
        _, ratios = self._play_each(ULTRA_HD, "medium")
        yield Row("Animated frame, 95th percentile, 3840x2160", 2, _BARE, ratios)

    def _launch(self) -> Iterator[Row]:
        median = None
        if not _BINARY.is_file():
            print("The launch is skipped: build dist/firelight with build/package.py first.")
        elif seconds := self._in_new_process(_launches):
            median = statistics.median(seconds)
            print("Launches, in seconds:", *(f"{each:.2f}" for each in seconds))
        yield Row("Launch to title (one figure for all)", 1.5, "s", [median])

    def _start(self) -> Iterator[Row]:
        yield Row(
            "Start to a playable table",
            1,
            "s",
            [self._in_new_process(measurements.start, g) for g in self._games],
        )

    def _still(self) -> Iterator[Row]:
        shares = [self._in_new_process(measurements.still, self._late(game)) for game in self._games]
        yield Row("A still table, share of a core", 3, "%", shares)

    def _memory(self) -> Iterator[Row]:
        matches, peak, growth = _ROUNDS * len(GAMES), None, None
        if measured := self._in_new_process(measurements.memory, self._games, matches):
            resident, peak = measured
            print("Megabytes after each game:", *(f"{each:.0f}" for each in resident))
            before, last = resident[-2 * len(GAMES) : -len(GAMES)], resident[-len(GAMES) :]
            growth = 100 * (sum(last) / sum(before) - 1)
        yield Row(f"Peak memory in {matches} games in a row (all)", 350, "MB", [peak])
        yield Row("Growth in the last third of them (all)", _FLAT, "%", [growth])

    def _play_each(self, size: Size, level: str) -> tuple[list[Play | None], list[float | None]]:
        """Each game's play, and its percentile in bare frames. One of those is timed before each game."""
        plays, timings = [], []
        for game in self._games:
            timings.append(self._in_new_process(bare_frame.milliseconds))
            plays.append(self._play(game, size, level))
        if not (measured := list(filter(None, timings))):
            return plays, [None] * len(plays)
        bare = statistics.median(measured)
        print(f"A bare frame takes {bare:.2f} ms: the median of", ", ".join(f"{ms:.2f}" for ms in measured))
        return plays, [percentile and percentile / bare for percentile in map(_percentile, plays)]

    def _play(self, game: str, size: Size, level: str) -> Play | None:
        if play := self._in_new_process(
            measurements.play, game, size, level, self._late(game), self._seconds
        ):
            animated, slowest = _animated(play), sorted(play.frames, reverse=True)[:3]
            print(
                f"{game} at {size[0]}x{size[1]}: {len(animated)} of {len(play.frames)} frames animated;",
                f"95th percentile {_percentile(play) or 0:.2f} ms; the longest:",
                ", ".join(f"{frame.milliseconds:.0f} ms ({frame.showing})" for frame in slowest),
                flush=True,
            )
        return play

    def _late(self, game: str) -> Path:
        if not (path := self._scratch / f"{game}.firelight").exists():
            measurements.save_late_position(game, path)
        return path

    def _in_new_process(self, measure: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T | None:
        """In a process and a data folder of its own. A failure is printed, and the others are still taken."""
        os.environ[HOME_VARIABLE] = mkdtemp(dir=self._scratch)
        patience = _PATIENCE + round(self._seconds)
        with ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), signal.alarm, (patience,)
        ) as process:
            try:
                return process.submit(measure, *arguments, **named).result()
            except Exception:
                traceback.print_exc()
                self.failures += 1
                return None


def _launches() -> list[float]:
    return [measurements.launch(_BINARY) for _ in range(_LAUNCHES)]


def _animated(play: Play) -> list[float]:
    return [frame.milliseconds for frame in play.frames if frame.animated]


def _percentile(play: Play | None) -> float | None:
    return statistics.quantiles(_animated(play), n=20)[-1] if play and len(_animated(play)) > 1 else None

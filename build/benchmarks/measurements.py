"""The benchmark's measurements. Each begins at the title screen, as a player does."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any, NamedTuple

import process_usage
from frame_timer import Frame, FrameTimer

from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import HUMAN, default_seats
from game.rules import standard_rules
from game.storage.saves.files import load, save
from game.storage.settings import Settings
from game.table.processors.particles import REST_AFTER
from scenes.launch import attended
from scenes.match.screen import open_match
from scenes.menus.setup import SetUp
from scenes.robot import FRAME

Size = tuple[int, int]

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_SEED = 1
_LATE = 0.7
"""How far a late position is toward the human's last decision."""
_WHOLE_GAME = 100_000
_READING_SECONDS, _SETTLING_SECONDS, _STILL_SECONDS, _SHOWN_SECONDS = 1, 3, 5, 1.5
_LAUNCH_PATIENCE = 30


class Play(NamedTuple):
    frames: list[Frame]
    peak_megabytes: float


def _fullest(game: str, first: str, others: str, seed: int = _SEED) -> Match[Any, Any]:
    rules = standard_rules(game)
    seats = default_seats([first] + [others] * (rules.seat_counts[-1] - 1))
    return Match.start(rules, rules.schema.options(), seats, seed)


def save_late_position(game: str, path: Path) -> None:
    match = _fullest(game, HUMAN, "easy")
    autoplay(match, _WHOLE_GAME)
    still_playing = max(number for number, step in enumerate(match.steps) if step.seat == 0)
    save(match.branch(round(_LATE * still_playing)), path)


@contextmanager
def _title(size: Size) -> Iterator[FrameTimer]:
    with attended(Settings(), size) as app:
        app.go_home()
        player = FrameTimer(app, Chance.seeded(_SEED))
        _leave_alone(player, _READING_SECONDS)
        if app.window.frame.size != size:
            raise RuntimeError(f"the display made the window {app.window.frame.size}, not {size}")
        yield player


def _leave_alone(player: FrameTimer, seconds: float) -> None:
    """The program's own loop, at its own pace."""
    Timer(seconds, player.window.quit).start()
    player.window.run()
    player.window.open = True


def _open(player: FrameTimer, match: Match[Any, Any]) -> None:
    open_match(player.app, match)
    player.frames()


def play(game: str, size: Size, level: str, late: Path, seconds: float) -> Play:
    """Half the time from the late position, and the rest from the deal."""
    with _title(size) as player:
        resumed = load(late)
        for seat in range(1, len(resumed.seats)):
            resumed.reseat(seat, level)
        _open(player, resumed)
        end = time.perf_counter() + seconds
        player.play(seconds / 2)
        seeds = count(_SEED)
        while time.perf_counter() < end:
            _open(player, _fullest(game, HUMAN, level, next(seeds)))
            player.play(end - time.perf_counter())
        return Play(player.timed, process_usage.megabytes(peak=True))


def start(game: str) -> float:
    """Seconds from the click on Start until the table is drawn and takes input."""
    with _title(FULL_HD) as player:
        player.click(("game", game))
        set_up = player.window.current
        assert isinstance(set_up, SetUp)
        while player.node("add-seat"):
            player.click("add-seat")
        _leave_alone(player, _READING_SECONDS)
        before = time.perf_counter()
        player.click("start")
        assert player.match_screen
        return time.perf_counter() - before


def still(late: Path) -> float:
    """The percentage of a core, at an untimed decision, once the fire and the rain have come to rest."""
    with _title(FULL_HD) as player:
        match = load(late)
        _open(player, match)
        chance = Chance.seeded(_SEED)
        while (moves := player.wait_for_turn(lambda: player.race(chance))) and player.match_screen.flow.timed:
            player.make_any(moves, chance)
        player.frames(round(REST_AFTER / FRAME))
        _leave_alone(player, _SETTLING_SECONDS)
        used, before = process_usage.processor_seconds(), time.perf_counter()
        _leave_alone(player, _STILL_SECONDS)
        return 100 * (process_usage.processor_seconds() - used) / (time.perf_counter() - before)


def memory(games: Sequence[str], matches: int) -> tuple[list[float], float]:
    """Megabytes at the results of each of so many games in a row, and the peak."""
    with _title(FULL_HD) as player:
        resident, peaks = [], []
        for seed, game in enumerate(islice(cycle(games), matches)):
            _open(player, _fullest(game, "easy", "easy", seed))
            player.play(_SHOWN_SECONDS)
            _skip_to_results(player)
            resident.append(process_usage.megabytes())
            peaks.append(process_usage.megabytes(peak=True))  # The worker ends at the title screen.
            player.app.go_home()
            player.frames()
        return resident, max(peaks)


def _skip_to_results(player: FrameTimer) -> None:
    screen = player.match_screen
    screen.flow.skip_to_end()
    while not screen.finished:
        screen.update(FRAME)  # Undrawn: a frame for each decision would take minutes.
        time.sleep(0.001)
    player.frames(60)


def launch(binary: Path) -> float:
    """SDL's dummy driver can write each frame to a file, which tells the time from outside the program."""
    variables = {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with TemporaryDirectory() as folder:
        before = time.perf_counter()
        with subprocess.Popen([binary], cwd=folder, env=os.environ | variables) as program:
            try:
                while not any(Path(folder).glob("*.bmp")):
                    if program.poll() is not None or time.perf_counter() - before > _LAUNCH_PATIENCE:
                        raise RuntimeError("the binary drew no frame")
                    time.sleep(0.005)
                return time.perf_counter() - before
            finally:
                program.terminate()

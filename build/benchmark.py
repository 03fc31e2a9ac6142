"""Measures the window's speed. Run it with the project's environment, from anywhere.

python build/benchmark.py frames [WxH]    frame times of every game, in a window on the current display
python build/benchmark.py launch          from starting dist/firelight to its first frame of the title
"""

import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from game.storage.home import HOME_VARIABLE
from game.storage.settings import Settings
from game.table.window import Window
from scenes.games import LISTINGS
from scenes.launch import opened
from scenes.match.screen import MatchScreen, open_match

BINARY = Path(__file__).resolve().parents[1] / "dist" / "firelight"
FRAME = 1 / 60
FRAMES_A_GAME = 9000
LAUNCHES = 9
LAUNCH_PATIENCE = 30
SEED = 1


def frames(size: str = "1920x1080") -> None:
    """AI seats fill the table and play at normal speed, with autosave. A frame is all of `Window.step`."""
    width, height = map(int, size.split("x"))
    for game in LISTINGS:
        rules, times = standard_rules(game), defaultdict[str, list[float]](list)
        seats = default_seats(["medium"] * rules.seat_counts[-1])
        with opened(Settings(), (width, height)) as app:
            open_match(app, Match.start(rules, rules.schema.options(), seats, SEED))
            print(f"{game}: first frame {_timed_step(app.window):.0f} ms")
            screen = app.window.current
            assert isinstance(screen, MatchScreen)
            while len(times["all animation"]) < FRAMES_A_GAME and not screen.finished:
                milliseconds = _timed_step(app.window)
                if moment := screen.director.showing:
                    times["all animation"].append(milliseconds)
                    times[type(moment.event).__name__].append(milliseconds)
                else:
                    time.sleep(FRAME)
        for name, sample in sorted(times.items(), key=lambda each: -len(each[1]))[:8]:
            median, high = statistics.median(sample), statistics.quantiles(sample, n=20)[-1]
            figures = f"median {median:4.1f}  95th {high:4.1f}  longest {max(sample):3.0f} ms"
            print(f"  {name:16} {len(sample):5} frames  {figures}")


def _timed_step(window: Window) -> float:
    start = time.perf_counter()
    window.step(FRAME)
    return 1000 * (time.perf_counter() - start)


def launch() -> None:
    seconds = sorted(_launch_once() for _ in range(LAUNCHES))
    print(f"launch to title: median {statistics.median(seconds):.2f} s, longest {seconds[-1]:.2f} s")


def _launch_once() -> float:
    """SDL's dummy driver can write each frame to a file, which tells the time from outside the program."""
    variables = {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        with subprocess.Popen([BINARY], cwd=folder, env=os.environ | variables) as program:
            try:
                while not any(Path(folder).glob("*.bmp")):
                    if program.poll() is not None or time.perf_counter() - start > LAUNCH_PATIENCE:
                        sys.exit("the binary drew no frame")
                    time.sleep(0.005)
                return time.perf_counter() - start
            finally:
                program.terminate()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        match sys.argv[1:]:
            case ["frames", *size]:
                frames(*size)
            case ["launch"]:
                launch()
            case _:
                sys.exit(__doc__)

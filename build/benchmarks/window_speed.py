"""Measures the window against its targets, on the current display, and prints them as a table. Linux only.

Each measurement has a new process and an empty data folder, so nothing is warmed up.
See docs/development/figures.md.
"""

import compileall
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
ROWS = ("frames", "4k", "launch", "start", "still", "memory")


def main() -> int:
    sys.path.insert(0, str(ROOT))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # So that sound is made even where there is no device.
    for package in ("game", "scenes"):  # As an install does, so that no measurement includes compiling.
        compileall.compile_dir(ROOT / package, quiet=1)
    # Late, because the AI worker imports this file, and would be measured with a pygame that it never loads.
    from targets import Survey

    chosen = _arguments()
    with TemporaryDirectory() as scratch:
        survey = Survey(Path(scratch), chosen.game, chosen.seconds)
        rows = [row for name in chosen.rows or ROWS for row in survey.take(name)]
    print(f"\n{survey.table(rows)}")
    return 1 if survey.failures else 0


def _arguments() -> Namespace:
    from game.rules import GAMES

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--game", action="append", choices=GAMES, help="only this one; may be repeated")
    parser.add_argument("--seconds", type=float, default=20, help="of timed frames, for each game and size")
    chosen = parser.parse_args()
    if unknown := set(chosen.rows) - set(ROWS):
        parser.error(f"there is no row called {unknown.pop()}; choose from {', '.join(ROWS)}")
    chosen.game = chosen.game or list(GAMES)
    return chosen


if __name__ == "__main__":
    sys.exit(main())

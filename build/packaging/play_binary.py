"""Play the Linux binary as a new user would: from a read-only folder, through a kill, and on with Continue.

python build/packaging/play_binary.py [BINARY]     needs Xvfb and xdotool
"""

import json
import os
import shutil
import signal
import sys
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.dont_write_bytecode = True  # this folder holds only source

from environment import DIST  # noqa: E402
from virtual_desktop import Desktop, new_desktop, wait_for  # noqa: E402

DECISIONS = 10
"""How many the player makes before the kill, and again after it."""
_TO_OUTLIVE = ("Tab", "shift+Tab", "shift+Tab", "shift+Tab")
"""From the title's main button. Whatever its deal, Outlive cannot end early or put the player out."""
_PLAYING_KEYS = ("space", "m", "Return", "Return", "g")
"""Skip the animation, go to a legal move, take it up, put it down, and press the main button."""
_READING_SECONDS = "0.4"
"""The screen ignores a press that comes sooner than anyone could have read it."""
_WORKER = b"--multiprocessing-fork"


class Player:
    """Knows the game only by its keys, its processes and its saves, so a new layout changes nothing here."""

    def __init__(self, desktop: Desktop, binary: Path) -> None:
        self._desktop, self._binary = desktop, binary
        self._window = ""

    def run(self, *command: str | Path) -> int:
        return self._desktop.start(*command, folder=self._binary.parent).wait()

    def launch(self) -> None:
        self._desktop.start(self._binary, folder=self._binary.parent)
        search = ("search", "--onlyvisible", "--class", "firelight")
        self._window = wait_for("the window", lambda: self._desktop.xdotool(*search))
        self._desktop.xdotool("windowfocus", "--sync", self._window)

    def start_a_game(self) -> None:
        """The set-up screen is what first starts the AI worker."""
        self._press(*_TO_OUTLIVE, "Return")
        wait_for("set-up", lambda: any(_WORKER in line for line in self._desktop.processes().values()))
        # Moving the mouse hides the focus, which leaves Enter to the Start button.
        self._desktop.xdotool("mousemove", "--window", self._window, "5", "5", "mousemove_relative", "9", "9")
        wait_for("a table", lambda: self._press("Return") or self.saves())

    def continue_the_game(self) -> None:
        self._press("Return")

    def play(self) -> None:
        keys, wanted = cycle(_PLAYING_KEYS), self._decisions() + DECISIONS
        wait_for(f"{wanted} decisions", lambda: self._press(next(keys)) or self._decisions() >= wanted)

    def end(self, how: signal.Signals) -> int:
        """Signal the window's process, and return the program's exit status once nothing of it is left."""
        os.kill(int(self._desktop.xdotool("getwindowpid", self._window)), how)
        wait_for(f"no process after {how.name}", lambda: not self._desktop.processes())
        return self._desktop.programs[-1].wait()

    def saves(self) -> list[Path]:
        return sorted(self._desktop.home.glob(".local/share/firelight/saves/*.json"))

    def steps(self) -> list[dict[str, Any]]:
        """Each holds an action, its events, and the change that it made to the position."""
        return [step for save in self.saves() for step in json.loads(save.read_bytes())["steps"]]

    def _decisions(self) -> int:
        return sum(step.get("by_human", False) for step in self.steps())

    def _press(self, *keys: str) -> str:
        return self._desktop.xdotool("sleep", _READING_SECONDS, "key", *keys)


def main(built: Path) -> None:
    # Not under TMPDIR, which the unprivileged user may have no way into.
    with TemporaryDirectory(dir="/tmp") as scratch, new_desktop(Path(scratch)) as desktop:
        binary = _installed(built, Path(scratch, "jeux installés"))
        player = Player(desktop, binary)
        _check("the folder is read-only", player.run("test", "-w", binary.parent) == 1)
        _check("selftest", player.run(binary, "selftest") == 0)

        player.launch()
        player.start_a_game()
        player.play()
        seen = player.steps()
        player.end(signal.SIGKILL)
        [save], before = player.saves(), player.steps()
        _check("the kill lost nothing that was saved", before[: len(seen)] == seen)

        player.launch()
        player.continue_the_game()
        player.play()
        _check("it closes cleanly", player.end(signal.SIGTERM) == 0)
        _check("play went on in the same save", player.saves() == [save])
        _check("and from the same position", player.steps()[: len(before)] == before)
        _check("both halves replay as one game", player.run(binary, "verify", save) == 0)
        _check("no temporary file is left", not any(desktop.temporary.iterdir()))


def _installed(built: Path, folder: Path) -> Path:
    folder.mkdir()
    binary = Path(shutil.copy(built, folder))
    for path in (binary, folder):
        path.chmod(0o555)
    return binary


def _check(claim: str, holds: bool) -> None:
    if not holds:
        sys.exit(f"FAILED  {claim}")
    print(f"ok      {claim}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DIST / "firelight")

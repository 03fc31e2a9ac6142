"""A clean Linux desktop: an Xvfb screen, an unprivileged user, and programs driven with xdotool."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep
from typing import TypeVar

T = TypeVar("T")

_PATIENCE, _PAUSE = 120, 0.1
"""Seconds to wait for anything, which only a failure uses up, and between two looks."""
_NOBODY = 65534
"""Root can write to any folder, so under root the programs run as this user and group."""
_SCREEN = "1280x720x24"


def wait_for(what: str, found: Callable[[], T | None]) -> T:
    deadline = monotonic() + _PATIENCE
    while not (result := found()):
        if monotonic() > deadline:
            sys.exit(f"FAILED  waiting for {what}")
        sleep(_PAUSE)
    print(f"ok      {what}", flush=True)
    return result


class Desktop:
    def __init__(self, scratch: Path, display: str) -> None:
        self.home, self.temporary = scratch / "Zoë 火 home", scratch / "tmp"
        self.programs: list[subprocess.Popen[bytes]] = []
        self._user = _NOBODY if os.geteuid() == 0 else None
        self._variables = {
            "DISPLAY": display,
            "HOME": str(self.home),
            "TMPDIR": str(self.temporary),
            "PATH": os.defpath,
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or D-Bus may start a daemon that outlives the program
        }
        scratch.chmod(0o755)
        for folder in (self.home, self.temporary):
            folder.mkdir()
            if self._user:
                os.chown(folder, self._user, self._user)

    def start(self, *command: str | Path, folder: Path) -> "subprocess.Popen[bytes]":
        """In a session of its own, by which `processes` knows everything that it starts."""
        program = subprocess.Popen(
            command,
            cwd=folder,
            env=self._variables,
            user=self._user,
            group=self._user,
            extra_groups=[] if self._user else None,
            start_new_session=True,
        )
        self.programs.append(program)
        return program

    def processes(self) -> dict[int, bytes]:
        """The command line of each that the programs have started and that is still running."""
        sessions, running = {program.pid for program in self.programs}, {}
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has just ended. One that has yet to be reaped has no command line.
                if os.getsid(int(folder.name)) in sessions and (line := (folder / "cmdline").read_bytes()):
                    running[int(folder.name)] = line
        return running

    def xdotool(self, *arguments: str) -> str:
        """What it prints, which is nothing if it finds nothing."""
        command, variables = ["xdotool", *arguments], os.environ | {"DISPLAY": self._variables["DISPLAY"]}
        return subprocess.run(command, env=variables, capture_output=True, text=True).stdout.strip()


@contextmanager
def new_desktop(scratch: Path) -> Iterator[Desktop]:
    command = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", _SCREEN)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        desktop = Desktop(scratch, f":{int(screen.stdout.readline())}")
        try:
            yield desktop
        finally:
            for process in desktop.processes():
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
            screen.terminate()

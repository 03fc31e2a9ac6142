"""What this process and its children use between them, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path

_SELF = Path("/proc/self")


def _family() -> list[Path]:
    """The window and the AI worker."""
    family = [_SELF]
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            if _status(folder, "PPid") == os.getpid():
                family.append(folder)
    return family


def _status(process: Path, name: str) -> int:
    fields = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    return int(fields.get(name, "0").split()[0])


def megabytes(*, peak: bool = False) -> float:
    """Resident memory. Pages that they share count once for each, and their peaks need not coincide."""
    return sum(_status(process, "VmHWM" if peak else "VmRSS") for process in _family()) * 1024 / 1e6


def processor_seconds() -> float:
    """Of every thread."""
    ticks = 0
    for process in _family():
        user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
        ticks += int(user) + int(system)
    return ticks / os.sysconf("SC_CLK_TCK")

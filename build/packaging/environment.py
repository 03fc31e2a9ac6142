"""The project's virtual environment, made on demand with nothing but the standard library."""

from __future__ import annotations  # so that an old Python gets as far as being told so

import os
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
DIST = ROOT / "dist"
PINS = ROOT / "build" / "constraints.txt"
WINDOWS, MACOS = os.name == "nt", sys.platform == "darwin"
OLDEST_PYTHON = (3, 11)


def executable(folder: Path, name: str) -> Path:
    return folder / (f"{name}.exe" if WINDOWS else name)


def tool(name: str) -> Path:
    """A program that the environment has installed."""
    return executable(VENV / ("Scripts" if WINDOWS else "bin"), name)


def install(extra: str = "") -> None:
    """Install Firelight and one of its extras."""
    project = f".[{extra}]" if extra else "."

    def work() -> None:
        print(f"Installing firelight{project[1:]} into {VENV} ...", file=sys.stderr)
        pip_install("--editable", project)

    ensure_venv()
    once(VENV / f"installed-{extra or 'game'}", work)


def ensure_venv() -> None:
    if tool("python").exists() and tool("pip").exists():
        return
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Firelight needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    require(sys.executable, "-m", "venv", "--clear", VENV)


def once(stamp: Path, work: Callable[[], None]) -> None:
    """Do `work`, unless the file `stamp` shows that it has been done since the pins last changed."""
    wanted = sha256(bytes(ROOT) + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not (stamp.exists() and stamp.read_text() == wanted):
        work()
        stamp.write_text(wanted)


def pip_install(*arguments: str | Path) -> None:
    pip = (tool("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    require(*pip, "--constraint", PINS, *arguments)


def require(*command: str | Path, folder: Path = ROOT) -> None:
    """Run a step, and stop if it fails. It prints to stderr, which leaves stdout to Firelight."""
    if subprocess.call(command, cwd=folder, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")

"""Play, test or lint Firelight with nothing installed but Python.

python build/run.py [ARGUMENT...]         firelight itself
python build/run.py test [ARGUMENT...]    pytest, on every core
python build/run.py lint                  ruff, mypy and import-linter
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True  # this folder holds only source
sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from environment import ROOT, WINDOWS, install, tool  # noqa: E402

LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process that a test starts compiles it all.
        return _exec(tool("python"), "-m", "pytest", "--numprocesses=auto", *arguments[1:])
    if arguments == ["lint"]:
        install("lint")
        return max(subprocess.call([tool(name), *flags], cwd=ROOT) for name, *flags in LINTERS)
    install()
    return _exec(tool("firelight"), *arguments)


def _exec(program: Path, *arguments: str) -> int:
    """Leave signals and the exit status to `program`. Windows cannot replace a process, so there it waits."""
    if not WINDOWS:
        os.execv(program, (program, *arguments))
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call([program, *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Build the one-file program in dist/ for this platform, and have it test itself."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.dont_write_bytecode = True  # this folder holds only source

from environment import ROOT, executable, install, require, tool  # noqa: E402

SPEC = ROOT / "build" / "firelight.spec"
DIST = ROOT / "dist"


def main() -> None:
    install("package")
    binary = executable(DIST, "firelight")
    # Left to itself, PyInstaller would use build/ for its scratch files.
    with TemporaryDirectory() as scratch:
        folders = ("--workpath", scratch, "--distpath", DIST)
        require(tool("python"), "-B", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders, SPEC)
    with TemporaryDirectory() as elsewhere:
        require(shutil.copy(binary, elsewhere), "selftest", folder=Path(elsewhere))
    print(f"Built {binary} ({binary.stat().st_size / 2**20:.1f} MiB)")


if __name__ == "__main__":
    main()

"""Build and self-test dist/windows/firelight.exe on Linux. Needs `wine` and `micromamba`.

python build/packaging/wine.py [--folder] [--no-selftest]     as build/package.py
python build/packaging/wine.py run PROGRAM [ARGUMENT...]      any Windows program, in the same Wine prefix
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

sys.dont_write_bytecode = True  # this folder holds only source

from environment import DIST, ROOT, VENV, ensure_venv, once, pip_install, require  # noqa: E402

PYTHON_VERSION = "3.11"
HOME = VENV / "wine"
PYTHON, PREFIX = HOME / "python", HOME / "prefix"
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")
"""pip judges `sys_platform` by the system that it runs on, so it would pass these over."""
_OVERRIDES = "ucrtbase=native,builtin;mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
"""Those that are switched off would offer downloads, add to the desktop's menus, or wait after a crash."""


def main(arguments: list[str]) -> int:
    for program in ("wine", "wineserver", "micromamba", "ld"):
        if not shutil.which(program):
            sys.exit(f"This needs {program}, which is not on the PATH.")
    os.environ |= {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES}
    ensure_venv()
    once(HOME / "installed-python", _make_python)
    once(HOME / "installed-prefix", _make_prefix)
    if arguments[:1] == ["run"]:
        return _wine(*arguments[1:])
    os.environ["WINEPATH"] = f"Z:{PYTHON / 'Library' / 'bin'}"
    options = ("--this-python", "--dist", f"Z:{DIST / 'windows'}", *arguments)
    return _wine(PYTHON / "python.exe", "-B", f"Z:{ROOT / 'build' / 'package.py'}", *options)


def _wine(*command: str | Path) -> int:
    """Through pipes: under Wine 8, Python cannot start with its output going to a file."""
    pipe = subprocess.PIPE
    with subprocess.Popen(["wine", *command], stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as program:
        for line in program.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return program.returncode


def _make_prefix() -> None:
    """Wine's own C runtime lacks functions that numpy calls, so Microsoft's takes its place."""
    PREFIX.mkdir(exist_ok=True)
    require("wine", "winecfg", "-v", "win10")
    require("wineserver", "--wait")
    runtime = PREFIX / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    runtime.unlink()  # It may be a link into Wine itself.
    shutil.copy(PYTHON / runtime.name, runtime)
    if not (random_bytes := runtime.with_name("bcryptprimitives.dll")).exists():
        _link_random_bytes(random_bytes)


def _link_random_bytes(library: Path) -> None:
    """Wheels written in Rust call `ProcessPrng`, which Windows 10 has. Wine 8 has it by an older name."""
    exports = HOME / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="utf-8")
    require("ld", "-m", "i386pep", "--shared", "--entry", "0", "--output", library, exports)


def _make_python() -> None:
    """conda-forge's Python for Windows, with the pinned Windows wheels."""
    shutil.rmtree(PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    require(
        "micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON, *source, f"python={PYTHON_VERSION}"
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pip_install(
        *("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"),
        *("--no-compile", "--target", PYTHON / "Lib" / "site-packages"),
        *project["dependencies"],
        *project["optional-dependencies"]["package"],
        *WINDOWS_ONLY,
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

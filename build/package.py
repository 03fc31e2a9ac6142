"""Build Firelight in dist/ for this system, with its notices and checksums, and have it test itself."""

import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

sys.dont_write_bytecode = True  # this folder holds only source
sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from environment import DIST, MACOS, ROOT, executable, install, require, tool  # noqa: E402

SPEC = ROOT / "build" / "packaging" / "firelight.spec"
LARGEST_MIB = 55
CHECKSUMS = "SHA256SUMS"
APP = "Firelight.app"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", action="store_true", help="a folder, which starts faster than one file")
    parser.add_argument("--dist", type=Path, default=DIST, metavar="DIR", help="build here instead")
    parser.add_argument("--no-selftest", action="store_true", help="leave the build untested")
    parser.add_argument("--this-python", action="store_true", help="use what is installed, and not .venv")
    options = parser.parse_args()
    if not options.this_python:
        install("package")
    python = Path(sys.executable) if options.this_python else tool("python")
    # It is built and tested away from the checkout, so only a build that has passed reaches dist/.
    with TemporaryDirectory() as scratch:
        built = Path(scratch, "built")
        program = _freeze(python, built, Path(scratch, "work"), as_folder=options.folder or MACOS)
        if not options.no_selftest:
            require(program, "selftest", folder=built)
        if not options.folder:
            require_small(_zip_app(built) if MACOS else program)
        write_checksums(built)
        _deliver(built, options.dist / "folder" if options.folder else options.dist)


def _freeze(python: Path, built: Path, work: Path, *, as_folder: bool) -> Path:
    """Run PyInstaller, and return the program that it made."""
    # Left to itself, it would use build/ for its scratch files.
    places = ("--workpath", work, "--distpath", built)
    recipe = (SPEC, "--", "--folder") if as_folder else (SPEC,)
    require(python, "-B", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, *recipe)
    if MACOS:
        shutil.rmtree(built / "firelight")  # what the .app was made from
        return built / APP / "Contents" / "MacOS" / "firelight"
    return executable(built / "firelight" if as_folder else built, "firelight")


def _zip_app(built: Path) -> Path:
    """An .app is a folder, and travels as one file. `ditto` keeps its links and its signature."""
    archive = built / "Firelight.zip"
    require("ditto", "-c", "-k", "--keepParent", built / APP, archive)
    shutil.rmtree(built / APP)
    return archive


def require_small(file: Path) -> None:
    if (size := _mib([file])) > LARGEST_MIB:
        sys.exit(f"{file.name} is {size:.1f} MiB, and may be at most {LARGEST_MIB}.")


def write_checksums(folder: Path) -> None:
    """In the form that `sha256sum --check` reads, which has no carriage returns on any system."""
    lines = [
        f"{sha256(file.read_bytes()).hexdigest()}  {file.relative_to(folder).as_posix()}\n"
        for file in _files(folder)
    ]
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())


def _deliver(built: Path, dist: Path) -> None:
    dist.mkdir(parents=True, exist_ok=True)
    for made in sorted(built.iterdir()):
        target = dist / made.name
        if target.is_dir():
            shutil.rmtree(target)
        target.unlink(missing_ok=True)
        size = _mib(_files(made) if made.is_dir() else [made])
        shutil.move(made, target)
        print(f"Built {target}" + (f" ({size:.1f} MiB)" if size >= 1 else ""))


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _mib(files: Iterable[Path]) -> float:
    return sum(file.stat().st_size for file in files) / 2**20


if __name__ == "__main__":
    main()

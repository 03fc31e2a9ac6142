"""The licence texts of the third-party work in the binary, gathered from the installed packages."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

FILE_NAME = "THIRD-PARTY-LICENCES.txt"
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(\.txt|\.md|\.rst)?")
_DATA_NOTICES = Path(__file__).resolve().parents[1] / "assets" / "NOTICES.txt"
_RULE = "=" * 78


def write_licences(modules: Iterable[str], folder: Path) -> Path:
    """One file that covers Python and every package that one of `modules` comes from."""
    owners = packages_distributions()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    sections = [_section(f"Python {sys.version.split()[0]}", _python_licences())]
    # PyInstaller's own loader is the outer shell of the binary.
    for name in sorted((bundled | {"pyinstaller"}) - {"firelight"}):
        package = distribution(name)
        texts = [Path(file.locate()) for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
        sections.append(_section(f"{package.name} {package.version}", texts))
    sections.append(_section("Data", [_DATA_NOTICES]))
    path = folder / FILE_NAME
    path.write_text("\n".join(sections), encoding="utf-8")
    return path


def _python_licences() -> list[Path]:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    return [path for path in places if path.exists()]


def _section(title: str, paths: list[Path]) -> str:
    texts = dict.fromkeys(path.read_text(encoding="utf-8", errors="replace") for path in paths)
    if not texts:
        sys.exit(f"{title} has no licence text to pass on.")
    return "\n".join((_RULE, title, _RULE, *texts))

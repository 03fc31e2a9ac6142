"""How old a Linux system may be and still run a build."""

import re
import subprocess
from collections.abc import Iterable

_NEEDED = re.compile(r"\bGLIBC_(\d+(?:\.\d+)+)")


def oldest_glibc(binaries: Iterable[str]) -> str:
    """The newest version that any of these programs and libraries asks for."""
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    versions: list[str] = _NEEDED.findall(headers)
    return max(versions, key=lambda version: [*map(int, version.split("."))])

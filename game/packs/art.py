"""The pictures that a pack may name. It is a choice from a list, so no name can lead to another file."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from game.core.openmoji import openmoji
from game.pictures import store

_EMOJI_CODE = re.compile(r"openmoji/([0-9a-f]{4,5}(?:-[0-9a-f]{4,5})*)")
_AS_A_PICTURE = "\N{VARIATION SELECTOR-16}"


def art_named(text: str) -> str | None:
    """The art that `text` means: one of ours, a stored picture, an OpenMoji code, or the emoji itself."""
    name = text.strip().lower().replace("\\", "/").removesuffix(".svg")
    if name in own_art() or store.has(name):
        return name
    if found := _EMOJI_CODE.fullmatch(name):
        codes = [found[1].upper()]
    else:
        spellings = (name, name.replace(_AS_A_PICTURE, ""))
        codes = ["-".join(f"{ord(each):04X}" for each in spelling) for spelling in spellings]
    return next((f"openmoji/{code}" for code in codes if len(code) < 80 and openmoji(code).is_file()), None)


@cache
def own_art() -> tuple[str, ...]:
    return tuple(sorted(_names(files("assets") / "art", "")))


def _names(folder: Traversable, prefix: str) -> Iterator[str]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _names(each, f"{prefix}{each.name}/")
        elif each.name.endswith(".svg"):
            yield prefix + each.name.removesuffix(".svg")

"""Which characters a font has, and which of the system's fonts has some that ours lack.

Fonts are found by asking each one, since their names differ from system to system.
"""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

import platformdirs
import uharfbuzz as hb

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_ASKED_FIRST = (
    *("notosans", "segoeui", "msyh", "yugoth", "malgun", "nirmala", "leelaw"),
    *("hiragino", "applesdgothic", "geeza", "kohinoor", "thonburi", "arial", "dejavusans"),
)
"""Starts of the file names of each system's plain fonts. They only decide between fonts that would all do."""
_UNUSUAL = ("bold", "black", "italic", "oblique", "light", "thin", "medium", "condensed", "mono")
_PLACEHOLDERS = "lastresort"
"""A macOS font that claims every character, and draws a sign for its script."""


def covers(font: hb.Font, text: str) -> bool:
    """It is shaped, because a font needs no glyph for a joiner or a direction mark.

    An accented letter must be there whole: a font that lacks it may misplace the loose accent.
    """
    if not all(font.get_nominal_glyph(ord(each)) for each in normalize("NFC", text) if each.isalpha()):
        return False
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return all(glyph.codepoint for glyph in buffer.glyph_infos)


@lru_cache(maxsize=4096)
def system_face(text: str) -> hb.Face | None:
    """The plainest installed font that has all of `text`."""
    return next((font.face for path in _files() for font in _fonts_in(path) if covers(font, text)), None)


def _folders() -> Iterator[Path]:
    yield platformdirs.user_fonts_path()
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts"), Path("/Library/Fonts"))
    else:
        yield from (Path.home() / ".fonts", Path("/usr/share/fonts"))
        for shared in platformdirs.site_data_dir(multipath=True).split(os.pathsep):
            yield Path(shared, "fonts")


@cache
def _files() -> list[Path]:
    found = {Path(at, name) for folder in _folders() for at, _, names in os.walk(folder) for name in names}
    fonts = (path for path in found if path.suffix.lower() in _SUFFIXES)
    return sorted((path for path in fonts if _PLACEHOLDERS not in path.stem.lower()), key=_preference)


def _preference(path: Path) -> tuple[bool, int, str, Path]:
    name = path.stem.lower().replace(" ", "")
    rank = next(
        (rank for rank, start in enumerate(_ASKED_FIRST) if name.startswith(start)), len(_ASKED_FIRST)
    )
    return any(word in name for word in _UNUSUAL), rank, name, path


@cache
def _fonts_in(path: Path) -> list[hb.Font]:
    """Those that have outlines to draw. The file is mapped, so only the tables that are asked are read."""
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return []
    faces = (hb.Face(blob, index) for index in range(hb.Face(blob).count))
    return [hb.Font(face) for face in faces if _OUTLINES & {*face.table_tags} and not _is_coloured(face)]


def _is_coloured(face: hb.Face) -> bool:
    """An emoji font's plain outlines may be empty."""
    return bool(face.has_color_png or face.has_color_paint or face.has_color_svg)

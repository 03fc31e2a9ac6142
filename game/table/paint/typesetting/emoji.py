"""Emoji in text are OpenMoji's drawings, so they look the same on every system."""

import unicodedata
from functools import lru_cache
from itertools import product

from game.core.letters import MOST_CODE_POINTS
from game.table.paint import art

AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_AS_TEXT = "\N{VARIATION SELECTOR-15}"
_JOINER = "\N{ZERO WIDTH JOINER}"
_FIRST_PICTOGRAPH = "\U0001f000"


def is_pictorial(letter: str) -> bool:
    """A plain symbol such as ★ is set in the text's colour, unless a selector asks for the emoji."""
    wide = letter >= _FIRST_PICTOGRAPH or unicodedata.east_asian_width(letter[0]) == "W"
    return (wide or len(letter) > 1) and _AS_TEXT not in letter


@lru_cache(maxsize=1024)
def drawings(letter: str) -> tuple[str, ...]:
    """The art for one grapheme, if it is an emoji. A sequence that OpenMoji lacks is drawn as its parts."""
    bare = letter.replace(AS_EMOJI, "").replace(_AS_TEXT, "")
    # OpenMoji has drawings of its own at private-use codes, which mean something else in other fonts.
    if not 0 < len(bare) <= MOST_CODE_POINTS or unicodedata.category(bare[0]) == "Co":
        return ()
    if whole := _drawing(bare):
        return (whole,)
    parts = bare.split(_JOINER) if _JOINER in bare else bare
    return tuple(filter(None, map(_drawing, parts))) if _drawing(bare[0]) else ()


def _drawing(bare: str) -> str:
    """Keyboards and OpenMoji's file names differ in which parts carry the selector."""
    parts = [(part, part[:1] + AS_EMOJI + part[1:]) for part in bare.split(_JOINER)]
    for spelling in product(*parts):
        name = "openmoji/" + "-".join(f"{ord(each):04X}" for each in _JOINER.join(spelling))
        if spelling[0] and art.exists(name):
            return name
    return ""

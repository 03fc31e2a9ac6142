"""Finding an emoji by its name."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from game.core.openmoji import openmoji

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")


class Emoji(NamedTuple):
    art: str
    name: str
    text: str
    words: tuple[str, ...]
    """Those of its name, of its short names in chat programs, and of its name in Unicode."""


def search(query: str) -> list[Emoji]:
    """The best first. Each word of `query` must start one of an emoji's own; or it may be the emoji."""
    typed, words = query.strip().replace(_AS_EMOJI, ""), _words(query)
    if exact := [each for each in every_emoji() if each.text == typed]:
        return exact
    if typed and not words:
        return []
    found = _starting_with(words) or _starting_with(tuple(word.removesuffix("s") for word in words))
    return sorted(found, key=lambda each: _rank(each, words))


def _starting_with(words: tuple[str, ...]) -> list[Emoji]:
    found = every_emoji()
    for word in words:
        found = [each for each in found if any(own.startswith(word) for own in each.words)]
    return found


def _rank(emoji: Emoji, words: tuple[str, ...]) -> tuple[bool, int, int]:
    """Variants of skin tone come last, and whole words and short names first."""
    partial = sum(word not in emoji.words for word in words)
    return bool(_SKIN_TONE.search(emoji.text)), partial, emoji.name.count(" ") if words else 0


@cache
def every_emoji() -> list[Emoji]:
    """All that OpenMoji draws and Unicode names, by name."""
    from emoji import EMOJI_DATA, STATUS  # Late: it reads its whole table as it is imported.

    found = []
    for text, facts in EMOJI_DATA.items():
        if facts["status"] == STATUS["fully_qualified"] and (code := _code(text)):
            name = facts["en"].strip(":").replace("_", " ")
            others = (*facts.get("alias", ()), "flag" if _is_flag(text) else unicodedata.name(text[0], ""))
            words = _words(" ".join((name, *others)))
            found.append(Emoji(f"openmoji/{code}", name, text.replace(_AS_EMOJI, ""), words))
    return found


def _is_flag(text: str) -> bool:
    return unicodedata.name(text[0], "").startswith("REGIONAL INDICATOR")


def _code(text: str) -> str:
    spellings = text, text.replace(_AS_EMOJI, "")
    codes = ("-".join(f"{ord(each):04X}" for each in spelling) for spelling in spellings)
    return next((code for code in codes if openmoji(code).is_file()), "")


def _words(text: str) -> tuple[str, ...]:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(dict.fromkeys(re.findall(r"[^\W_]+", unaccented.casefold())))

"""Splitting text into words, and the letters that count as the same."""

import re
import unicodedata
from functools import lru_cache

from game.rules.survivor.answers.numbers import NUMERAL, plain_numeral

Words = tuple[str, ...]

CACHE_SIZE = 8192
"""Enough for every answer in the box, which are taken apart again at each guess."""

_SPELLED_SIGNS = str.maketrans(
    {"&": " and ", "+": " plus ", "%": " percent ", "−": "-", "–": "-", "\N{FRACTION SLASH}": "/"}
)
_APOSTROPHES = re.compile("[’`\N{LEFT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}]")
_SHARP = re.compile(r"(?<=[a-z])[#♯]")
_PLAIN_LETTERS = {
    **str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}),
    ord("\N{LATIN SMALL LETTER DOTLESS I}"): "i",
    **{katakana: chr(katakana - ord("ァ") + ord("ぁ")) for katakana in range(ord("ァ"), ord("ヶ") + 1)},
}
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


def folded(text: str) -> str:
    """In lower case, with one way to write each character."""
    # Without the space, normalising would make "1½" into "11/2" and "10²" into "102".
    spaced = "".join(f" {each}" if unicodedata.category(each) == "No" else each for each in text)
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", spaced)).casefold()
    text = _SHARP.sub(" sharp ", _VARIATION_SELECTORS.sub("", text).translate(_SPELLED_SIGNS))
    return "".join(
        str(unicodedata.decimal(each, each)) for each in text if unicodedata.category(each) != "Cf"
    )


@lru_cache(CACHE_SIZE)
def words(text: str) -> Words:
    """The words and numerals in `text`, with their accents and without punctuation."""
    found: list[str] = []
    for index, part in enumerate(NUMERAL.split(folded(text).replace("'", ""))):
        if index % 2:
            found.append(plain_numeral(part))
        else:
            found += "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in part).split()
    return tuple(found)


def plain(word: str) -> str:
    """Without the accents of Latin letters, and with hiragana for katakana. Every other mark stays."""
    letters = unicodedata.normalize("NFD", word).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", letters))


def without_marks(word: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFD", word) if unicodedata.category(each)[0] != "M"
    )


@lru_cache(CACHE_SIZE)
def joined(phrase: Words) -> str:
    """Without spaces, except between numerals, so that "1 2" is not "12"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(phrase))

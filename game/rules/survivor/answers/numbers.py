"""Numbers in an answer, whether they are written as digits, words or Roman numerals."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal

Language = Literal["en", "de", "es", "fr", "it", "nl", "pt"]

NUMERAL = re.compile(r"((?:(?<![\w.])-)?(?:(?<![\w.])\.)?\d+(?:[.,/:]\d+)*(?:(?:st|nd|rd|th)\b)?)")

_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL = re.compile(r"-?\d*[.,]\d+")
_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_NOT_ROMAN = frozenset(
    ("c", "d", "l", "m", "cd", "cm", "cv", "dc", "di", "div", "mc", "md", "mi", "mix", "mm")
)
"""These are more often letters, words or abbreviations."""

_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "seven": 7, "nine": 9}
_SPOKEN_FRACTION = re.compile(rf"\b(?:({'|'.join(_COUNTS)}) |(?=half|quarter))({'|'.join(_PARTS)})s?\b")
_MIXED_NUMBER = re.compile(r"(?<!\S)(\d+) (?:and )?(\d+/[1-9]\d*)(?!\S)")
_SPOKEN_YEAR = re.compile(r"(?<!\S)(1\d|20) (\d\d)(?!\S)")
_NEGATIVE = re.compile(r"\b(?:minus|negative) (?=\d)")
_REGNAL_NUMBER = re.compile(r"(?<=[^\W\d]) (?:the )?(\d+)(?:st|nd|rd|th)$")


def plain_numeral(numeral: str) -> str:
    """One spelling for each value: "1,000" is "1000", and "0.50" is "1/2"."""
    if _THOUSANDS.fullmatch(numeral):
        numeral = numeral.replace(",", "")
    return str(Fraction(numeral.replace(",", "."))) if _DECIMAL.fullmatch(numeral) else numeral


def is_number(word: str) -> bool:
    return any(map(str.isdigit, word)) or (len(word) > 1 and _is_roman(word))


@lru_cache(4096)
def in_digits(phrase: tuple[str, ...], language: Language) -> tuple[str, ...]:
    """With every number in digits. English number words are read in any language."""
    from text_to_num import alpha2digit

    text = " ".join(
        str(_roman_value(word)) if _is_roman(word) and (index or len(word) > 1 or len(phrase) == 1) else word
        for index, word in enumerate(phrase)
    )
    text = _SPOKEN_FRACTION.sub(lambda said: f"{_COUNTS[said[1] or 'a']}/{_PARTS[said[2]]}", text)
    for each in dict.fromkeys((language, "en")):
        text = alpha2digit(text, each, 0)
    if not any(map(is_number, phrase)):
        text = _SPOKEN_YEAR.sub(r"\1\2", text)
    text = _MIXED_NUMBER.sub(lambda said: str(int(said[1]) + Fraction(said[2])), text)
    text = _REGNAL_NUMBER.sub(r" \1", _NEGATIVE.sub("-", text))
    return tuple(map(plain_numeral, text.split()))


def _is_roman(word: str) -> bool:
    return word not in _NOT_ROMAN and bool(_ROMAN.fullmatch(word))


def _roman_value(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )

"""Counting and cutting text by graphemes: what a reader sees as one letter may be many code points."""

import re
import unicodedata

import unicode_segmentation_rs as segmentation

MOST_CODE_POINTS = 10
"""In one letter: the longest emoji has so many. A longer pile of accents counts as several letters."""
SPACELESS = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
"""Thai, Lao, Burmese and Khmer, where only a dictionary could tell where a word ends."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPACING = re.compile(r"[^\S\N{IDEOGRAPHIC SPACE}]+")
_NOT_ON_A_LINE = ("Cc", "Cs", "Zl", "Zp")
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_REVERSING = ("R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI")


def well_formed(text: str) -> str:
    """A file's name can hold half of a surrogate pair, which the Unicode libraries refuse."""
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def letters(text: str) -> list[str]:
    return list(text) if text.isascii() else segmentation.graphemes(well_formed(text), True)


def length(text: str) -> int:
    """What a limit on a name or a sentence counts."""
    return len(text) if text.isascii() else sum(map(_weight, letters(text)))


def first_letters(text: str, most: int) -> str:
    """The longest start of `text` whose `length` is at most `most`."""
    end = 0
    for letter in letters(text):
        if (most := most - _weight(letter)) < 0:
            break
        end += len(letter)
    return text[:end]


def shortened(text: str, most: int, ellipsis: str) -> str:
    return text if length(text) <= most else first_letters(text, most - len(ellipsis)) + ellipsis


def unbroken_parts(text: str) -> list[str]:
    """`text`, split wherever Unicode lets a line end."""
    return segmentation.line_break_units(well_formed(text))


def belongs_on_a_line(character: str) -> bool:
    """Unlike `str.isprintable`, true of joiners, wide spaces and emoji that are newer than Python."""
    return unicodedata.category(character) not in _NOT_ON_A_LINE


def one_line(text: str) -> str:
    return single_spaced("".join(each if belongs_on_a_line(each) else " " for each in text))


def single_spaced(text: str) -> str:
    """An ideographic space is kept, since it is part of how a Japanese name is written."""
    return _SPACING.sub(" ", text).strip()


def has_direction(text: str) -> bool:
    """Whether anything in `text` is not simply read from left to right."""
    return not text.isascii() and any(unicodedata.bidirectional(each) in _REVERSING for each in text)


def isolated(name: str) -> str:
    """`name`, marked if need be so that its direction does not reorder the sentence round it."""
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if has_direction(name) and _ISOLATE not in name else name


def _weight(letter: str) -> int:
    return 1 + (len(letter) - 1) // MOST_CODE_POINTS

"""Which way each part of a line is read, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar
from unicodedata import bidirectional

from game.core.letters import has_direction

T = TypeVar("T")

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}"
_KINDS = {"L": "L", "R": "R", "AL": "R", "AN": "R", "WS": " ", "FSI": "(", "LRI": "(", "RLI": "(", "PDI": ")"}
_ISOLATE = re.compile(r"\([^()]*\)?")
_SPACE_AFTER_REVERSED = re.compile(r"R[^RL )]* (?=[^RL)]*(?:L|$))")
_LEVEL = re.compile(r"Level\(\s*(\d+)")
_MAJORITY = 3


def is_right_to_left(paragraph: str) -> bool:
    """Unicode goes by the first letter alone, which would reverse English that starts with an Arabic name."""
    if paragraph.startswith((_LEFT_TO_RIGHT, _RIGHT_TO_LEFT)):
        return paragraph[0] == _RIGHT_TO_LEFT
    if not has_direction(paragraph):
        return False
    words = _ISOLATE.sub("", _kinds(paragraph)).split()
    firsts = [found[0] for word in words if (found := re.search("[LR]", word))]
    return firsts[:1] == ["R"] and firsts.count("R") >= _MAJORITY * firsts.count("L")


def directed(line: str, *, right_to_left: bool) -> str:
    """Part of a paragraph, with an invisible mark in front if it would be read the other way alone."""
    if is_right_to_left(line) == right_to_left:
        return line
    return (_RIGHT_TO_LEFT if right_to_left else _LEFT_TO_RIGHT) + line


def levels(line: str) -> list[int]:
    """The embedding level of each character. An odd one is read from right to left."""
    if not has_direction(line):
        return [0] * len(line)
    from bidi import get_display  # Late: most tables have no such text.

    right_to_left, characters = is_right_to_left(line), list(line)
    if not right_to_left:  # In "gives <name> 3 Wood", the number belongs to the English.
        for found in _SPACE_AFTER_REVERSED.finditer(_kinds(line)):
            characters[found.end() - 1] = _LEFT_TO_RIGHT
    # The library gives levels only in this report, which has one for each byte of UTF-8.
    report = str(get_display("".join(characters), base_dir="R" if right_to_left else "L", debug=True))
    by_byte = _LEVEL.findall(report.rpartition("levels:")[2])
    offsets = accumulate((len(each.encode()) for each in characters[:-1]), initial=0)
    return [int(by_byte[offset]) for offset in offsets]


def from_the_left(runs: Sequence[tuple[int, T]]) -> list[T]:
    """Runs of text, each with its level, in the order that they stand on the line."""
    ordered = list(runs)
    for level in range(max((level for level, _ in runs), default=0), 0, -1):
        start = 0
        for end in range(len(ordered) + 1):
            if end == len(ordered) or ordered[end][0] < level:
                ordered[start:end] = ordered[start:end][::-1]
                start = end + 1
    return [run for _, run in ordered]


def _kinds(text: str) -> str:
    """One sign for each character's bidirectional class, so that patterns can be matched in them."""
    return "".join(_KINDS.get(bidirectional(each), ".") for each in text)

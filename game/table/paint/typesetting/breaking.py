"""Where a paragraph's lines end."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, pairwise

from game.core.letters import SPACELESS, length, letters, unbroken_parts
from game.core.playability import LONGEST_WORD

Span = tuple[int, int]
"""From one index of the paragraph to another."""
Fits = Callable[[int, int], bool]

_SPACES = " \N{IDEOGRAPHIC SPACE}"
_WORD = re.compile(f"[^{_SPACES}]+")
_THAI = re.compile("[\u0e00-\u0e7f]")
_HYPHENS = "-/–—"
_LONGEST_KEPT_WHOLE = 6
"""Between spaces, so few Chinese or Korean letters are a name or a word rather than a sentence."""


def line_spans(paragraph: str, fits: Fits) -> list[Span]:
    """Each line is as long as `fits` allows. The spaces at a break belong to no line."""
    lines: list[Span] = []
    for word in _WORD.finditer(paragraph):
        for start, end in _pieces(word[0], word.start(), fits):
            if lines and fits(lines[-1][0], end):
                lines[-1] = lines[-1][0], end
            else:
                lines.append((start, end))
    return lines or [(0, 0)]


def _pieces(word: str, start: int, fits: Fits) -> Iterator[Span]:
    """What stands between two spaces, split where a line may end."""
    end = start + len(word)
    running_text = not word.isascii() and length(word) > _LONGEST_KEPT_WHOLE
    if not running_text and fits(start, end):
        yield start, end
        return
    ends = break_points(word)
    if fits(start, end):  # A double name breaks at its hyphen only if it must.
        ends = [at for at in ends if at == len(word) or word[at - 1] not in _HYPHENS]
    for first, last in pairwise((0, *ends)):
        piece = word[first:last]
        # An ordinary word is left whole, since the caller will try a smaller size.
        if (SPACELESS.search(piece) or length(piece) > LONGEST_WORD) and not fits(
            start + first, start + last
        ):
            yield from pairwise(accumulate(map(len, letters(piece)), initial=start + first))
        else:
            yield start + first, start + last


def break_points(word: str) -> list[int]:
    """The indices at which a line may end, in text with no spaces. The last is its length."""
    ends = set(accumulate(map(len, unbroken_parts(word))))
    if _THAI.search(word):
        between_words = accumulate(map(len, _thai_words()(word)))
        ends.update(at for at in between_words if _THAI.match(word, at - 1) and _THAI.match(word, at))
    return [at for at in accumulate(map(len, letters(word))) if at in ends]


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux  # Late: most tables have no Thai.

    return budoux.load_default_thai_parser().parse

"""Splitting a line into runs, each of one font, script and direction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb

from game.core.letters import has_direction, letters
from game.table.paint.typesetting import emoji
from game.table.paint.typesetting.coverage import covers
from game.table.paint.typesetting.direction import from_the_left, levels
from game.table.paint.typesetting.fonts import Font, bundled_font, own_font, system_font
from game.table.theme import Face


class Run(NamedTuple):
    start: int
    end: int
    level: int = 0
    script: str = ""
    """Empty for spaces, digits, punctuation and symbols."""
    font: Font | None = None
    art: tuple[str, ...] = ()
    """With neither a font nor art, the run is one letter that nothing can draw."""


def runs_of(line: str, face: Face) -> list[Run]:
    """From left to right."""
    own = own_font(face)
    if line.isascii() or (
        covers(own.shaper, line) and not has_direction(line) and emoji.AS_EMOJI not in line
    ):
        return [Run(0, len(line), font=own)] if line else []  # Nearly every line, so it is worth a short cut.
    runs: list[Run] = []
    for run in _with_fonts(line, face):
        last = runs[-1] if runs else None
        if last and run.font and (last.font, last.level) == (run.font, run.level) and _alike(last, run):
            runs[-1] = last._replace(end=run.end, script=last.script or run.script)
        else:
            runs.append(run)
    return from_the_left([(run.level, run) for run in runs])


def _alike(one: Run, other: Run) -> bool:
    return one.script == other.script or not (one.script and other.script)


def _with_fonts(line: str, face: Face) -> Iterator[Run]:
    """A word is in one font if any font has all of it."""
    level, parts = levels(line), letters(line)
    singles = [
        Run(end - len(letter), end, level[end - len(letter)], _script(letter[0]))
        for letter, end in zip(parts, accumulate(map(len, parts)), strict=True)
    ]
    neighbour = None
    for (_, script), group in groupby(singles, lambda run: (run.level, run.script)):
        word = list(group)
        text = line[word[0].start : word[-1].end]
        if script and (font := bundled_font(text, face) or system_font(text, face)):
            yield word[0]._replace(end=word[-1].end, font=font)
            neighbour = font
        else:
            yield from (_single(run, line[run.start : run.end], face, neighbour) for run in word)


def _single(run: Run, letter: str, face: Face, neighbour: Font | None) -> Run:
    """Punctuation that a face lacks comes from the font of the word before it."""
    own = own_font(face)
    if covers(own.shaper, letter) and emoji.AS_EMOJI not in letter:
        return run._replace(font=own)
    art = emoji.drawings(letter)
    if art and emoji.is_pictorial(letter):
        return run._replace(art=art)
    if neighbour and covers(neighbour.shaper, letter):
        return run._replace(font=neighbour)
    font = bundled_font(letter, face) or system_font(letter, face)
    return run._replace(font=font) if font else run._replace(art=art)


@lru_cache(maxsize=4096)
def _script(character: str) -> str:
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return buffer.script or ""

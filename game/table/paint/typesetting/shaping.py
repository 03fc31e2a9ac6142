"""Where each glyph of a line goes. Lengths are in ems, so one layout serves every size and density."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from game.core.letters import belongs_on_a_line, well_formed
from game.table.paint.typesetting.fonts import Font
from game.table.paint.typesetting.runs import Run, runs_of
from game.table.theme import Face

EMOJI_WIDTH, MISSING_WIDTH = 1.15, 0.7
_NARROWEST_SPACE = 0.22
"""Alegreya's own, at 0.16, lets words run together on a screen."""
_FEATURES = {"lnum": True}
"""Lining digits: Alegreya's old-style zero reads as a letter."""

Glyph = tuple[int, float, float, int, float]
"""Its number in the font, its x and y from the pen, the index of its first character, and its advance."""


class Shaped(NamedTuple):
    run: Run
    glyphs: list[Glyph]
    width: float


class LineLayout(NamedTuple):
    parts: list[Shaped]
    """From left to right."""
    width: float

    def caret(self, index: int) -> float:
        """How far from the left the caret stands when `index` characters come before it."""
        for start, end, leading, trailing in self._clusters():
            if start < index <= end or start == index == 0:  # In a ligature, it is part of the way across.
                return leading + (trailing - leading) * (index - start) / (end - start)
        return self.width

    def _clusters(self) -> Iterator[tuple[int, int, float, float]]:
        """The characters of each cluster of glyphs, and the edges at which it is entered and left."""
        left = 0.0
        for run, glyphs, width in self.parts:
            widths = {} if glyphs else {run.start: width}
            for *_, cluster, advance in glyphs:
                widths[cluster] = widths.get(cluster, 0) + advance
            starts = sorted(widths)
            ends = dict(zip(starts, [*starts[1:], run.end], strict=True))
            for start, across in widths.items():
                edges = (left + across, left) if run.level % 2 else (left, left + across)
                yield start, ends[start], *edges
                left += across


@lru_cache(maxsize=512)
def layout(line: str, face: Face) -> LineLayout:
    if not line.isprintable():
        line = "".join(each if belongs_on_a_line(each) else " " for each in well_formed(line))
    parts = [_shaped(line, run) for run in runs_of(line, face)]
    return LineLayout(parts, sum(part.width for part in parts))


def _shaped(line: str, run: Run) -> Shaped:
    if not run.font:
        return Shaped(run, [], EMOJI_WIDTH * len(run.art) or MISSING_WIDTH)
    glyphs = _glyphs(line, run, run.font)
    return Shaped(run, glyphs, sum([glyph[4] for glyph in glyphs]))


def _glyphs(line: str, run: Run, font: Font) -> list[Glyph]:
    buffer = hb.Buffer()
    buffer.add_str(line, run.start, run.end - run.start)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    hb.shape(font.shaper, buffer, _FEATURES)
    unit, tracking, glyphs = font.unit, font.tracking, []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        cluster, advance = glyph.cluster, place.x_advance * unit
        if advance:
            advance = (
                max(advance + tracking, _NARROWEST_SPACE) if line[cluster] == " " else advance + tracking
            )
        glyphs.append((glyph.codepoint, place.x_offset * unit, place.y_offset * unit, cluster, advance))
    return glyphs

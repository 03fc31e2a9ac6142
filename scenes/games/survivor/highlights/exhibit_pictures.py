"""A drawing as the gallery shows it, and as it is saved to a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

import pygame

from game.core.letters import isolated
from game.core.strokes import Strokes
from game.core.words import count, listed
from game.host.games.survivor.highlights.gallery import Exhibit
from game.host.games.survivor.highlights.nomination import quoted
from game.table import theme
from game.table.arrange import Column
from game.table.paint.canvas import Canvas
from game.table.paint.lettering import growing_by
from game.table.paint.picture import Picture
from game.table.theme import Style
from scenes.games.survivor.challenges.ink import PAPER_COLOUR, paint_drawing
from scenes.match.board import PlayerLook

_FRAME = 9
_LETTERS_OF_GUESSES = 150
"""As many as a placard holds. Any further guesses are only counted."""
_PRINT_SIZE, _PRINT_SCALE, _PRINT_BORDER = (540, 700), 2, 24


class Placard(NamedTuple):
    """The words that go with a drawing."""

    word: str
    credit: str
    guesses: tuple[str, ...]
    """The wrong ones, each with who made it."""
    mistaken_for: str
    verdict: str


def placard(exhibit: Exhibit, looks: Sequence[PlayerLook]) -> Placard:
    def name(seat: int) -> str:
        return isolated(looks[seat].name)

    if solution := exhibit.solution:
        after = f" in {count(solution.seconds, 'second')}" if solution.seconds else ""
        verdict = f"{name(solution.seat)} got it{after}."
    else:
        verdict = "The other tribe got there first." if exhibit.beaten else "Nobody got it."
    wrong = [quoted(each.text) for each in exhibit.wrong]
    fitting = sum(total <= _LETTERS_OF_GUESSES for total in accumulate(len(text) + 2 for text in wrong))
    named = [*wrong[:fitting], *([f"{len(wrong) - fitting} more"] if wrong[fitting:] else [])]
    return Placard(
        exhibit.word[:1].upper() + exhibit.word[1:],
        f"by {name(exhibit.artist)}",
        tuple(f"{name(each.seat)}: {text}?" for text, each in zip(wrong, exhibit.wrong, strict=True)),
        f"Mistaken for {listed(named)}." if wrong else "",
        verdict,
    )


@dataclass(frozen=True)
class Framed(Picture):
    """A drawing in a bamboo frame. With `note`, it has those words in place of ink."""

    margin = 14
    strokes: Strokes
    note: str = ""

    def paint(self, canvas: Canvas) -> None:
        paper = canvas.area.inflate(-2 * _FRAME, -2 * _FRAME)
        canvas.shadow(canvas.area, 5)
        canvas.box(canvas.area, ("#d8b46a", "#8f6428"), 5, "#4d3212", 1.5)
        canvas.box(paper.inflate(3, 3), "#4d3212")
        paint_drawing(canvas, self.strokes, paper)
        canvas.paragraph(self.note, Style("italic", 24, theme.FADED_INK), paper.inflate(-40, -40))


@dataclass(frozen=True)
class _Print(Picture):
    opaque = True
    strokes: Strokes
    words: Placard

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.PAPER)
        inside, words = canvas.area.inflate(-2 * _PRINT_BORDER, -2 * _PRINT_BORDER), self.words
        rows = Column(inside, 2)
        paper = rows.take(inside.w)
        canvas.box(paper.inflate(4, 4), PAPER_COLOUR, 2, theme.BRASS, 2)
        paint_drawing(canvas, self.strokes, paper)
        canvas.text(words.word, Style("title", 32, theme.INK), rows.take(50).move(0, 6))
        canvas.text(words.credit, Style("bold", 20, theme.INK), rows.take(26))
        reception = f"{words.mistaken_for} {words.verdict}".strip()
        canvas.paragraph(reception, Style("italic", 19, theme.FADED_INK), rows.take(84))


def png(strokes: Strokes, words: Placard) -> bytes:
    file = BytesIO()
    with growing_by(1):
        pygame.image.save(_Print(_PRINT_SIZE, strokes, words).render(_PRINT_SCALE), file, "png")
    return file.getvalue()

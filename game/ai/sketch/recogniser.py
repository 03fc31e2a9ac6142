"""Guessing a drawing from its strokes alone."""

from collections.abc import Sequence
from statistics import fmean

from game.ai.sketch import Drawing
from game.core.strokes import PLAIN, Stroke


def guesses(drawing: Drawing, limit: int = 5) -> list[tuple[str, float]]:
    """The likeliest words of the whole vocabulary with their probabilities, best first.

    A blank or tiny drawing gets none.
    """
    from game.ai.sketch.reading import ranked, shipped

    return ranked(shipped(), drawing, limit)


def guesses_in_colour(strokes: Sequence[Stroke], limit: int = 5) -> list[tuple[str, float]]:
    """As `guesses`, for strokes that may be broad, colour something in or erase."""
    if all(stroke.nib == PLAIN for stroke in strokes):
        return guesses([[(x, y) for x, y, _ in stroke.points] for stroke in strokes], limit)
    from game.ai.sketch.visible import readings

    drawings, words = readings(strokes), len(vocabulary())
    ranked = {drawing: guesses(drawing, words) for drawing in set(drawings)}
    opinions = [dict(ranked[drawing]) for drawing in drawings if ranked[drawing]]
    averages = ((word, fmean(each[word] for each in opinions)) for word in vocabulary() if opinions)
    return sorted(averages, key=lambda guess: -guess[1])[:limit]


def vocabulary() -> tuple[str, ...]:
    from game.ai.sketch.reading import shipped

    return shipped().words

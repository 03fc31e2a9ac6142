"""Guessing a drawing from its strokes alone."""

from game.ai.sketch import Drawing


def guesses(drawing: Drawing, limit: int = 5) -> list[tuple[str, float]]:
    """The likeliest words of the whole vocabulary with their probabilities, best first.

    A blank or tiny drawing gets none.
    """
    from game.ai.sketch.reading import ranked, shipped

    return ranked(shipped(), drawing, limit)


def vocabulary() -> tuple[str, ...]:
    from game.ai.sketch.reading import shipped

    return shipped().words

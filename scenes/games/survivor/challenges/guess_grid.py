"""Fitting many guesses into a box."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.rules.survivor.records import Attempt
from game.rules.survivor.state import required
from game.table.nodes import Node
from scenes.games.survivor.card_pictures import TAG_GAP, TAG_HEIGHT, tags
from scenes.games.survivor.context import DrawContext

_MOST_COLUMNS = 6
"""Enough for every guess of a full table, unless a pack allows more guesses."""


def tag_rows(box: FRect) -> int:
    return max(1, int((box.h + TAG_GAP) // (TAG_HEIGHT + TAG_GAP)))


def latest_tags(draw: DrawContext, box: FRect, across: int) -> Iterator[Node]:
    """As many of the card's guesses as there is room for."""
    said = [*enumerate(required(draw.view.challenge).attempts)]
    return tags(draw, said[-tag_rows(box) * across :], box, across)


def fitted_tags(draw: DrawContext, said: Sequence[tuple[int, Attempt]], box: FRect) -> Iterator[Node]:
    """The latest of `said` that there is room for, in as few columns as will hold them."""
    rows = tag_rows(box)
    shown = said[-rows * _MOST_COLUMNS :]
    return tags(draw, shown, box, across=-(-len(shown) // rows))

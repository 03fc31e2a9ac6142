"""Sketching a word for others to guess."""

from functools import cache
from importlib.resources import files

import msgspec

from game.ai.sketch import Drawing
from game.ai.sketch.outline import Outline
from game.core.chance import Chance


def can_draw(word: str) -> bool:
    return word in outlines()


def draw(word: str, chance: Chance, wobble: float = 1.0) -> Drawing:
    """A fresh sketch of `word`. A `wobble` of 0 is a steady hand, and 2 a poor one."""
    from game.ai.sketch.hand import sketched
    from game.ai.sketch.tracing import traced

    return sketched(traced(outlines()[word]), chance, wobble)


@cache
def outlines() -> dict[str, Outline]:
    text = (files("assets") / "sketch" / "outlines.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Outline])

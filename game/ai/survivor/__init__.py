"""Survivor's AI castaways."""

from functools import partial

from game.ai.policy import Bench, Policy
from game.ai.survivor.answers import play
from game.ai.survivor.levels import EASY, HARD, MEDIUM
from game.rules.survivor.view import View

POLICIES: dict[str, Policy[View]] = {
    "easy": partial(play, EASY),
    "medium": partial(play, MEDIUM),
    "hard": partial(play, HARD),
}
BENCH = Bench(POLICIES)

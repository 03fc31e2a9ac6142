"""Survivor's AI castaways."""

from functools import partial

from game.ai.policy import GamePolicies, Policy
from game.ai.survivor.heuristics import play
from game.ai.survivor.levels import EASY, MEDIUM
from game.ai.survivor.reasons import hint_refusal
from game.ai.survivor.search import play_hard
from game.rules.survivor.view import View

_LEVELS: dict[str, Policy[View]] = {
    "easy": partial(play, EASY),
    "medium": partial(play, MEDIUM),
    "hard": play_hard,
}
POLICIES = GamePolicies(_LEVELS, hint_refusal)

"""Survivor's AI castaways."""

from functools import partial

from game.ai.policy import GamePolicies, Policy
from game.ai.survivor.answers import play
from game.ai.survivor.foresight import play_hard
from game.ai.survivor.hints import hint_refusal
from game.ai.survivor.levels import EASY, MEDIUM
from game.rules.survivor.view import View

POLICIES: dict[str, Policy[View]] = {
    "easy": partial(play, EASY),
    "medium": partial(play, MEDIUM),
    "hard": play_hard,
}
POLICIES = GamePolicies(POLICIES, hint_refusal)

"""Ravine's AI teammates."""

from functools import partial

from game.ai.policy import GamePolicies, Policy
from game.ai.ravine.hard import play_hard
from game.ai.ravine.levels import EASY, MEDIUM, REST
from game.ai.ravine.policy import play
from game.rules.ravine.view import View

_BY_LEVEL: dict[str, Policy[View]] = {
    "easy": partial(play, EASY),
    "medium": partial(play, MEDIUM),
    "hard": play_hard,
    "rest": partial(play, REST),
}
POLICIES = GamePolicies(_BY_LEVEL)

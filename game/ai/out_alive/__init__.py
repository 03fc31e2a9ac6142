"""Out Alive's AI rivals."""

from functools import partial

from game.ai.out_alive.levels import LEVELS
from game.ai.out_alive.policy import play
from game.ai.policy import GamePolicies, Policy
from game.rules.out_alive.view import View

_BY_LEVEL: dict[str, Policy[View]] = {name: partial(play, level) for name, level in LEVELS.items()}
POLICIES = GamePolicies(_BY_LEVEL)

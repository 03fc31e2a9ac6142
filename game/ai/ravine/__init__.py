"""Ravine's AI teammates."""

from game.ai.policy import Policy
from game.rules.ravine.view import View

POLICIES: dict[str, Policy[View]] = {}

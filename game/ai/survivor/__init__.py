"""Survivor's AI castaways."""

from game.ai.policy import Policy
from game.rules.survivor.view import View

POLICIES: dict[str, Policy[View]] = {}

"""Outlive's AI rivals."""

from game.ai.policy import Policy
from game.rules.outlive.view import View

POLICIES: dict[str, Policy[View]] = {}

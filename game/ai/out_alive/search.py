"""Hard's search: each Injury and victim is tried against hands that the rivals may hold."""

from collections.abc import Sequence

from game.ai.out_alive.agent import Agent
from game.ai.out_alive.evaluation import EVALUATION
from game.ai.search import search
from game.core.chance import Chance
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.state import State

_OPTIONS = 4
"""Only this many are tried, of those that the rule of thumb likes best."""


def best_of(me: Agent, ranked: Sequence[Injure]) -> Injure:
    """The first of `ranked`, unless the level searches and finds a better."""
    if not me.level.budget or len(ranked) == 1:
        return ranked[0]
    rules = me.situation.rules

    def trial(state: State, action: Injure, chance: Chance) -> float:
        rules.apply(state, me.seat, action)
        return EVALUATION(state, me.seat)

    return search(me.situation, ranked[:_OPTIONS], trial, me.level.budget)[0].option

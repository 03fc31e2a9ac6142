"""Hard's search: each Injury or discard is tried against hands that the rivals may hold."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypeVar

from game.ai.out_alive.evaluation import EVALUATION, gift
from game.ai.out_alive.hiker import Hiker
from game.ai.out_alive.outlook import outlook_for
from game.ai.search import search
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.out_alive.state import State

A = TypeVar("A", bound=Action)
_OPTIONS = 5
"""Only this many are tried, of those that the rule of thumb likes best."""
_DEALS = 20
"""For the figures that a hint quotes."""


def best_of(me: Hiker, ranked: Sequence[A]) -> A:
    """The first of `ranked`, unless the level searches and finds a better."""
    if not me.level.budget or len(ranked) == 1:
        return ranked[0]
    rules = me.situation.rules

    def trial(state: State, action: A, chance: Chance) -> float:
        rules.apply(state, me.seat, action)
        outcome = rules.outcome(state)
        return outcome.share(me.seat) if outcome else EVALUATION(state, me.seat)

    return search(me.situation, ranked[:_OPTIONS], trial, me.level.budget)[0].option


def demand_for(me: Hiker, *cards: str) -> list[float]:
    """For each card, the share of sampled deals in which the next player would rather take it than draw."""
    hands = [me.situation.rules.sample(me.view, me.chance).hands[me.follower] for _ in range(_DEALS)]
    outlooks = [outlook_for(me.content, me.view.camps[me.follower], hand, me.supply) for hand in hands]
    return [fmean(gift(me.view, me.follower, outlook, card) > 0 for outlook in outlooks) for card in cards]

"""Hard's search: each Injury or discard is tried against hands that the rivals may hold."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypeVar

from game.ai.out_alive.agent import Agent
from game.ai.out_alive.evaluation import EVALUATION, discard_gain
from game.ai.out_alive.rescue_odds import rescue_odds_for
from game.ai.search import search
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.out_alive.state import State

A = TypeVar("A", bound=Action)
_OPTIONS = 5
"""Only this many are tried, of those that the rule of thumb likes best."""
_DEALS = 20
"""For the figures that a hint quotes."""


def best_of(me: Agent, ranked: Sequence[A]) -> A:
    """The first of `ranked`, unless the level searches and finds a better."""
    if not me.level.budget or len(ranked) == 1:
        return ranked[0]
    rules = me.situation.rules

    def trial(state: State, action: A, chance: Chance) -> float:
        rules.apply(state, me.seat, action)
        outcome = rules.outcome(state)
        return outcome.share(me.seat) if outcome else EVALUATION(state, me.seat)

    return search(me.situation, ranked[:_OPTIONS], trial, me.level.budget)[0].option


def demand_for(me: Agent, *cards: str) -> list[float]:
    """For each card, the share of sampled deals in which the next player would rather take it than draw."""
    hands = [me.situation.rules.sample(me.view, me.chance).hands[me.next_seat] for _ in range(_DEALS)]
    estimates = [rescue_odds_for(me.content, me.view.camps[me.next_seat], hand, me.supply) for hand in hands]
    return [
        fmean(discard_gain(me.view, me.next_seat, rescue_odds, card) > 0 for rescue_odds in estimates)
        for card in cards
    ]

"""Limits on the AI's requests and gifts, since a human may have to answer each one.

A policy has no memory, but today's offers and refusals are on the table, and they are enough.
"""

from game.ai.ravine.agent import Agent
from game.rules.ravine.state import PublicState

MOST_REQUESTS = 2
"""Once the table has made this many offers in a day, a human is asked only for something urgent."""


def may_ask(me: Agent, holder: int, *, urgent: bool = False) -> bool:
    """Nobody is asked again after refusing. A human who has been dealing today has what they mean to keep."""
    view = me.view
    if any(rebuff.holder == holder for rebuff in view.rebuffs):
        return False
    if urgent or holder not in me.humans:
        return True
    return not view.players[holder].offers and sum(player.offers for player in view.players) < MOST_REQUESTS


def may_give(public: PublicState, receiver: int) -> bool:
    """Not to a player who has been dealing today: the card may be one that they just parted with."""
    return not public.players[receiver].offers

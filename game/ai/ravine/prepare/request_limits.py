"""Limits on the AI's requests and gifts, since a human may have to answer each one.

A policy has no memory, but everyone's count of today's offers is on the table, and that is enough.
"""

from game.rules.ravine.state import PublicState


def may_ask(public: PublicState) -> bool:
    """Only as the table's first offer of the day.

    So nobody is asked twice, asked again after refusing, or asked for what they have just been given.
    """
    return not any(player.offers for player in public.players)


def may_give(public: PublicState, receiver: int) -> bool:
    """Not to a player who has been dealing today: the card may be one that they just parted with."""
    return not public.players[receiver].offers

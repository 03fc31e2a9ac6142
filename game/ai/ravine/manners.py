"""When a request or a gift is welcome.

A policy has no memory, but everyone's count of today's offers is on the table. Dealing only between seats
that have made none means one request each, and no card that goes back the way it came.
"""

from game.ai.ravine.survivor import Survivor

TABLE_OFFERS = 2
"""Once the table has made this many offers today, the rest can wait: each may cost a human a click."""


def may_ask(me: Survivor, holder: int) -> bool:
    players = me.view.players
    if players[me.seat].offers or players[holder].offers:
        return False
    if any(rebuff.holder == holder for rebuff in me.view.rebuffs):
        return False
    return sum(player.offers for player in players) < TABLE_OFFERS


def may_give(me: Survivor, receiver: int) -> bool:
    return not me.view.players[receiver].offers

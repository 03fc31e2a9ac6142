"""What a card is worth to its holder, on the scale of `RescueOdds.gain`."""

from math import comb

from game.ai.out_alive.agent import Agent

_SPARE_CURE, _SPARE_TOOL = 0.06, 0.01
"""A rule of thumb, for a level that does not guard."""
_NEEDED_CURE, _GUARDED_TOOL = 0.95, 0.035
_STRUCK = 0.42
"""The chance that an Injury which is still at large will be played on it."""


def gain(me: Agent, card: str) -> float:
    """Of one more copy."""
    if card in me.content.injury:
        return me.level.injury_worth
    return 0 if me.view.is_spare(me.seat, card) else me.rescue_odds.gain(card)


def loss(me: Agent, card: str) -> float:
    """Of one copy fewer, now or if an Injury strikes."""
    content, copies = me.content, me.hand.count(card)
    if card in content.injury:
        return 2 * me.level.injury_worth  # It would lose a weapon and hand one over.
    if card in content.tool:
        return me.rescue_odds.loss(card) + _as_insurance(me, card, copies)
    return me.rescue_odds.loss(card) if copies == 1 and not me.view.is_spare(me.seat, card) else 0


def _as_insurance(me: Agent, tool: str, copies: int) -> float:
    dangers = sum(tool in me.content.tools[injury] for injury in me.dangers)
    if not me.level.guards:
        return (_SPARE_CURE * dangers + _SPARE_TOOL) / copies**2
    spare = me.rescue_odds.spare.count(tool)
    return (_NEEDED_CURE * _struck_by(spare, dangers) if spare else 0) + _GUARDED_TOOL / copies**2


def _struck_by(least: int, dangers: int) -> float:
    """The chance that at least that many of the `dangers` strike."""
    return sum(
        comb(dangers, hits) * _STRUCK**hits * (1 - _STRUCK) ** (dangers - hits)
        for hits in range(least, dangers + 1)
    )

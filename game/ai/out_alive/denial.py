"""What a discard would give the next player, judged from the hands that they may hold."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.ai.out_alive.agent import Agent
from game.ai.out_alive.evaluation import discard_gain
from game.ai.out_alive.rescue_odds import RescueOdds, rescue_odds_for
from game.rules.out_alive.content import NEEDS, Cards
from game.rules.out_alive.sets import complete_sets


class Gift(NamedTuple):
    cost: float
    """On the scale of `RescueOdds.gain`."""
    demand: float = 0
    """The share of the sampled hands that would rather take the card than draw."""


def gifts(me: Agent, cards: Sequence[str]) -> dict[str, Gift]:
    """A gift costs more the nearer its taker is to a rescue, and less the more rivals there are."""
    view, rival = me.view, me.next_seat
    wariness = me.level.wariness * len(view.camps[rival].sets) / len(NEEDS)
    if not me.level.hands_sampled:
        seen = _odds(me, view.known_hand(rival)) if wariness else None
        return {card: Gift(wariness * seen.gain(card) if seen else 0) for card in cards}
    sampled = [_odds(me, likely_hand(me, rival)) for _ in range(me.level.hands_sampled)]

    def gift(card: str) -> Gift:
        gains = [discard_gain(view, rival, odds, card) for odds in sampled]
        cost = fmean(gain * (wariness + sqrt(odds.most)) for gain, odds in zip(gains, sampled, strict=True))
        return Gift(cost / (len(view.camps) - 1), fmean(gain > 0 for gain in gains))

    return {card: gift(card) for card in cards}


def likely_hand(me: Agent, seat: int) -> Cards:
    """Unseen cards, less those that `seat` would have had to lay or discard, or would have cured with."""
    view, content = me.view, me.content
    cures = {tool for injury in view.camps[seat].injuries for tool in content.tools[injury]}
    hand = view.known_hand(seat)
    known_sets = complete_sets(view, seat, hand)
    for card in me.chance.shuffled(me.unseen):
        if len(hand) >= view.hand_sizes[seat]:
            break
        second_signal = card in content.rescue and not content.rescue.keys().isdisjoint(hand)
        gone = second_signal or card in cures or view.is_spare(seat, card)
        if not gone and complete_sets(view, seat, (*hand, card)) == known_sets:
            hand += (card,)
    return hand


def _odds(me: Agent, hand: Cards) -> RescueOdds:
    return rescue_odds_for(me.content, me.view.camps[me.next_seat], hand, me.supply)

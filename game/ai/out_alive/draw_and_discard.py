"""The two choices of every turn: whether to take the discard, and which card to part with."""

from collections import Counter

from game.ai.out_alive import reasons, remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.card_worth import gain, loss
from game.ai.out_alive.denial import gifts
from game.ai.policy import Choice
from game.rules.out_alive.actions import Discard, Draw, TakeDiscard
from game.rules.out_alive.drawing import DRAWN

_CARELESS_AMONG = 4
_SPARES_WEIGHED = 2
_DEADLOCK_ROUND = 30
"""A game lasts this long only when each player is keeping what another needs."""


def draw(me: Agent) -> Choice:
    """The top discard is taken if it beats the average of the cards that might come instead."""
    if TakeDiscard() not in me.actions:
        return Choice(Draw(), reason="There is no discard to take.")
    if me.lapses():
        return Choice(Draw())
    *beneath, top = me.view.discards
    deck = Counter(beneath) if me.level.counts and me.view.deck_size < DRAWN else me.supply.soon
    offered, size = gain(me, top), deck.total()
    shares = [(gain(me, card), copies / size) for card, copies in deck.items()]
    better = sum(share for worth, share in shares if worth > offered)
    if offered > sum(worth * share for worth, share in shares) + (me.level.choosiness if size else 0):
        remark = remarks.on_taking_the_discard(me)
        return Choice(TakeDiscard(), remark, reasons.for_taking(me, top, better))
    return Choice(Draw(), reason=reasons.for_drawing(me, top, better))


def discard(me: Agent) -> Choice:
    """The card that it would miss least, unless the next player seems to want it."""
    cards = [action.card for action in me.actions if isinstance(action, Discard)]
    if len(cards) == 1:
        return Choice(Discard(cards[0]), reason=reasons.for_discarding(me, cards[0]))
    if me.view.round >= _DEADLOCK_ROUND or me.view.deck_size + len(me.view.discards) < len(me.view.camps):
        return _keep_cards_moving(me, cards)
    losses, given = {card: loss(me, card) for card in cards}, gifts(me, cards)
    ranked = sorted(cards, key=lambda card: losses[card] + given[card].cost)
    if me.lapses():
        return Choice(Discard(me.chance.pick(ranked[:_CARELESS_AMONG])))
    best, obvious = ranked[0], min(cards, key=losses.__getitem__)
    if given[best].demand < given[obvious].demand:
        reason = reasons.for_swapping(me, obvious, given[best].demand, given[obvious].demand)
        return Choice(Discard(best), reason=reason)
    return Choice(Discard(best), reason=reasons.for_discarding(me, best))


def _keep_cards_moving(me: Agent, cards: list[str]) -> Choice:
    unneeded = [card for card in cards if card in me.rescue_odds.spare]
    card = min(me.chance.shuffled(unneeded or cards)[:_SPARES_WEIGHED], key=lambda each: loss(me, each))
    return Choice(
        Discard(card), reason="The race is stuck, and nobody gets out until unneeded cards go round."
    )

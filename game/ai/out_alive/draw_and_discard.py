"""The two choices of every turn: whether to take the discard, and which card to part with."""

from collections import Counter

from game.ai.out_alive import reasons, remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.search import best_of, demand_for
from game.ai.policy import Choice
from game.rules.out_alive.actions import Discard, Draw, PickUp, TakeDiscard
from game.rules.out_alive.content import NEEDS
from game.rules.out_alive.drawing import DRAWN

# On the scale of `RescueOdds.gain`, where a card that every route lacks is worth about 1.
_INJURY, _SPARE_SET, _SPARE_CURE, _SPARE_TOOL = 0.45, 0.3, 0.06, 0.01
_CARELESS_AMONG = 4
_SPARES_WEIGHED = 2


def draw(me: Agent) -> Choice:
    """The top discard is taken if it beats the average of the cards that might come instead."""
    if TakeDiscard() not in me.actions:
        return Choice(Draw(), reason="There is no discard to take.")
    if me.lapses():
        return Choice(Draw())
    *beneath, top = me.view.discards
    deck = Counter(beneath) if me.level.counts and me.view.deck_size < DRAWN else me.supply.soon
    offered, size = _gain(me, top), deck.total()
    shares = [(_gain(me, card), copies / size) for card, copies in deck.items()]
    better = sum(share for gain, share in shares if gain > offered)
    if offered > sum(gain * share for gain, share in shares):
        remark = remarks.on_taking_the_discard(me)
        return Choice(TakeDiscard(), remark, reasons.for_taking(me, top, better))
    return Choice(Draw(), reason=reasons.for_drawing(me, top, better))


def discard(me: Agent) -> Choice:
    if not me.hand:
        return _pick_up_cheapest_set(me)
    discards = [action for action in me.actions if isinstance(action, Discard)]
    if me.view.deck_size + len(me.view.discards) < len(me.view.camps):
        return _discard_spare(me, discards)
    ranked = _ranked(me, discards)
    if me.lapses():
        return Choice(me.chance.pick(ranked[:_CARELESS_AMONG]))
    # The evaluation is too coarse to price an Injury in the hand, so the search may not give one away.
    options = [ranked[0], *(each for each in ranked[1:] if each.card not in me.content.injury)]
    best, obvious = best_of(me, options), ranked[0].card
    if best.card == obvious:
        return Choice(best, reason=reasons.for_discarding(me, obvious))
    return Choice(best, reason=reasons.for_swapping(me, obvious, *demand_for(me, best.card, obvious)))


def _ranked(me: Agent, discards: list[Discard]) -> list[Discard]:
    """The one that it would miss least comes first, unless the next player seems to want it."""
    wariness = me.level.wariness * me.progress(me.next_seat) / len(NEEDS)
    theirs = me.rescue_odds_of(me.next_seat) if wariness else None

    def cost(action: Discard) -> float:
        denial = 0 if action.card in me.content.tool else me.level.hoarding / (len(me.view.camps) - 1)
        return _worth(me, action.card) + denial + (wariness * theirs.gain(action.card) if theirs else 0)

    return sorted(discards, key=cost)


def _pick_up_cheapest_set(me: Agent) -> Choice:
    sets = [action for action in me.actions if isinstance(action, PickUp)]
    cheapest = min(sets, key=lambda each: min(map(me.rescue_odds.loss, me.content.with_tools(each.card))))
    return Choice(cheapest, reason="You must discard, and this set has the card that is easiest to replace.")


def _discard_spare(me: Agent, discards: list[Discard]) -> Choice:
    spare = [each for each in discards if each.card in me.rescue_odds.spare]
    action = min(
        me.chance.shuffled(spare or discards)[:_SPARES_WEIGHED], key=lambda each: _worth(me, each.card)
    )
    return Choice(action, reason="The deck is spent, so nobody gets out until the spare cards go round.")


def _gain(me: Agent, card: str) -> float:
    if card in me.content.injury:
        return _INJURY
    return 0 if me.view.is_spare(me.seat, card) else me.rescue_odds.gain(card)


def _worth(me: Agent, card: str) -> float:
    """What it would lose with a card, now or if an Injury strikes."""
    content, copies = me.content, me.hand.count(card)
    if card in content.injury:
        return 2 * _INJURY  # It would lose a weapon and hand one over.
    if card in content.tool:
        cures = sum(card in content.tools[injury] for injury in me.dangers)
        return me.rescue_odds.loss(card) + (_SPARE_CURE * cures + _SPARE_TOOL) / copies**2
    if copies == 1 and not me.view.is_spare(me.seat, card):
        return me.rescue_odds.loss(card)
    return _SPARE_SET / len(me.view.camps) / copies if card in content.survival and me.threat_to(card) else 0

"""Which set to lay first, when to cure, and which set to break for a discard."""

from math import log

from game.ai.out_alive import remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.rescue_odds import rescue_odds_for
from game.ai.policy import Choice
from game.core.piles import without
from game.rules.out_alive.actions import Cure, Lay, PickUp
from game.rules.out_alive.content import lacking
from game.rules.out_alive.rounds import final_round

_EXPOSED = 0.9
"""The cost of laying a set that an Injury could ruin, on the scale of `RescueOdds.gain`."""


def lay(me: Agent) -> Choice | None:
    """Of sets that share a Tool or a need, the one that leaves the best way out."""
    if not (options := [action for action in me.actions if isinstance(action, Lay)]):
        return None

    best = max(options, key=lambda action: _promise(me, action))
    need = me.content.need(best.card, best.second)
    reason = f"It gives you {need.title()}" + (", and leaves you the best way out." if options[1:] else ".")
    return Choice(best, remarks.on_laying(me, need), reason)


def cure(me: Agent) -> Choice | None:
    for card in me.camp.injuries:
        if Cure(card) in me.actions and (reason := _why_cure(me, card)):
            return Choice(Cure(card), remarks.on_curing(me), reason)
    return None


def break_set(me: Agent) -> Choice | None:
    def cost(action: PickUp) -> float:
        cards = me.content.with_tools(action.card)
        camp = me.camp.without_set(action.card)
        return min(map(rescue_odds_for(me.content, camp, cards, me.supply).loss, cards))

    if not (options := [action for action in me.actions if isinstance(action, PickUp)]):
        return None
    reason = "You must discard, and this set has the card that is easiest to replace."
    return Choice(min(options, key=cost), remarks.on_picking_up(me), reason)


def _promise(me: Agent, action: Lay) -> tuple[float, float]:
    """Of the way out that is left after it."""
    content, need = me.content, me.content.need(action.card, action.second)
    hand = without(me.hand, content.with_tools(action.card))
    odds = rescue_odds_for(content, me.camp.with_set(action.card, action.second), hand, me.supply)
    if not me.level.guards:
        return odds.most, odds.total
    exposed = any(content.injury[injury].ruins == need for injury in me.dangers)
    return not odds.missing, log(odds.total) - _EXPOSED * exposed


def _why_cure(me: Agent, card: str) -> str | None:
    """A cure waits only while its Tool may finish a set, since an Injury stops nothing but the Signal."""
    content, tools = me.content, me.content.tools[card]
    if len(me.hand) <= len(tools):
        return None  # The discard would have to come out of a set.
    if me.view.round >= final_round(me.view):
        return "The search ends with this round, and then fewer Injuries breaks a tie."
    wanted = [tool for each in me.rescue_odds.best.sets if each in me.hand for tool in content.tools[each]]
    if me.has_room() and lacking(without(me.hand, wanted), tools):
        return None
    return "It has to be cured before you signal, and you can spare the cure."

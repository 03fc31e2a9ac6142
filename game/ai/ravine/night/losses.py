"""Forced choices: which card to lose or eat, and whom to attack or revive."""

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import Agent
from game.ai.ravine.talk.promises import planned_item
from game.ai.ravine.worth import card_worth, is_revival
from game.rules.ravine.actions import Choose, Decline, Spend
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.threat import threat


def lose_card(me: Agent) -> Choice:
    least = _cheapest_first(me)[0]
    return me.say(least, remarks.on_losing(me, least.card), reasons.to_lose(me, least.card))


def offer_bribe(me: Agent) -> Choice:
    least, damage = _cheapest_first(me)[0], threat(me.view, me.seat, me.view.tonight).damage
    pays = card_worth(me, least.card) <= damage or me.hearts(me.seat) - damage <= MAD_AT
    wordings = remarks.on_a_bribe(me, least.card, paid=pays)
    return me.say(
        least if pays else Decline(), wordings, reasons.on_a_bribe(me, least.card, damage, paid=pays)
    )


def eat_find(me: Agent) -> Choice:
    most = _cheapest_first(me)[-1]
    return me.say(most, remarks.on_eating_a_find(me, most.card), reasons.TO_EAT_A_FIND)


def pick_victim(me: Agent) -> Choice:
    strongest = max(_players_on_offer(me), key=me.hearts)
    return me.say(Choose(strongest), remarks.on_biting(strongest), reasons.to_bite(me, strongest))


def pick_rival(me: Agent) -> Choice:
    """The strongest who is weaker and would live. Failing that, the mad player takes the blow alone."""
    rivals = _players_on_offer(me)
    beatable = [seat for seat in rivals if MAD_AT < me.hearts(seat) < me.hearts(me.seat)]
    rival = max(beatable or rivals, key=me.hearts)
    return me.say(Choose(rival), remarks.on_picking_a_fight(rival), reasons.to_fight(me, rival))


def pick_revived(me: Agent) -> Choice:
    """The dead are all alike to the rules, but a person who is dead has nothing to do."""
    dead = _players_on_offer(me)
    lucky = me.chance.pick([seat for seat in dead if seat in me.humans] or dead)
    return me.say(Choose(lucky), remarks.on_reviving(lucky), reasons.TO_REVIVE)


def _cheapest_first(me: Agent) -> list[Spend]:
    """What the plan or a revival needs comes last."""
    view, plan = me.view, planned_item(me)
    wanted = [
        card.recipe for item, card in view.content.craft.items() if item == plan or is_revival(view, item)
    ]
    return sorted(
        me.options(Spend),
        key=lambda spend: (any(spend.card in recipe for recipe in wanted), card_worth(me, spend.card)),
    )


def _players_on_offer(me: Agent) -> list[int]:
    return [action.seat for action in me.options(Choose)]

"""Choosing what to craft, and answering a teammate who wants to pool materials."""

from collections import Counter

from game.ai.policy import Choice
from game.ai.ravine.agent import Agent
from game.ai.ravine.prepare.request_limits import may_ask
from game.ai.ravine.reasons import reason_to_craft
from game.ai.ravine.remarks import on_crafting
from game.ai.ravine.worth import MATERIAL, camp_cards, craft_worth, patience
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Craft, Decline
from game.rules.ravine.content import Basket, Fire, Ritual
from game.rules.ravine.prepare.crafting import Pledge, craft_cost

TOLERATED_LOSS = 1.0
"""The hearts that a teammate's plan may seem to lose, and still get the benefit of the doubt."""


def craft_something(me: Agent) -> Choice | None:
    items = [item for item in me.view.content.craft if me.may(Craft(item)) and may_propose(me, item)]
    if not items or me.chance.fraction() < me.level.lapses:
        return None
    gains = {item: _gain(me, item, me.seat) for item in items}
    best = max(items, key=gains.__getitem__)
    if gains[best] <= 0:
        return None
    return me.say(Craft(best), *on_crafting(me, best), why=reason_to_craft(me, best, me.seat))


def answer_pledge(me: Agent) -> Choice:
    pledge = me.asked(Pledge)
    item, crafter = me.name(pledge.item), mention(pledge.crafter)
    worth = craft_worth(me, pledge.item, pledge.crafter)
    rival, setback = _setback(me, pledge.item, worth)
    if rival and setback > worth + TOLERATED_LOSS:
        why = f"It would set back a {me.name(rival)}, which is worth more than a {item}."
        return me.say(Decline(), f"Sorry, I'm saving that for the {me.name(rival)}.", why=why)
    if worth > 0:
        words = f"Count me in: the {item} will help.", f"Take my share, {crafter}. We can use it."
        return me.say(Agree(), *words, why=reason_to_craft(me, pledge.item, pledge.crafter))
    match me.effect(pledge.item):
        case Ritual():
            if me.weakest(me.view.living(pledge.crafter)) == pledge.crafter:
                why = f"Nobody has fewer hearts than {crafter}, who wants the healing now."
                return me.say(Agree(), f"Nobody is worse off than you, {crafter}. I'm in.", why=why)
            why = f"Nobody is dead. Kept for later, the {item} can bring someone back."
            return me.say(Decline(), "Let's keep the bones until we need them more.", why=why)
        case Basket() if me.holding(pledge.crafter, Basket):
            why = f"{crafter} has a {item} already, and a second adds nothing."
            return me.say(Decline(), f"No, {crafter}: a second {item} adds nothing.", why=why)
        case Fire() if me.forecast.foreseen:
            why = f"You have seen tonight's card, and a {item} does nothing against it."
            return me.say(Decline(), "Save it. I've seen tonight, and a fire won't help.", why=why)
    why = f"A {item} would save no hearts in the nights that are left."
    return me.say(Decline(), f"I'll keep mine: the {item} would do us no good.", why=why)


def may_propose(me: Agent, item: str) -> bool:
    """Whether any lenders may be asked, and none of them is about to make the item alone."""
    lenders = craft_cost(me.view, me.seat, item).lenders(me.seat)
    if lenders and not may_ask(me.view):
        return False
    return not any(_could_make_alone(me, lender, item) for lender in lenders)


def _could_make_alone(me: Agent, seat: int, item: str) -> bool:
    view = me.view
    if view.players[seat].ready or view.suffers(seat, "no-crafting"):
        return False
    return not craft_cost(view, seat, item).lenders(seat) and craft_worth(me, item, seat) > 0


def _gain(me: Agent, item: str, owner: int) -> float:
    worth = craft_worth(me, item, owner)
    materials = sum(me.view.content.craft[item].recipe.values())
    return worth - MATERIAL * materials * patience(me) - _setback(me, item, worth)[1]


def _setback(me: Agent, item: str, worth: float) -> tuple[str | None, float]:
    """The better project that making `item` would delay most, and what the delay costs."""
    view = me.view
    held = camp_cards(view)
    left = held - Counter(view.content.craft[item].recipe)
    worst: tuple[str | None, float] = (None, 0.0)
    for rival, card in view.content.craft.items():
        recipe = Counter(card.recipe)
        gathered = (recipe & held).total()
        taken = gathered - (recipe & left).total()
        if rival == item or not taken or (card.copies and rival not in view.stock):
            continue
        rival_worth = max(craft_worth(me, rival, seat) for seat in view.living())
        # The nearer a project is to complete, the more each of its materials matters.
        cost = me.level.thrift * rival_worth * taken * gathered / recipe.total() ** 2
        if rival_worth > worth and cost > worst[1]:
            worst = (rival, cost)
    return worst

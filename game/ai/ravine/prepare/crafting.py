"""Choosing what to craft, and answering a teammate who wants to pool materials."""

from collections import Counter

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import Agent
from game.ai.ravine.prepare.request_limits import may_ask
from game.ai.ravine.talk.promises import planned_item
from game.ai.ravine.worth import MATERIAL, best_worth, camp_cards, craft_worth, is_revival, patience
from game.rules.ravine.actions import Agree, Craft, Decline
from game.rules.ravine.content import Fire, Ritual
from game.rules.ravine.prepare.crafting import Pledge, craft_cost

TOLERATED_LOSS = 1.0
"""The hearts that a teammate's plan may seem to lose, and still get the benefit of the doubt."""


def craft_something(me: Agent) -> Choice | None:
    items = [item for item in me.view.content.craft if me.may(Craft(item)) and may_propose(me, item)]
    for item in items:
        if is_revival(me.view, item) or (item == planned_item(me) and craft_worth(me, item, me.seat) > 0):
            return _craft(me, item)
    if not items or me.chance.fraction() < me.level.lapses:
        return None
    gains = {item: _gain(me, item, me.seat) for item in items if not _undoes_the_plan(me, item)}
    best = max(gains, key=gains.__getitem__, default=None)
    return _craft(me, best) if best and gains[best] > 0 else None


def answer_pledge(me: Agent) -> Choice:
    pledge = me.asked(Pledge)
    item, crafter = pledge.item, pledge.crafter
    worth = craft_worth(me, item, crafter)
    rival, setback = _setback(me, item, worth)
    planned = item == planned_item(me)
    if rival and setback > worth + TOLERATED_LOSS and not planned:
        return me.say(
            Decline(), remarks.on_saving_for(me, rival, crafter), reasons.to_save_for(me, rival, item)
        )
    for_the_weakest = isinstance(me.effect(item), Ritual) and me.weakest(me.view.living(crafter)) == crafter
    if planned or worth > 0 or for_the_weakest:
        return me.say(Agree(), remarks.on_lending(me, item, crafter), reasons.to_lend(me, item, crafter))
    wordings = remarks.on_a_useless_craft(me, item, crafter)
    return me.say(Decline(), wordings, reasons.against_crafting(me, item, crafter))


def may_propose(me: Agent, item: str) -> bool:
    """Whether every lender may be asked, and none of them is about to make the item alone."""
    urgent = is_revival(me.view, item) or item == planned_item(me)
    return all(
        may_ask(me, lender, urgent=urgent) and not _could_make_alone(me, lender, item)
        for lender in craft_cost(me.view, me.seat, item).lenders(me.seat)
    )


def _craft(me: Agent, item: str) -> Choice:
    return me.say(Craft(item), remarks.on_crafting(me, item), reasons.to_craft(me, item, me.seat))


def _undoes_the_plan(me: Agent, item: str) -> bool:
    """Whether `item` would use materials that are promised. A fire for a foreseen night may."""
    plan = planned_item(me)
    if plan in (None, item) or (isinstance(me.effect(item), Fire) and me.forecast.foreseen):
        return False
    return bool(_materials_taken(me, item, plan or item))


def _materials_taken(me: Agent, item: str, rival: str) -> int:
    """How many of the materials that are gathered for `rival` would go into `item`."""
    craft, held = me.view.content.craft, camp_cards(me.view)
    recipe = Counter(craft[rival].recipe)
    return (recipe & held).total() - (recipe & (held - Counter(craft[item].recipe))).total()


def _could_make_alone(me: Agent, seat: int, item: str) -> bool:
    view = me.view
    if view.players[seat].ready or seat in me.humans or view.suffers(seat, "no-crafting"):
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
    worst: tuple[str | None, float] = (None, 0.0)
    for rival, card in view.content.craft.items():
        in_stock = rival in view.stock or not card.copies
        if rival == item or not in_stock or not (taken := _materials_taken(me, item, rival)):
            continue
        recipe, rival_worth = Counter(card.recipe), best_worth(me, rival)
        gathered = (recipe & held).total()
        # The nearer a project is to complete, the more each of its materials matters.
        cost = me.level.thrift * rival_worth * taken * gathered / recipe.total() ** 2
        if rival_worth > worth and cost > worst[1]:
            worst = (rival, cost)
    return worst

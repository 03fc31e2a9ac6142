"""Hard's meals: every way to share out a food is judged, beside keeping it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import Agent
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.evaluation import evaluate
from game.core.piles import kinds
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.prepare.meals import Leftovers

Shares = Counter[int]
"""The hearts for each eater, the weakest first."""


def search_meal(me: Agent) -> Choice | None:
    meals = me.options(Eat)
    if not meals:
        return None
    summary, plans = CampSummary.of(me.view, me.forecast), []
    for card in kinds(meal.card for meal in meals):
        food, eaters = (
            me.view.content.edibles[card],
            list(dict.fromkeys(m.eater for m in meals if m.card == card)),
        )
        stores = summary.copy()
        stores.use_up(card)
        value, shares = _best_shares(me, stores, eaters, food.hearts, divisible=food.divisible)
        plans.append((value, card, shares))
    value, card, shares = max(plans, key=lambda plan: plan[0])
    if value <= evaluate(summary) and me.hearts(me.weakest(shares)) > MAD_AT:
        return None
    # One's own plate takes all that fits, so a meal that is split starts with a teammate.
    eater = next((seat for seat in shares if seat != me.seat), me.seat)
    food = me.view.content.edibles[card]
    meal = Eat(card, eater, shares[eater] if food.divisible else food.hearts)
    return me.say(meal, remarks.on_serving(me, meal), reasons.to_serve(me, shares))


def search_leftovers(me: Agent) -> Choice:
    eaters = [action.seat for action in me.options(Choose)]
    if not eaters:
        return Choice(Decline(), reason=reasons.TO_WASTE)
    summary = CampSummary.of(me.view, me.forecast)
    _, shares = _best_shares(me, summary, eaters, me.asked(Leftovers).hearts, divisible=True)
    eater = me.weakest(shares)
    return me.say(Choose(eater), remarks.on_sharing(me, eater), reasons.to_serve(me, Counter([eater])))


def _best_shares(
    me: Agent, summary: CampSummary, eaters: Sequence[int], hearts: int, *, divisible: bool
) -> tuple[float, Shares]:
    """Whatever the evaluation thinks, nobody is left on their last heart while another eats."""
    eaters = sorted(eaters, key=me.hearts)
    room = Counter({eater: me.view.missing_hearts(eater) for eater in eaters})
    if divisible:
        ways = map(Counter, combinations_with_replacement(eaters, min(hearts, room.total())))
        splits = [shares for shares in ways if shares <= room]
    else:
        splits = [Counter({eater: min(hearts, room[eater])}) for eater in eaters]

    def merit(shares: Shares) -> tuple[int, float]:
        fed = summary.copy()
        for eater, share in shares.items():
            fed.hearts[eater] += share
        return sum(me.hearts(eater) <= MAD_AT for eater in shares), evaluate(fed)

    (_, value), best = max(((merit(shares), shares) for shares in splits), key=lambda pair: pair[0])
    return value, best

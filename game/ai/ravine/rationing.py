"""Hard's meals: every way to share out a food is judged, beside keeping it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.ai.policy import Choice
from game.ai.ravine.evaluation import judge
from game.ai.ravine.meals import words_on_serving, words_on_sharing
from game.ai.ravine.outlook import Outlook
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.core.piles import kinds
from game.core.seats import mention
from game.core.words import listed
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.madness import MAD_AT
from game.rules.ravine.meals import Leftovers

Shares = Counter[int]
"""The hearts for each eater, the weakest first."""


def ration_food(me: Survivor) -> Choice | None:
    meals = me.options(Eat)
    if not meals:
        return None
    outlook, plans = Outlook.of(me.view, me.forecast), []
    for card in kinds(meal.card for meal in meals):
        food, eaters = (
            me.view.content.edibles[card],
            list(dict.fromkeys(m.eater for m in meals if m.card == card)),
        )
        stores = outlook.copy()
        stores.use_up(card)
        value, shares = _best_shares(me, stores, eaters, food.hearts, divisible=food.divisible)
        plans.append((value, card, shares))
    value, card, shares = max(plans, key=lambda plan: plan[0])
    if value <= judge(outlook) and me.hearts(me.weakest(shares)) > MAD_AT:
        return None
    # One's own plate takes all that fits, so a meal that is split starts with a teammate.
    eater = next((seat for seat in shares if seat != me.seat), me.seat)
    food = me.view.content.edibles[card]
    meal = Eat(card, eater, shares[eater] if food.divisible else food.hearts)
    words = _words_on_strength(me, eater) if _passes_over(me, shares) else words_on_serving(me, meal)
    return me.say(meal, *words, why=_reason(me, shares))


def ration_leftovers(me: Survivor) -> Choice:
    eaters = [action.seat for action in me.options(Choose)]
    if not eaters:
        return Choice(Decline(), reason="Nobody has room for the rest.")
    outlook = Outlook.of(me.view, me.forecast)
    _, shares = _best_shares(me, outlook, eaters, me.asked(Leftovers).hearts, divisible=True)
    eater = me.weakest(shares)
    words = _words_on_strength(me, eater) if _passes_over(me, shares) else words_on_sharing(me, eater)
    return me.say(Choose(eater), *words, why=_reason(me, Counter([eater])))


def _best_shares(
    me: Survivor, outlook: Outlook, eaters: Sequence[int], hearts: int, *, divisible: bool
) -> tuple[float, Shares]:
    """Whatever the evaluation thinks, nobody is left on their last heart while another eats."""
    eaters = sorted(eaters, key=me.hearts)
    room = Counter({eater: me.view.appetite(eater) for eater in eaters})
    if divisible:
        ways = map(Counter, combinations_with_replacement(eaters, min(hearts, room.total())))
        splits = [shares for shares in ways if shares <= room]
    else:
        splits = [Counter({eater: min(hearts, room[eater])}) for eater in eaters]

    def merit(shares: Shares) -> tuple[int, float]:
        fed = outlook.copy()
        for eater, share in shares.items():
            fed.hearts[eater] += share
        return sum(me.hearts(eater) <= MAD_AT for eater in shares), judge(fed)

    (_, value), best = max(((merit(shares), shares) for shares in splits), key=lambda pair: pair[0])
    return value, best


def _passes_over(me: Survivor, shares: Shares) -> bool:
    """Whether all of it goes to players who are stronger than someone else."""
    return me.hearts(me.weakest(shares)) > me.hearts(me.weakest(me.view.living()))


def _words_on_strength(me: Survivor, eater: int) -> tuple[str, ...]:
    who = "me" if eater == me.seat else mention(eater)
    return f"One survivor wins it for us all, so this is for {who}.", f"This does most good with {who}."


def _reason(me: Survivor, shares: Shares) -> str:
    eater = me.weakest(shares)
    after = me.hearts(eater) + shares[eater]
    standing = f"{'You are' if eater == me.seat else mention(eater) + ' is'} at {me.health(eater)}"
    if len(shares) > 1:
        parts = listed(f"{share} for {me.whom(seat)}" for seat, share in shares.items())
        return f"It does most good shared out: {parts}."
    if me.hearts(eater) <= MAD_AT:
        return f"{standing}: any blow would kill, and a quiet night brings Madness."
    if _passes_over(me, shares):
        return f"One survivor wins for all, and {me.whom(eater)} could outlast bad nights at {after} hearts."
    if me.hearts(eater) <= IN_DANGER:
        return f"{standing}, which one bad night could take."
    return f"{standing}, and nobody has fewer. Food in hand stops no blow."

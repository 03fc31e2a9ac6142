"""Who is fed, with what, and when food is better kept."""

from game.ai.policy import Choice
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.ai.ravine.worth import patience
from game.core.seats import mention
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.content import Food
from game.rules.ravine.meals import Leftovers
from game.rules.ravine.trading import passing_refusal


def serve_food(me: Survivor) -> Choice | None:
    view = me.view
    foods = {card: view.content.edibles[card] for card in me.hand if card in view.content.edibles}
    if not foods:
        return None
    table = [
        seat
        for seat in view.living(me.seat)
        if view.appetite(seat) > 0 and (seat == me.seat or not passing_refusal(view, me.seat, seat))
    ]
    hungry = [seat for seat in table if me.hearts(seat) < _well_fed(me)]
    if not hungry:
        return None
    eater = _first_in_line(me, hungry)
    # Forage cards go first, since a night can take them and cannot take Wreckage.
    for card in sorted(foods, key=lambda card: (card not in view.content.foods, foods[card].hearts)):
        if not _is_for_a_crisis(me, card, eater) and (portion := _portion(me, foods[card], eater, table)):
            meal = Eat(card, eater, portion)
            return me.say(meal, *words_on_serving(me, meal))
    return None


def share_leftovers(me: Survivor) -> Choice:
    eaters = [seat for seat in me.view.living(me.seat) if me.may(Choose(seat))]
    if not eaters:
        return Choice(Decline())
    eater = _first_in_line(me, eaters)
    return me.say(Choose(eater), *words_on_sharing(me, eater))


def _well_fed(me: Survivor) -> int:
    """Near the end there is no later to keep food for."""
    return me.level.well_fed if patience(me) == 1 else me.view.options.heart_tokens


def _first_in_line(me: Survivor, seats: list[int]) -> int:
    weakest = me.weakest(seats)
    if me.level.self_first and me.seat in seats and me.hearts(weakest) > IN_DANGER:
        return me.seat
    return weakest


def _is_for_a_crisis(me: Survivor, card: str, eater: int) -> bool:
    wreckage = card in me.view.content.wreckage
    return me.level.provident and wreckage and patience(me) == 1 and me.hearts(eater) > IN_DANGER


def _portion(me: Survivor, food: Food, eater: int, table: list[int]) -> int:
    """The hearts of `food` to serve `eater`, or 0 if too much of it would be wasted."""
    view = me.view
    room = view.appetite(eater)
    desperate = me.hearts(eater) <= IN_DANGER
    if not food.divisible:
        return food.hearts if desperate or room >= food.hearts else 0
    if sum(map(view.appetite, table)) < food.hearts and not (desperate or me.level.self_first):
        return 0
    # The eater catches up with the next weakest. The rest is shared out a heart at a time.
    others = (me.hearts(seat) for seat in table if seat != eater)
    lead = min(others, default=view.options.heart_tokens) - me.hearts(eater) + 1
    if me.level.self_first and eater == me.seat:
        lead = room
    return max(1, min(food.hearts, room, lead))


def words_on_sharing(me: Survivor, eater: int) -> tuple[str, ...]:
    food, health, who = me.name(me.asked(Leftovers).card), me.health(eater), mention(eater)
    if eater == me.seat:
        return (f"I'm at {health}, so I'll have some {food} too.",)
    return f"{who} is at {health} and gets a share.", f"Some {food} for {who}, who needs it."


def words_on_serving(me: Survivor, meal: Eat) -> tuple[str, ...]:
    eater = meal.eater
    food, health, who = me.name(meal.card), me.health(eater), mention(eater)
    if meal.hearts < me.view.content.edibles[meal.card].hearts:
        first = "me" if eater == me.seat else who
        return (f"I'll split the {food}: {first} first, at {health}.",)
    if eater == me.seat:
        return f"I'm at {health}, so I'll have the {food}.", f"The {food} will build me up from {health}."
    return f"{who} is down to {health} and gets my {food}.", f"Have my {food}, {who}. You're at {health}."

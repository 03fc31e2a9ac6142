"""Who is fed, with what, and when food is better kept."""

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.talk.promises import looks_after
from game.ai.ravine.worth import food_for, patience
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.content import Food
from game.rules.ravine.prepare.trading import passing_refusal


def serve_food(me: Agent) -> Choice | None:
    view = me.view
    foods = {card: view.content.edibles[card] for card in me.hand if card in view.content.edibles}
    if not foods:
        return None
    table = [
        seat
        for seat in view.living(me.seat)
        if view.missing_hearts(seat) > 0 and (seat == me.seat or not passing_refusal(view, me.seat, seat))
    ]
    hungry = [seat for seat in table if me.hearts(seat) < _well_fed(me)]
    if not hungry:
        return None
    eater = _first_in_line(me, hungry)
    # Forage cards go first, since a night can take them and cannot take Wreckage.
    for card in sorted(foods, key=lambda card: (card not in view.content.foods, foods[card].hearts)):
        if not _is_for_a_crisis(me, card, eater) and (portion := _portion(me, foods[card], eater, table)):
            meal = Eat(card, eater, portion)
            return me.say(meal, remarks.on_serving(me, meal))
    return None


def feed_as_promised(me: Agent) -> Choice | None:
    for seat in me.view.others(me.seat):
        if looks_after(me, seat) and (meal := meal_to_spare(me, seat)):
            return me.say(meal, remarks.on_serving(me, meal), reasons.to_keep_a_promise(seat))
    return None


def meal_to_spare(me: Agent, eater: int) -> Eat | None:
    """The largest serving for a hungry teammate who has asked for help, if it would waste little."""
    view = me.view
    if me.hearts(eater) >= min(me.level.well_fed, view.full_health(eater)) or passing_refusal(
        view, me.seat, eater
    ):
        return None
    room, foods = view.missing_hearts(eater), view.content.edibles
    meals = [
        Eat(card, eater, min(room, foods[card].hearts) if foods[card].divisible else foods[card].hearts)
        for card in me.hand
        if card in foods and (foods[card].divisible or 2 * room >= foods[card].hearts)
    ]
    return max(meals, key=lambda meal: (meal.card in view.content.foods, meal.hearts), default=None)


def share_leftovers(me: Agent) -> Choice:
    eaters = [seat for seat in me.view.living(me.seat) if me.may(Choose(seat))]
    if not eaters:
        return Choice(Decline())
    eater = _first_in_line(me, eaters)
    return me.say(Choose(eater), remarks.on_sharing(me, eater))


def _well_fed(me: Agent) -> int:
    """Near the end there is no later to keep food for."""
    return me.level.well_fed if patience(me) == 1 else me.view.options.heart_tokens


def _first_in_line(me: Agent, seats: list[int]) -> int:
    weakest = me.weakest(seats)
    if me.level.self_first and me.seat in seats and me.hearts(weakest) > IN_DANGER:
        return me.seat
    return weakest


def _is_for_a_crisis(me: Agent, card: str, eater: int) -> bool:
    wreckage = card in me.view.content.wreckage
    return me.level.keeps_wreckage_food and wreckage and patience(me) == 1 and me.hearts(eater) > IN_DANGER


def _portion(me: Agent, food: Food, eater: int, table: list[int]) -> int:
    """The hearts of `food` to serve `eater`, or 0 if too much of it would be wasted."""
    view = me.view
    room = view.missing_hearts(eater)
    desperate = me.hearts(eater) <= IN_DANGER
    if not food.divisible:
        return food.hearts if desperate or room >= food.hearts else 0
    if sum(map(view.missing_hearts, table)) < food.hearts and not (desperate or me.level.self_first):
        return 0
    # The eater catches up with the next weakest. The rest is shared out a heart at a time.
    others = (me.hearts(seat) for seat in table if seat != eater)
    lead = min(others, default=view.options.heart_tokens) - me.hearts(eater) + 1
    if (me.level.self_first and eater == me.seat) or len(food_for(view, eater)) >= len(table):
        lead = room  # With a card for everyone, splitting this one would only take longer.
    return max(1, min(food.hearts, room, lead))

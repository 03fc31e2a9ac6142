"""Eating, and splitting food."""

from collections.abc import Iterable

from game.core.agenda import Question, push
from game.core.messages import Action
from game.core.piles import kinds
from game.core.seats import mention
from game.core.words import count
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.cards import discard
from game.rules.ravine.content import Food
from game.rules.ravine.events import Served, Wasted
from game.rules.ravine.health import heal
from game.rules.ravine.state import Camp, State
from game.rules.ravine.trading import passing_refusal


def meals(camp: Camp, seat: int) -> Iterable[Eat]:
    for card in kinds(camp.cards_of(seat)):
        food = camp.content.effects[card]
        if isinstance(food, Food):
            portions = range(food.hearts, 0, -1) if food.divisible else (food.hearts,)
            yield from (Eat(card, eater, hearts) for eater in camp.living(seat) for hearts in portions)


def meal_refusal(camp: Camp, seat: int, meal: Eat) -> str | None:
    if reason := _feeding_refusal(camp, seat, meal.eater):
        return reason
    room = camp.appetite(meal.eater)
    if meal.hearts > room and _food(camp, meal.card).divisible:
        return f"{mention(meal.eater)} has room for only {count(room, 'heart')}."
    return None


def serve(state: State, seat: int, meal: Eat) -> None:
    discard(state, seat, meal.card)
    state.emit(Served(seat, meal.card))
    heal(state, meal.eater, meal.hearts, meal.card)
    if left := _food(state, meal.card).hearts - meal.hearts:
        push(state, Leftovers(seat, meal.card, left))


def devour(state: State, seat: int, card: str) -> None:
    """Eat a whole card alone, outside Prepare."""
    serve(state, seat, Eat(card, seat, _food(state, card).hearts))


class Leftovers(Question[State], frozen=True):
    """Split food is shared out at once, a heart at a time. What nobody eats is lost."""

    expects = "Share out the rest of the food first."
    card: str
    hearts: int

    def candidates(self, state: Camp, seat: int) -> Iterable[Action]:
        return Decline(), *map(Choose, state.living(seat))

    def refusal(self, state: Camp, seat: int, action: Choose | Decline) -> str | None:
        return _feeding_refusal(state, seat, action.seat) if isinstance(action, Choose) else None

    def answer(self, state: State, action: Choose | Decline) -> None:
        if isinstance(action, Decline):
            state.emit(Wasted(self.card, self.hearts))
            return
        heal(state, action.seat, 1, self.card)
        if self.hearts > 1:
            push(state, Leftovers(self.seat, self.card, self.hearts - 1))


def _food(camp: Camp, card: str) -> Food:
    food = camp.content.effects[card]
    assert isinstance(food, Food)
    return food


def _feeding_refusal(camp: Camp, seat: int, eater: int) -> str | None:
    if camp.appetite(eater) <= 0:
        return f"{mention(eater)} is at full health, with {count(camp.players[eater].hearts, 'heart')}."
    return passing_refusal(camp, seat, eater) if eater != seat else None

"""Eating, and splitting food."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.seats import mention
from game.core.task_stack import Question, push
from game.core.words import count
from game.rules.ravine.actions import Choose, Decline, Eat
from game.rules.ravine.cards import discard
from game.rules.ravine.content import Food
from game.rules.ravine.events import Served, Wasted
from game.rules.ravine.health import heal
from game.rules.ravine.prepare.trading import passing_refusal
from game.rules.ravine.state import PublicState, State


def meals(public: PublicState, seat: int) -> Iterable[Eat]:
    for card, food in _edibles_held(public, seat).items():
        yield from (Eat(card, eater, hearts) for eater in public.living(seat) for hearts in _portions(food))


def legal_meals(public: PublicState, seat: int) -> list[Eat]:
    """What `meal_refusal` allows, found by looking at each eater once."""
    edibles_held = _edibles_held(public, seat)
    if not edibles_held:
        return []
    eaters = [
        (e, public.missing_hearts(e)) for e in public.living(seat) if not _feeding_refusal(public, seat, e)
    ]
    return [
        Eat(card, eater, hearts)
        for card, food in edibles_held.items()
        for eater, room in eaters
        for hearts in _portions(food, room)
    ]


def _edibles_held(public: PublicState, seat: int) -> dict[str, Food]:
    edibles = public.content.edibles
    return {card: edibles[card] for card in public.players[seat].hand if card in edibles}


def _portions(food: Food, room: int | None = None) -> Sequence[int]:
    """The servings of `food`, largest first, or those that an eater with that much `room` can be given."""
    if not food.divisible:
        return (food.hearts,)
    return range(food.hearts if room is None or food.hearts < room else room, 0, -1)


def meal_refusal(public: PublicState, seat: int, meal: Eat) -> str | None:
    if reason := _feeding_refusal(public, seat, meal.eater):
        return reason
    room = public.missing_hearts(meal.eater)
    if meal.hearts not in _portions(public.content.edibles[meal.card], room):
        return f"{mention(meal.eater)} has room for only {count(room, 'heart')}."
    return None


def serve(state: State, seat: int, meal: Eat) -> None:
    discard(state, seat, meal.card)
    state.emit(Served(seat, meal.card))
    heal(state, meal.eater, meal.hearts, meal.card)
    if left := state.content.edibles[meal.card].hearts - meal.hearts:
        push(state, Leftovers(seat, meal.card, left))


def eat_whole(state: State, seat: int, card: str) -> None:
    """Eat a whole card alone, outside Prepare."""
    serve(state, seat, Eat(card, seat, state.content.edibles[card].hearts))


class Leftovers(Question[State], frozen=True):
    """Split food is shared out at once, a heart at a time. What nobody eats is lost."""

    expects = "Share out the rest of the food first."
    card: str
    hearts: int

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return Decline(), *map(Choose, state.living(seat))

    def refusal(self, state: PublicState, seat: int, action: Choose | Decline) -> str | None:
        return _feeding_refusal(state, seat, action.seat) if isinstance(action, Choose) else None

    def answer(self, state: State, action: Choose | Decline) -> None:
        if isinstance(action, Decline):
            state.emit(Wasted(self.card, self.hearts))
            return
        heal(state, action.seat, 1, self.card)
        if self.hearts > 1:
            push(state, Leftovers(self.seat, self.card, self.hearts - 1))


def _feeding_refusal(public: PublicState, seat: int, eater: int) -> str | None:
    if public.missing_hearts(eater) <= 0:
        return f"{mention(eater)} is at full health, with {count(public.players[eater].hearts, 'heart')}."
    return passing_refusal(public, seat, eater) if eater != seat else None

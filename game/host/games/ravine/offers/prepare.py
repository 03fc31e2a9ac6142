"""Prepare as moves on the table, each labelled with what it would come to."""

from collections.abc import Iterator

from game.core.piles import kinds
from game.core.seats import mention
from game.core.words import tally
from game.host.decision import Move, Offer
from game.host.games.ravine import spots
from game.host.games.ravine.card_text import hearts
from game.rules.ravine.actions import Ask, Craft, Eat, Give, Ready, Take
from game.rules.ravine.content import Basket, Food, Shelter
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.shelter import has_room_for_all
from game.rules.ravine.prepare.crafting import craft_cost, legal_crafts
from game.rules.ravine.prepare.meals import meal_refusal, meals
from game.rules.ravine.prepare.trading import dealings
from game.rules.ravine.view import View


def prepare_offer(view: View, seat: int) -> Offer:
    eating = list(_meals(view, seat))
    can_eat = any(
        move.button and not meal_refusal(view, seat, move.action)
        for move in eating
        if isinstance(move.action, Eat)
    )
    starving = view.players[seat].hearts <= MAD_AT and can_eat
    warning = (
        "You have 1 heart and something to eat. Tonight will bring Madness, or worse." if starving else ""
    )
    moves = [
        *eating,
        *(_dealing(view, seat, each) for each in dealings(view, seat)),
        *(move for item in view.content.craft for move in _crafts(view, seat, item)),
        *(
            Move(Take(card), f"Take {view.content.name(card)}", target=spots.Held(None, card))
            for card in kinds(view.pile)
        ),
        Move(Ready(), "Ready for the night", button=True, primary=True, warning=warning),
    ]
    placing = "Choose a player to feed or give it to, or a teammate's card to trade for."
    return Offer(_prompt(view, seat, can_eat=can_eat), moves, placing)


def _prompt(view: View, seat: int, *, can_eat: bool) -> str:
    """The one or two things most worth doing now."""
    can_craft = legal_crafts(view, seat)
    advice = (
        (can_eat, "Choose a food to eat it or feed someone."),
        (view.pile, "Choose a card in the camp pile to take it."),
        (can_craft, "Choose a recipe to craft it."),
        (not (can_eat or can_craft or view.pile), "There is nothing to serve or craft just now."),
        (view.cards_of(seat) and view.others(seat), "You may give or trade a card of yours."),
        (any(map(view.cards_of, view.others(seat))), "You may ask for a teammate's card."),
    )
    sentences = [words for applies, words in advice if applies][:2]
    if not view.players[seat].deferring and any(view.players[s].deferring for s in view.others(seat)):
        sentences[1:] = ["Teammates eat and craft after you."]
    return " ".join(sentences)


def _meals(view: View, seat: int) -> Iterator[Move]:
    for meal in meals(view, seat):
        food, room = view.content.effects[meal.card], view.missing_hearts(meal.eater)
        assert isinstance(food, Food)
        gained, source = min(meal.hearts, room), spots.Held(seat, meal.card)
        name = view.content.name(meal.card)
        if meal.eater != seat:
            rest = ", share the rest" if meal.hearts < food.hearts else ""
            label = f"Feed {mention(meal.eater)} {hearts(gained)} of {name}{rest}"
            yield Move(
                meal, label, source, spots.Mat(meal.eater), quiet=True, warning=_waste(view, meal, food)
            )
        elif not food.divisible or meal.hearts == max(1, min(food.hearts, room)):
            # One's own plate takes all that fits. A smaller share starts on a teammate's mat.
            label = f"Eat {name} for {hearts(gained)}" if gained else f"Eat {name}"
            yield Move(
                meal,
                label,
                source,
                spots.Mat(seat),
                button=True,
                primary=True,
                warning=_waste(view, meal, food),
            )


def _waste(view: View, meal: Eat, food: Food) -> str:
    room = sum(map(view.missing_hearts, view.living())) if food.divisible else view.missing_hearts(meal.eater)
    wasted = min(food.hearts, view.options.heart_tokens - 1) - room
    return f"{hearts(wasted)} of the {view.content.name(meal.card)} would go to waste." if wasted > 0 else ""


def _dealing(view: View, seat: int, action: Give | Ask) -> Move:
    name = view.content.name(action.card)
    if isinstance(action, Give):
        label = f"Give {name} to {mention(action.to)}"
        return Move(action, label, spots.Held(seat, action.card), spots.Mat(action.to), quiet=True)
    wanted = spots.Held(action.holder, action.card)
    if action.offer:
        label = f"Offer {view.content.name(action.offer)} for {mention(action.holder)}’s {name}"
        return Move(action, label, spots.Held(seat, action.offer), wanted, quiet=True)
    return Move(action, f"Ask {mention(action.holder)} for {name}", target=wanted, quiet=True)


def _crafts(view: View, seat: int, item: str) -> Iterator[Move]:
    """A recipe is clicked, or has one of its materials put on it."""
    name, effect = view.content.name, view.content.effects[item]
    owners = {None: "the camp pile", seat: "you"} | {other: mention(other) for other in view.others(seat)}
    shares = (
        f"{tally(map(name, cards))} from {owners[holder]}"
        for holder, cards in craft_cost(view, seat, item).shares.items()
    )
    warning = ""
    if isinstance(effect, Basket) and item in view.cards_of(seat):
        warning = f"You have a {name(item)} already. A second helps only if you give it away."
    elif isinstance(effect, Shelter) and has_room_for_all(view):
        warning = "Everyone has cover already."
    label, materials = f"Craft the {name(item)}: {'; '.join(shares)}", view.content.craft[item].recipe
    for source in (None, *(spots.Held(seat, card) for card in materials if card in view.cards_of(seat))):
        yield Move(Craft(item), label, source, spots.Recipe(item), quiet=bool(source), warning=warning)

"""Why a stake is the one to pay, in a line for the player."""

from game.ai.ravine.evening import PAYBACK_NIGHTS, wants
from game.ai.ravine.outlook import Outlook
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.core.words import count
from game.rules.ravine.actions import Forage
from game.rules.ravine.content import Basket, Weapon
from game.rules.ravine.day import haul
from game.rules.ravine.view import unseen_forage

WITHIN_REACH = 2
"""A craft that lacks no more cards than this is worth a mention."""


def reason_to_pay(me: Survivor, outlook: Outlook, stake: int, risk: float) -> str:
    """`risk` is the chance of starving for a player who pays every heart."""
    view, hearts = me.view, me.hearts(me.seat)
    cards = haul(view, me.seat, stake)
    if stake and stake == me.options(Forage)[0].hearts:
        return f"{view.suffers(me.seat, 'must-forage')} will not let you rest, so pay as little as you can."
    if not stake:
        return _reason_to_rest(me, outlook, risk)
    if stake == hearts:
        return f"A gamble: you find food and live {1 - risk:.0%} of the time, and resting looks worse."
    food = f"about {cards * _food_a_card(me):.1f} hearts of food"
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return f"With your {basket}, {count(stake, 'heart')} will buy {cards} cards: {food}."
    return f"Expect {food} from {count(cards, 'card')}, {_besides(me, outlook)}."


def _reason_to_rest(me: Survivor, outlook: Outlook, risk: float) -> str:
    hearts, nights = me.hearts(me.seat), me.forecast.nights_ahead
    if not nights:
        return "The next card is The Rescue, so there is nothing left to gain."
    if hearts == 1:
        return f"Paying your last heart would starve you {risk:.0%} of the time."
    if nights < PAYBACK_NIGHTS:
        left = count(me.view.nights_left, "Night card")
        return f"With {left} left, your hearts are worth more than supplies."
    if all(outlook.hearts[other] < hearts for other in me.view.others(me.seat)):
        return f"At {me.health(me.seat)} you are the party's best hope of lasting, so keep them."
    if hearts <= IN_DANGER:
        return f"You have only {me.health(me.seat)}, and one bad night could take the rest."
    return (
        f"A card holds about {_food_a_card(me):.1f} hearts of food, and materials would not make up the rest."
    )


def _food_a_card(me: Survivor) -> float:
    deck, foods = unseen_forage(me.view) or me.view.forage_discards, me.view.content.foods
    return sum(foods[card].hearts for card in deck if card in foods) / max(1, len(deck))


def _besides(me: Survivor, outlook: Outlook) -> str:
    """What the materials in a haul could come to."""
    lacking = {
        item: [card for card, needed in recipe for _ in range(needed - outlook.materials[card])]
        for item, recipe in me.view.content.recipes
        if wants(outlook, me.effect(item)) and not isinstance(me.effect(item), Weapon)
    }
    near = [item for item, cards in lacking.items() if 0 < len(cards) <= WITHIN_REACH]
    if not near:
        return "and materials to build with"
    item = min(near, key=lambda item: len(lacking[item]))
    return f"and perhaps {me.name(lacking[item][0])} for a {me.name(item)}"

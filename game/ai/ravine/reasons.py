"""The reasons that hints give for a stake, a craft, a meal or a defence."""

from collections import Counter

from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.day.prepare_estimate import PAYBACK_NIGHTS, wants
from game.ai.ravine.worth import craft_worth
from game.core.seats import mention
from game.core.words import count, listed
from game.rules.ravine.actions import Forage
from game.rules.ravine.content import Basket, Fire, Ritual, Shelter, Weapon
from game.rules.ravine.day import cards_drawn
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.view import unseen_forage

WITHIN_REACH = 2
"""A craft that lacks no more cards than this is worth a mention."""


def reason_to_pay(me: Agent, summary: CampSummary, stake: int, risk: float) -> str:
    """`risk` is the chance of starving for a player who pays every heart."""
    view, hearts = me.view, me.hearts(me.seat)
    cards = cards_drawn(view, me.seat, stake)
    if stake and stake == me.options(Forage)[0].hearts:
        return f"{view.suffers(me.seat, 'must-forage')} will not let you rest, so pay as little as you can."
    if not stake:
        return _reason_to_rest(me, summary, risk)
    if stake == hearts:
        return f"A gamble: you find food and live {1 - risk:.0%} of the time, and resting looks worse."
    food = f"about {cards * _food_a_card(me):.1f} hearts of food"
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return f"With your {basket}, {count(stake, 'heart')} will buy {cards} cards: {food}."
    return f"Expect {food} from {count(cards, 'card')}, {_besides(me, summary)}."


def _reason_to_rest(me: Agent, summary: CampSummary, risk: float) -> str:
    hearts, nights = me.hearts(me.seat), me.forecast.nights_ahead
    if not nights:
        return "The next card is The Rescue, so there is nothing left to gain."
    if hearts == 1:
        return f"Paying your last heart would starve you {risk:.0%} of the time."
    if nights < PAYBACK_NIGHTS:
        left = count(me.view.nights_left, "Night card")
        return f"With {left} left, your hearts are worth more than supplies."
    if all(summary.hearts[other] < hearts for other in me.view.others(me.seat)):
        return f"At {me.health(me.seat)} you are the party's best hope of lasting, so keep them."
    if hearts <= IN_DANGER:
        return f"You have only {me.health(me.seat)}, and one bad night could take the rest."
    return (
        f"A card holds about {_food_a_card(me):.1f} hearts of food, and materials would not make up the rest."
    )


def _food_a_card(me: Agent) -> float:
    deck, foods = unseen_forage(me.view) or me.view.forage_discards, me.view.content.foods
    return sum(foods[card].hearts for card in deck if card in foods) / max(1, len(deck))


def _besides(me: Agent, summary: CampSummary) -> str:
    """What the materials in a haul could come to."""
    lacking = {
        item: [card for card, needed in recipe for _ in range(needed - summary.materials[card])]
        for item, recipe in me.view.content.recipes
        if wants(summary, me.effect(item)) and not isinstance(me.effect(item), Weapon)
    }
    near = [item for item, cards in lacking.items() if 0 < len(cards) <= WITHIN_REACH]
    if not near:
        return "and materials to build with"
    item = min(near, key=lambda item: len(lacking[item]))
    return f"and perhaps {me.name(lacking[item][0])} for a {me.name(item)}"


def reason_to_craft(me: Agent, item: str, owner: int) -> str:
    view, worth = me.view, craft_worth(me, item, owner)
    match me.effect(item):
        case Fire() if me.forecast.foreseen:
            return f"You have seen that {me.name(view.vision[0])} comes tonight, and a fire helps."
        case Fire():
            return f"A fire tonight should save the party about {worth:.1f} hearts."
        case Shelter():
            return f"Out of the weather, the party should save about {worth:.1f} hearts before the end."
        case Basket(cards):
            trips = count(round(me.forecast.nights_ahead), "more day")
            return f"It adds {count(cards, 'card')} to every forage, with about {trips} to go."
        case Ritual(heal, revive) if len(view.living()) < len(view.players):
            return f"It brings a player back with {count(revive, 'heart')}, and heals the rest by {heal}."
        case Ritual():
            return f"Someone is in danger, and it heals the party by {count(round(worth), 'heart')}."
    return "It stops an animal's attack on one player, and nothing better needs the materials."


def damage_in_words(me: Agent, seat: int, damage: int) -> str:
    who, left = me.whom(seat), me.hearts(seat) - damage
    if not damage:
        return f"rob {who}"
    if left <= 0:
        return f"kill {who}"
    return f"leave {who} with {count(left, 'heart')}{', and so mad' if left == MAD_AT else ''}"


def skips_weakest(me: Agent, shares: Counter[int]) -> bool:
    """Whether all of it goes to players who are stronger than someone else."""
    return me.hearts(me.weakest(shares)) > me.hearts(me.weakest(me.view.living()))


def reason_to_serve(me: Agent, shares: Counter[int]) -> str:
    eater = me.weakest(shares)
    after = me.hearts(eater) + shares[eater]
    standing = f"{'You are' if eater == me.seat else mention(eater) + ' is'} at {me.health(eater)}"
    if len(shares) > 1:
        parts = listed(f"{share} for {me.whom(seat)}" for seat, share in shares.items())
        return f"It does most good shared out: {parts}."
    if me.hearts(eater) <= MAD_AT:
        return f"{standing}: any blow would kill, and a quiet night brings Madness."
    if skips_weakest(me, shares):
        return f"One survivor wins for all, and {me.whom(eater)} could outlast bad nights at {after} hearts."
    if me.hearts(eater) <= IN_DANGER:
        return f"{standing}, which one bad night could take."
    return f"{standing}, and nobody has fewer. Food in hand stops no blow."

"""The reasons that hints give for Hard's moves."""

from collections import Counter

from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.day.prepare_estimate import PAYBACK_NIGHTS, wants
from game.ai.ravine.talk.grounds import Ground
from game.ai.ravine.talk.promises import looks_after, planned_item, promised_rest, withholds_food
from game.ai.ravine.worth import craft_worth, food_for, lacking, revival_in_reach
from game.core.seats import mention
from game.core.words import count, listed
from game.rules.ravine.actions import Eat, Forage
from game.rules.ravine.challenges.progress import still_to_make
from game.rules.ravine.content import Basket, Fire, Food, Ritual, Shelter, Weapon
from game.rules.ravine.day import cards_drawn
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.threat import threat
from game.rules.ravine.prepare.trading import Request
from game.rules.ravine.view import unseen_forage

WITHIN_REACH = 2
"""A craft that lacks no more cards than this is worth a mention."""

TO_THROW = "It is pure luck: each token that lands face up is one more heart."
TO_EAT_A_FIND = "You have no hearts left, and it is the most filling of your finds."
TO_REVIVE = "Whoever comes back is one more to be rescued, so any of them will do."
TO_WASTE = "Nobody has room for the rest."
TO_TELL = "Your teammates can plan for the nights that you have seen."

# The Day


def to_pay(me: Agent, summary: CampSummary, stake: int, risk: float) -> str:
    """`risk` is the chance of starving for a player who pays every heart."""
    view, hearts = me.view, me.hearts(me.seat)
    cards = cards_drawn(view, me.seat, stake)
    if stake and stake == me.options(Forage)[0].hearts:
        return f"{view.suffers(me.seat, 'must-forage')} will not let you rest, so pay as little as you can."
    if not stake:
        return _to_rest(me, summary, risk)
    if ritual := revival_in_reach(view):
        return f"One more {me.name(lacking(view, ritual)[0])} would bring a player back."
    if stake == hearts:
        return f"A gamble: you find food and live {1 - risk:.0%} of the time, and resting looks worse."
    food = f"about {cards * _food_a_card(me):.1f} hearts of food"
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return f"With your {basket}, {count(stake, 'heart')} will buy {cards} cards: {food}."
    return f"Expect {food} from {count(cards, 'card')}, {_besides(me, summary)}."


def _to_rest(me: Agent, summary: CampSummary, risk: float) -> str:
    hearts, nights = me.hearts(me.seat), me.forecast.nights_ahead
    if not nights:
        return "The next card is The Rescue, so there is nothing left to gain."
    if promised_rest(me):
        return "You told your teammates that you would rest."
    if hearts == 1 and (food := food_for(me.view, me.seat)):
        return f"The {me.name(food[0])} in camp can heal you, so there is no need to gamble."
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
    short = {
        item: lacking(me.view, item)
        for item in me.view.content.craft
        if wants(summary, me.effect(item)) and not isinstance(me.effect(item), Weapon)
    }
    near = [item for item, cards in short.items() if 0 < len(cards) <= WITHIN_REACH]
    if not near:
        return "and materials to build with"
    item = min(near, key=lambda item: len(short[item]))
    return f"and perhaps {me.name(short[item][0])} for a {me.name(item)}"


# Prepare


def to_craft(me: Agent, item: str, owner: int) -> str:
    view, worth = me.view, craft_worth(me, item, owner)
    if needed := still_to_make(view, item):
        return f"A goal of the scenario asks for {needed} more."
    if item == planned_item(me):
        return "It is what the party agreed to build."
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


def _skips_weakest(me: Agent, shares: Counter[int]) -> bool:
    """Whether all of it goes to players who are stronger than someone else."""
    return me.hearts(me.weakest(shares)) > me.hearts(me.weakest(me.view.living()))


def to_serve(me: Agent, shares: Counter[int]) -> str:
    eater = me.weakest(shares)
    after = me.hearts(eater) + shares[eater]
    standing = f"{'You are' if eater == me.seat else mention(eater) + ' is'} at {me.health(eater)}"
    if len(shares) > 1:
        parts = listed(f"{share} for {me.whom(seat)}" for seat, share in shares.items())
        return f"It does most good shared out: {parts}."
    if me.hearts(eater) <= MAD_AT:
        return f"{standing}: any blow would kill, and a quiet night brings Madness."
    if _skips_weakest(me, shares):
        return f"One survivor wins for all, and {me.whom(eater)} could outlast bad nights at {after} hearts."
    if me.hearts(eater) <= IN_DANGER:
        return f"{standing}, which one bad night could take."
    return f"{standing}, and nobody has fewer. Food in hand stops no blow."


def to_keep_a_promise(seat: int) -> str:
    return f"You told {mention(seat)} that you would help."


def to_finish(me: Agent, craft: str | None, *, may_propose: bool) -> str:
    """`craft` is something that could still be made, and `may_propose` whether its lenders may be asked."""
    if not me.forecast.nights_ahead:
        return "The next card is The Rescue, so there is nothing left to do."
    if meals := me.options(Eat):
        if withholds_food(me):
            return "You said that you would keep your food today."
        return f"Your {me.name(meals[0].card)} will do more good later, when you know who needs it."
    if craft and may_propose:
        return f"A {me.name(craft)} is not worth its materials today."
    if craft:
        return f"A {me.name(craft)} needs a teammate's materials, so leave it to them today."
    return "You have nothing to craft, and no food that anyone can take."


def to_save_for(me: Agent, project: str, item: str) -> str:
    return f"It would set back a {me.name(project)}, which is worth more than a {me.name(item)}."


def to_lend(me: Agent, item: str, crafter: int) -> str:
    if craft_worth(me, item, crafter) > 0 or item == planned_item(me):
        return to_craft(me, item, crafter)
    return f"Nobody has fewer hearts than {mention(crafter)}, who wants the healing now."


def against_crafting(me: Agent, item: str, crafter: int) -> str:
    name = me.name(item)
    match me.effect(item):
        case Ritual():
            return f"Nobody is dead. Kept for later, the {name} can bring someone back."
        case Basket() if me.holding(crafter, Basket):
            return f"{mention(crafter)} has a {name} already, and a second adds nothing."
        case Fire() if me.forecast.foreseen:
            return f"You know tonight's card, and a {name} does nothing against it."
    return f"A {name} would save no hearts in the nights that are left."


def to_take(me: Agent, card: str) -> str:
    if isinstance(me.effect(card), Food):
        return "Food on the camp pile feeds nobody until it is picked up."
    return "Gear works only from a hand, and you can use this."


def to_give_a_spare(receiver: int) -> str:
    return f"It does nothing in your hand, and {mention(receiver)} can use it."


def to_pass_a_basket(me: Agent, receiver: int) -> str:
    return f"You have no heart to forage with, and {mention(receiver)} has {me.hearts(receiver)}."


def to_ask_for_food(holder: int) -> str:
    return f"You are on your last heart, and {mention(holder)} has food to spare."


def to_keep(me: Agent, request: Request, needier: int) -> str:
    name, asker = me.name(request.card), mention(request.asker)
    match me.effect(request.card):
        case Food():
            return f"Keep it for {me.whom(needier)}, with only {me.health(needier)}."
        case Basket():
            return f"It is your only {name}, and you are as fit to forage as {asker}."
    return f"At {me.health(me.seat)}, you need the {name} more than {asker} does."


def against_giving(me: Agent, request: Request) -> str:
    return f"{mention(request.asker)} could do nothing with the {me.name(request.card)} now."


def to_grant(me: Agent, request: Request) -> str:
    name, asker = me.name(request.card), request.asker
    if request.offer:
        return f"The {name} is as much use to the party with {mention(asker)}, so the trade costs nothing."
    if isinstance(me.effect(request.card), Food) and me.hearts(asker) < me.hearts(me.seat):
        return f"{mention(asker)} has {me.health(asker)} to your {me.hearts(me.seat)}, and needs it more."
    return f"The {name} is as much use to the party with {mention(asker)} as with you."


# Dusk and the Night


def to_go_inside(me: Agent) -> str:
    return f"You are at {me.health(me.seat)}, and nobody who needs a place more would be left out."


def to_stay_outside(me: Agent, needier: int) -> str:
    if looks_after(me, needier):
        return to_keep_a_promise(needier)
    if me.hearts(needier) >= me.hearts(me.seat):
        return f"Your own gear keeps you dry, and {mention(needier)} has none."
    return f"{mention(needier)} has {me.health(needier)} to your {me.hearts(me.seat)}, and needs it more."


def to_fire_a_flare(me: Agent) -> str:
    return f"One shot keeps the whole camp safe from {me.view.tonight.name}."


def to_protect(me: Agent, seat: int, *, worst_off: bool, kept: bool) -> str:
    night, keeping = me.view.tonight, " You keep the card." if kept else ""
    if not worst_off:
        return f"Keeping {me.whom(seat)} at {me.health(seat)} helps the party most.{keeping}"
    return f"{night.name} would {_damage_in_words(me, seat, threat(me.view, seat, night).damage)}.{keeping}"


def to_hold_back(me: Agent, card: str) -> str:
    return f"The {me.name(card)} works once, and a worse night than this may come."


def to_take_a_blow(me: Agent, attacker: int) -> str:
    return f"You can bear the blow, and striking back hurts {mention(attacker)}, at {me.health(attacker)}."


def to_fight_back(me: Agent, damage: int) -> str:
    return f"The blow would {_damage_in_words(me, me.seat, damage)}."


def to_lose(me: Agent, card: str) -> str:
    return f"Of your Forage cards, the camp will miss the {me.name(card)} least."


def on_a_bribe(me: Agent, card: str, damage: int, *, paid: bool) -> str:
    name, bite = me.name(card), count(damage, "heart")
    if paid:
        return f"At {me.health(me.seat)}, you can spare the {name} better than {bite}."
    return f"The bite costs {bite}, and your {name} will heal more than that."


def to_bite(me: Agent, victim: int) -> str:
    return f"At {me.health(victim)}, {mention(victim)} can best spare one."


def to_fight(me: Agent, rival: int) -> str:
    if me.hearts(rival) > me.hearts(me.seat):
        return f"You lose a heart to {mention(rival)}, but nobody else is hurt."
    return to_bite(me, rival)


def _damage_in_words(me: Agent, seat: int, damage: int) -> str:
    who, left = me.whom(seat), me.hearts(seat) - damage
    if not damage:
        return f"rob {who}"
    if left <= 0:
        return f"kill {who}"
    return f"leave {who} with {count(left, 'heart')}{', and so mad' if left == MAD_AT else ''}"


# Talk


def to_reply(me: Agent, ground: Ground, caller: int) -> str:
    return _REPLIES[ground].format(caller=mention(caller), health=me.health(me.seat))


_REPLIES: dict[Ground, str] = {
    Ground.WILL_REST: "At {health}, you lose little by a day in camp.",
    Ground.MUST_FORAGE: "Your Madness will not let you rest.",
    Ground.BONES: "One more card would bring a player back, so every forager counts.",
    Ground.STARVING: "Someone is on their last heart, and the camp has no food.",
    Ground.BASKET: "Your Basket makes a trip too good to miss.",
    Ground.FIT: "At {health}, you have enough to spare for a trip of your own.",
    Ground.WORTH_BUILDING: "It should repay its materials before the end.",
    Ground.ALL_HAVE_ONE: "Nobody in camp would gain anything by another.",
    Ground.TOO_LATE: "Too few nights are left for it to repay its materials.",
    Ground.WILL_KEEP: "Nobody needs your food tonight.",
    Ground.FOOD_NEEDED: "Someone is on their last heart, and needs your food tonight.",
    Ground.WILL_FEED: "You have food, and {caller} has room for it.",
    Ground.WILL_SEARCH: "At {health}, you can go and look for food.",
    Ground.WILL_GUARD: "Your gear can protect {caller} tonight.",
    Ground.OTHERS_WORSE: "Someone else is in more danger than {caller}.",
    Ground.LOOKS_FINE: "{caller} is in no danger.",
    Ground.NOTHING_TO_GIVE: "You have nothing that you could give {caller}.",
}

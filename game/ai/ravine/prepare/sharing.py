"""The camp pile, gifts, and requests in both directions."""

from game.ai.policy import Choice
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.prepare.request_limits import may_ask, may_give
from game.ai.ravine.worth import card_worth
from game.core.piles import kinds
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Ask, Decline, Give, Take
from game.rules.ravine.content import Basket, Cover, Flare, Food, Weapon
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.prepare.trading import Request


def take_from_pile(me: Agent) -> Choice | None:
    """Materials stay where they are, since anyone can craft from the pile without asking."""
    for card in kinds(me.view.pile):
        name = me.name(card)
        if isinstance(me.effect(card), Food):
            return me.say(
                Take(card),
                f"I'll take the {name}, for whoever needs it.",
                why="Food on the camp pile feeds nobody until it is picked up.",
            )
        if _would_use(me, me.seat, card):
            return me.say(
                Take(card),
                f"I'll take the {name}: it's no use lying there.",
                f"I can use that {name}.",
                why="Gear works only from a hand, and you can use this.",
            )
    return None


def give_spare_gear(me: Agent) -> Choice | None:
    for card in kinds(me.hand):
        if not _is_spare(me, card):
            continue
        for other in me.view.others(me.seat):
            if _would_use(me, other, card) and may_give(me.view, other) and me.may(Give(card, other)):
                return me.say(
                    Give(card, other),
                    f"This {me.name(card)} is no use to me. Take it, {mention(other)}.",
                    why=f"It does nothing in your hand, and {mention(other)} can use it.",
                )
    return None


def pass_basket(me: Agent) -> Choice | None:
    """A Basket works for a heart a day, which a player on their last cannot pay."""
    baskets = me.holding(me.seat, Basket)
    if not baskets or me.hearts(me.seat) > MAD_AT or not me.forecast.nights_ahead:
        return None
    for other in sorted(me.view.others(me.seat), key=me.hearts, reverse=True):
        gift, name = Give(baskets[0], other), me.name(baskets[0])
        fit = me.hearts(other) > IN_DANGER and _would_use(me, other, gift.card)
        if fit and may_give(me.view, other) and me.may(gift):
            why = f"You have no heart to forage with, and {mention(other)} has {me.hearts(other)}."
            return me.say(gift, f"I'm too weak to forage. Take my {name}, {mention(other)}.", why=why)
    return None


def ask_for_food(me: Agent) -> Choice | None:
    if me.hearts(me.seat) > MAD_AT or not may_ask(me.view):
        return None
    requests = [
        Ask(card, holder)
        for holder in me.view.others(me.seat)
        if me.hearts(holder) > MAD_AT
        for card in me.holding(holder, Food)
        if me.may(Ask(card, holder))
    ]
    if not requests:
        return None
    least = min(requests, key=lambda request: card_worth(me, request.card))
    return me.say(
        least,
        f"I'm on my last heart. May I have the {me.name(least.card)}?",
        why=f"You are on your last heart, and {mention(least.holder)} has food to spare.",
    )


def answer_request(me: Agent) -> Choice:
    request = me.asked(Request)
    card, asker = request.card, request.asker
    name, who = me.name(card), mention(asker)
    if refusal := _keep(me, request):
        return refusal
    if request.offer:
        why = f"The {name} is as much use to the party with {who}, so the trade costs nothing."
        return me.say(
            Agree(), f"Deal: I can spare the {name}.", f"I'm happy with that trade, {who}.", why=why
        )
    if isinstance(me.effect(card), Food) and me.hearts(asker) < me.hearts(me.seat):
        why = f"{who} has {me.health(asker)} to your {me.hearts(me.seat)}, and needs it more."
        return me.say(Agree(), f"Take the {name}, {who}. You need it more.", why=why)
    words = f"It's yours, {who}. I can spare it.", f"Of course. I can do without the {name}."
    return me.say(Agree(), *words, why=f"The {name} is as much use to the party with {who} as with you.")


def _keep(me: Agent, request: Request) -> Choice | None:
    card, asker, offer = request.card, request.asker, request.offer
    name, effect = me.name(card), me.effect(card)
    like_for_like = offer is not None and type(me.effect(offer)) is type(effect)
    if _is_spare(me, card) or (offer and like_for_like and card_worth(me, offer) >= card_worth(me, card)):
        return None
    match effect:
        case Food():
            neediest = me.weakest(me.view.living(asker))
            if me.hearts(neediest) <= IN_DANGER and me.hearts(neediest) < me.hearts(asker):
                who = "I need" if neediest == me.seat else f"{mention(neediest)} needs"
                why = f"Keep it for {me.whom(neediest)}, with only {me.health(neediest)}."
                return me.say(Decline(), f"Sorry, {who} it more, at {me.health(neediest)}.", why=why)
        case Basket() | Weapon() | Flare() if not _would_use(me, asker, card):
            why = f"{mention(asker)} could do nothing with the {name} now."
            return me.say(Decline(), f"I'll keep the {name}: it's no use to you now.", why=why)
        case Basket() if me.hearts(me.seat) >= me.hearts(asker) and not offer:
            why = f"It is your only {name}, and you are as fit to forage as {mention(asker)}."
            return me.say(Decline(), f"Sorry, I need my only {name} for foraging.", why=why)
        case Weapon() | Flare() | Cover() if me.hearts(me.seat) <= IN_DANGER < me.hearts(asker):
            why = f"At {me.health(me.seat)}, you need the {name} more than {mention(asker)} does."
            return me.say(Decline(), f"Sorry, at {me.health(me.seat)} I need the {name}.", why=why)
    return None


def _would_use(me: Agent, seat: int, card: str) -> bool:
    """Whether one more `card` would be gear that `seat` can put to work."""
    match me.effect(card):
        case Basket():
            return not me.holding(seat, Basket)
        case Weapon() | Flare():
            return not me.view.suffers(seat, "no-weapons")
        case Cover():
            return True
    return False


def _is_spare(me: Agent, card: str) -> bool:
    match me.effect(card):
        case Basket():
            return len(me.holding(me.seat, Basket)) > 1
        case Weapon() | Flare():
            return bool(me.view.suffers(me.seat, "no-weapons"))
    return False

"""The camp pile, gifts, and requests in both directions."""

from game.ai.policy import Choice
from game.ai.ravine.manners import may_ask, may_give
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.ai.ravine.worth import card_worth
from game.core.piles import kinds
from game.core.seats import mention
from game.rules.ravine.actions import Agree, Ask, Decline, Give, Take
from game.rules.ravine.content import Basket, Cover, Flare, Food, Weapon
from game.rules.ravine.madness import MAD_AT
from game.rules.ravine.trading import Request


def take_from_pile(me: Survivor) -> Choice | None:
    """Materials stay where they are, since anyone can craft from the pile without asking."""
    for card in kinds(me.view.pile):
        name = me.name(card)
        if isinstance(me.effect(card), Food):
            return me.say(Take(card), f"I'll take the {name}, for whoever needs it.")
        if _would_use(me, me.seat, card):
            return me.say(
                Take(card), f"I'll take the {name}: it's no use lying there.", f"I can use that {name}."
            )
    return None


def give_spare_gear(me: Survivor) -> Choice | None:
    for card in kinds(me.hand):
        if not _is_spare(me, card):
            continue
        for other in me.view.others(me.seat):
            if _would_use(me, other, card) and may_give(me.view, other) and me.may(Give(card, other)):
                return me.say(
                    Give(card, other), f"This {me.name(card)} is no use to me. Take it, {mention(other)}."
                )
    return None


def ask_for_food(me: Survivor) -> Choice | None:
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
    return me.say(least, f"I'm on my last heart. May I have the {me.name(least.card)}?")


def answer_request(me: Survivor) -> Choice:
    request = me.asked(Request)
    card, asker = request.card, request.asker
    name, who = me.name(card), mention(asker)
    if reason := _reason_to_keep(me, request):
        return me.say(Decline(), reason)
    if request.offer:
        return me.say(Agree(), f"Deal: I can spare the {name}.", f"I'm happy with that trade, {who}.")
    if isinstance(me.effect(card), Food) and me.hearts(asker) < me.hearts(me.seat):
        return me.say(Agree(), f"Take the {name}, {who}. You need it more.")
    return me.say(Agree(), f"It's yours, {who}. I can spare it.", f"Of course. I can do without the {name}.")


def _reason_to_keep(me: Survivor, request: Request) -> str | None:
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
                return f"Sorry, {who} it more, at {me.health(neediest)}."
        case Basket() | Weapon() | Flare() if not _would_use(me, asker, card):
            return f"I'll keep the {name}: it's no use to you now."
        case Basket() if me.hearts(me.seat) >= me.hearts(asker) and not offer:
            return f"Sorry, I need my only {name} for foraging."
        case Weapon() | Flare() | Cover() if me.hearts(me.seat) <= IN_DANGER < me.hearts(asker):
            return f"Sorry, at {me.health(me.seat)} I need the {name}."
    return None


def _would_use(me: Survivor, seat: int, card: str) -> bool:
    """Whether one more `card` would be gear that `seat` can put to work."""
    match me.effect(card):
        case Basket():
            return not me.holding(seat, Basket)
        case Weapon() | Flare():
            return not me.view.suffers(seat, "no-weapons")
        case Cover():
            return True
    return False


def _is_spare(me: Survivor, card: str) -> bool:
    match me.effect(card):
        case Basket():
            return len(me.holding(me.seat, Basket)) > 1
        case Weapon() | Flare():
            return bool(me.view.suffers(me.seat, "no-weapons"))
    return False

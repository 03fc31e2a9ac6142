"""The camp pile, gifts, and requests in both directions."""

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.prepare.request_limits import may_ask, may_give
from game.ai.ravine.talk.promises import keeps_food_for, looks_after
from game.ai.ravine.worth import card_worth
from game.core.piles import kinds
from game.rules.ravine.actions import Agree, Ask, Decline, Give, Take
from game.rules.ravine.content import Basket, Cover, Flare, Food, Weapon
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.prepare.trading import Request

FAIR_SHARE = 3
"""A seat with this much food and gear leaves the rest of the camp pile to its teammates."""


def take_from_pile(me: Agent) -> Choice | None:
    """Materials stay where they are, since anyone can craft from the pile without asking."""
    view = me.view
    for card in kinds(view.pile):
        if isinstance(me.effect(card), Food) or _would_use(me, me.seat, card):
            if _has_a_full_share(me):
                return None
            return me.say(Take(card), remarks.on_taking(me, card), reasons.to_take(me, card))
    return None


def give_spare_gear(me: Agent) -> Choice | None:
    for card in kinds(me.hand):
        if not _is_spare(me, card):
            continue
        for other in me.view.others(me.seat):
            if _would_use(me, other, card) and may_give(me.view, other) and me.may(gift := Give(card, other)):
                return me.say(gift, remarks.on_giving_a_spare(me, gift), reasons.to_give_a_spare(other))
    return None


def pass_basket(me: Agent) -> Choice | None:
    """A Basket works for a heart a day, which a player on their last cannot pay."""
    baskets = me.holding(me.seat, Basket)
    if not baskets or me.hearts(me.seat) > MAD_AT or not me.forecast.nights_ahead:
        return None
    for other in sorted(me.view.others(me.seat), key=me.hearts, reverse=True):
        gift = Give(baskets[0], other)
        fit = me.hearts(other) > IN_DANGER and _would_use(me, other, gift.card)
        if fit and may_give(me.view, other) and me.may(gift):
            return me.say(gift, remarks.on_passing_a_basket(me, gift), reasons.to_pass_a_basket(me, other))
    return None


def ask_for_food(me: Agent) -> Choice | None:
    if me.hearts(me.seat) > MAD_AT:
        return None
    requests = [
        Ask(card, holder)
        for holder in me.view.others(me.seat)
        if me.hearts(holder) > MAD_AT and may_ask(me, holder, urgent=True)
        for card in me.holding(holder, Food)
        if me.may(Ask(card, holder))
    ]
    if not requests:
        return None
    least = min(requests, key=lambda request: (request.holder in me.humans, card_worth(me, request.card)))
    return me.say(least, remarks.on_asking_for_food(me, least), reasons.to_ask_for_food(least.holder))


def answer_request(me: Agent) -> Choice:
    request = me.asked(Request)
    if (needier := _needs_it_more(me, request)) is not None:
        return me.say(
            Decline(), remarks.on_keeping(me, request, needier), reasons.to_keep(me, request, needier)
        )
    if isinstance(me.effect(request.card), Basket | Weapon | Flare) and not _is_welcome(me, request):
        return me.say(Decline(), remarks.on_a_useless_gift(me, request), reasons.against_giving(me, request))
    return me.say(Agree(), remarks.on_granting(me, request), reasons.to_grant(me, request))


def _has_a_full_share(me: Agent) -> bool:
    """Whether an AI teammate who has yet to finish can take the rest."""
    view = me.view
    takers = (s for s in view.others(me.seat) if not view.players[s].ready and s not in me.humans)
    busy = len(me.holding(me.seat, Food, Weapon, Flare, Cover, Basket)) >= FAIR_SHARE
    return busy and not me.situation.for_human and any(not view.players[s].afflictions for s in takers)


def _costs_nothing(me: Agent, request: Request) -> bool:
    card, offer = request.card, request.offer
    like_for_like = offer is not None and type(me.effect(offer)) is type(me.effect(card))
    return _is_spare(me, card) or bool(
        offer and like_for_like and card_worth(me, offer) >= card_worth(me, card)
    )


def _is_welcome(me: Agent, request: Request) -> bool:
    return _costs_nothing(me, request) or _would_use(me, request.asker, request.card)


def _needs_it_more(me: Agent, request: Request) -> int | None:
    """The seat for whom the card is better kept, if there is one."""
    asker = request.asker
    if _costs_nothing(me, request) or looks_after(me, asker):
        return None
    match me.effect(request.card):
        case Food():
            neediest = me.weakest(me.view.living(asker))
            if me.hearts(neediest) <= IN_DANGER and me.hearts(neediest) < me.hearts(asker):
                return None if keeps_food_for(me) == asker else neediest
        case Basket() if me.hearts(me.seat) >= me.hearts(asker) and not request.offer:
            return me.seat
        case Weapon() | Flare() | Cover() if me.hearts(me.seat) <= IN_DANGER < me.hearts(asker):
            return me.seat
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

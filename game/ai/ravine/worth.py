"""What crafts and cards are worth to the party, in hearts."""

from collections import Counter

from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.forecast import Odds
from game.rules.ravine.challenges.progress import still_to_make
from game.rules.ravine.content import Basket, Cover, Fire, Flare, Food, Ritual, Shelter, Weapon
from game.rules.ravine.night.shelter import places
from game.rules.ravine.night.threat import net_damage
from game.rules.ravine.prepare.trading import passing_refusal
from game.rules.ravine.state import PublicState

MATERIAL = 0.12
"""A material that no project is waiting for."""
USE = 0.4
"""Each recipe that the camp's only copy of a material could go into."""
NEXT_RITUAL_PIECE = 0.33
"""The chance of finding one more piece of a ritual in time."""
BASKET_CARD = 0.8
"""Each extra Forage card that a Basket brings home."""
WEAPON_BLOW = 2.0
"""The blow that a weapon is kept for."""
GEAR = 2.0
"""A one-use weapon or cover, when weighing a trade."""
LASTING_GEAR = 4.0
A_LIFE = 6.0
GOAL = 3.0
"""Each craft that a scenario's goal still asks for."""
MADNESS = 1.0
"""What drawing Madness costs the party."""
URGENCY = 1.2
"""How much more a heart counts for a player in danger."""
LONG_WAIT = 3.0
"""With this many nights ahead, a saved card is sure to find its use."""


def craft_worth(me: Agent, item: str, owner: int) -> float:
    """What the party gains if `owner` makes `item` today."""
    return _use_worth(me, item, owner) + (GOAL if still_to_make(me.view, item) else 0.0)


def best_worth(me: Agent, item: str) -> float:
    """What the party gains if `item` is made by whoever it suits best."""
    return max(craft_worth(me, item, seat) for seat in me.view.living())


def _use_worth(me: Agent, item: str, owner: int) -> float:
    match me.effect(item):
        case Fire():
            return _fire_worth(me)
        case Shelter(room):
            return _shelter_worth(me, room)
        case Weapon():
            return 0.0 if me.view.suffers(owner, "no-weapons") else _weapon_worth(me)
        case Basket(cards):
            if me.holding(owner, Basket) or not me.level.forages:
                return 0.0
            return cards * BASKET_CARD * max(0.0, me.forecast.nights_ahead - 1)
        case Ritual(heal, revive):
            return _ritual_worth(me, heal, revive)
    return 0.0


def card_worth(me: Agent, card: str) -> float:
    """A rough price, for choosing what to part with."""
    match me.effect(card):
        case Food(hearts):
            return hearts
        case Weapon(reusable=True) | Cover(reusable=True) | Basket():
            return LASTING_GEAR
        case Weapon() | Cover() | Flare():
            return GEAR
    held = camp_cards(me.view)[card]
    if needed := ritual_needs(me, card):
        return ritual_piece_worth(held, needed)
    return USE * sum(card in item.recipe for item in me.view.content.craft.values()) / max(1, held)


def ritual_needs(me: Agent, card: str) -> int:
    """How many copies of `card` a ritual takes, if any does."""
    rituals = (item for item in me.view.content.craft.values() if isinstance(item.effect, Ritual))
    return max((item.recipe.get(card, 0) for item in rituals), default=0)


def ritual_piece_worth(nth: int, needed: int) -> float:
    """The camp's `nth` piece of a ritual. Unlike other materials, each is worth more than the last."""
    return A_LIFE * NEXT_RITUAL_PIECE ** (needed - nth) if nth <= needed else 0.0


def camp_cards(public: PublicState) -> Counter[str]:
    """Every card in a hand or on the camp pile."""
    return Counter(card for holder in (*public.living(), None) for card in public.cards_of(holder))


def lacking(public: PublicState, item: str) -> list[str]:
    """The materials for `item` that are nowhere in camp."""
    return list((Counter(public.content.craft[item].recipe) - camp_cards(public)).elements())


def is_revival(public: PublicState, item: str) -> bool:
    """Whether making `item` would bring a player back."""
    return isinstance(public.content.effects[item], Ritual) and len(public.living()) < len(public.players)


def revival_in_reach(public: PublicState) -> str | None:
    """The ritual that would bring a player back, if the camp lacks just one card for it."""
    rituals = (item for item in public.content.craft if is_revival(public, item))
    return next((item for item in rituals if len(lacking(public, item)) == 1), None)


def food_for(public: PublicState, seat: int) -> list[str]:
    """The cards in camp that could heal `seat` in the next Prepare."""
    givers = (other for other in public.others(seat) if not passing_refusal(public, other, seat))
    cards = (card for holder in (seat, None, *givers) for card in public.cards_of(holder))
    return [card for card in cards if card in public.content.edibles]


def under_cover(public: PublicState) -> int:
    """How many players can count on being out of the weather, night after night."""
    if public.cave:
        return len(public.players)
    gear = (public.content.effects[card] for card in camp_cards(public).elements())
    return places(public) + sum(each.people for each in gear if isinstance(each, Cover) and each.reusable)


def patience(me: Agent) -> float:
    """From 1, while a saved card has time to be useful, down to 0 on the eve of The Rescue."""
    return min(1.0, me.forecast.nights_ahead / LONG_WAIT)


def _fire_worth(me: Agent) -> float:
    view = me.view
    if view.fire or view.fire_banned:
        return 0.0
    saved = sum(
        odds * (net_damage(night, warm=False, dry=False) - net_damage(night, warm=True, dry=False))
        for night, odds in me.forecast.next_night
    )
    warmed = (seat for seat in view.living() if not view.suffers(seat, "no-warmth"))
    return saved * sum(URGENCY if me.hearts(seat) <= IN_DANGER else 1.0 for seat in warmed)


def _shelter_worth(me: Agent, room: int) -> float:
    view, forecast = me.view, me.forecast
    housed = min(room, max(0, len(view.living()) - under_cover(view)))
    later = max(0.0, forecast.nights_ahead - 1)
    # It is of use only until it is wrecked or the Cave is found.
    ending = sum(odds for night, odds in forecast.any_night if night.wrecks or night.cave)
    standing = later / (1 + ending * later / 2)
    return housed * (_weather(forecast.next_night) + standing * _weather(forecast.any_night))


def _weather(nights: Odds) -> float:
    return sum(odds * night.damage for night, odds in nights if night.kind == "weather")


def _weapon_worth(me: Agent) -> float:
    view, forecast = me.view, me.forecast
    living = view.living()
    armed = sum(len(me.holding(seat, Weapon)) for seat in living)
    attack_tonight = _attack(forecast.next_night)
    no_attack_later = (1 - _attack(forecast.any_night)) ** max(0.0, forecast.nights_ahead - 1)
    attacked: float = 1 - (1 - attack_tonight) * no_attack_later
    # One attack can use a weapon for every player; any more must wait for a second attack.
    return WEAPON_BLOW * attacked ** (1 + armed // len(living))


def _attack(nights: Odds) -> float:
    """The chance of an animal that a fire would not keep off."""
    return sum(
        odds for night, odds in nights if night.kind == "animal" and net_damage(night, warm=True, dry=False)
    )


def _ritual_worth(me: Agent, heal: int, revive: int) -> float:
    view = me.view
    living = view.living()
    healed = sum(min(heal, view.missing_hearts(seat)) for seat in living)
    if len(living) < len(view.players):
        return healed + revive + A_LIFE
    # With nobody to bring back, the bones are better kept until the party is in real need.
    needed = me.hearts(me.weakest(living)) <= IN_DANGER and healed >= heal * (len(living) - 1)
    return healed if needed or not me.level.thrift else 0.0

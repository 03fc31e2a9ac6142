"""A quick guess at what the party would make of its stores in Prepare."""

from game.ai.ravine.outlook import Outlook
from game.ai.ravine.survivor import IN_DANGER
from game.rules.ravine.content import Basket, Effect, Fire, Recipe, Ritual, Shelter, Weapon

PAYBACK_NIGHTS = 3.0
"""With fewer nights ahead, a Basket is too late and no food is worth keeping."""
SHELTER_NIGHTS = 2.0
FEWEST_HOUSED = 2
WELL_FED = 5
PRIORITIES = (Ritual, Shelter, Basket, Fire, Weapon)


def spend_evening(outlook: Outlook) -> None:
    materials = outlook.materials
    for kind in PRIORITIES:
        for effect, recipe in outlook.content.recipes_by_effect.get(kind, ()):
            while _affords(materials, recipe) and wants(outlook, effect):
                for card, needed in recipe:
                    materials[card] -= needed
                _make(outlook, effect)
                if not recipe:  # A pack may make something free, which must not be made for ever.
                    break
    _eat(outlook)


def wants(outlook: Outlook, effect: Effect) -> bool:
    nights = outlook.survival.nights_ahead
    if isinstance(effect, Fire):
        return not (outlook.fire or outlook.fire_banned)
    if isinstance(effect, Shelter):
        return nights >= SHELTER_NIGHTS and outlook.exposed() >= FEWEST_HOUSED
    if isinstance(effect, Basket):
        return nights >= PAYBACK_NIGHTS and bool(_without_baskets(outlook))
    return not isinstance(effect, Ritual) or min(outlook.hearts) <= IN_DANGER


def _affords(materials: dict[str, int], recipe: Recipe) -> bool:
    for card, needed in recipe:  # noqa: SIM110 (a generator is slower, and every trial comes here)
        if materials[card] < needed:
            return False
    return True


def _make(outlook: Outlook, effect: Effect) -> None:
    hearts = outlook.hearts
    match effect:
        case Fire():
            outlook.fire = True
        case Weapon():
            outlook.weapons += 1
        case Basket(cards):
            outlook.baskets[max(_without_baskets(outlook), key=hearts.__getitem__)] = cards
        case Shelter(room):
            outlook.places += room
        case Ritual(heal, revive):
            hearts[:] = (
                each and min(each + heal, full) for each, full in zip(hearts, outlook.full, strict=True)
            )
            if 0 in hearts:
                seat = hearts.index(0)
                hearts[seat] = min(revive, outlook.full[seat])


def _without_baskets(outlook: Outlook) -> list[int]:
    return [seat for seat, hearts in enumerate(outlook.hearts) if hearts and not outlook.baskets[seat]]


def _eat(outlook: Outlook) -> None:
    """A heart at a time to the weakest. Wreckage is kept for someone in danger."""
    hearts, last_days = outlook.hearts, outlook.survival.nights_ahead < PAYBACK_NIGHTS
    while outlook.food or outlook.rations:
        least = min(filter(None, hearts))
        weakest = hearts.index(least)
        if least >= outlook.full[weakest] or (least >= WELL_FED and not last_days):
            return
        if outlook.food:
            outlook.food -= 1
        elif least <= IN_DANGER or last_days:
            outlook.rations -= 1
        else:
            return
        hearts[weakest] += 1

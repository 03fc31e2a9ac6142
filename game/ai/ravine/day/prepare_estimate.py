"""Estimates what the party would craft and eat in Prepare."""

from game.ai.ravine.agent import IN_DANGER
from game.ai.ravine.camp_summary import CampSummary
from game.rules.ravine.content import Basket, Effect, Fire, Recipe, Ritual, Shelter, Weapon

PAYBACK_NIGHTS = 3.0
"""With fewer nights ahead, a Basket is too late and no food is worth keeping."""
SHELTER_NIGHTS = 2.0
FEWEST_HOUSED = 2
WELL_FED = 5
PRIORITIES = (Ritual, Shelter, Basket, Fire, Weapon)


def estimate_prepare(summary: CampSummary) -> None:
    materials = summary.materials
    for kind in PRIORITIES:
        for effect, recipe in summary.content.recipes_by_effect.get(kind, ()):
            while _affords(materials, recipe) and wants(summary, effect):
                for card, needed in recipe:
                    materials[card] -= needed
                _make(summary, effect)
                if not recipe:  # A pack may make something free, which must not be made for ever.
                    break
    _eat(summary)


def wants(summary: CampSummary, effect: Effect) -> bool:
    nights = summary.survival.nights_ahead
    if isinstance(effect, Fire):
        return not (summary.fire or summary.fire_banned)
    if isinstance(effect, Shelter):
        return nights >= SHELTER_NIGHTS and summary.exposed() >= FEWEST_HOUSED
    if isinstance(effect, Basket):
        return nights >= PAYBACK_NIGHTS and bool(_without_baskets(summary))
    return not isinstance(effect, Ritual) or min(summary.hearts) <= IN_DANGER


def _affords(materials: dict[str, int], recipe: Recipe) -> bool:
    for card, needed in recipe:  # noqa: SIM110 (a generator is slower, and every trial comes here)
        if materials[card] < needed:
            return False
    return True


def _make(summary: CampSummary, effect: Effect) -> None:
    hearts = summary.hearts
    match effect:
        case Fire():
            summary.fire = True
        case Weapon():
            summary.weapons += 1
        case Basket(cards):
            summary.baskets[max(_without_baskets(summary), key=hearts.__getitem__)] = cards
        case Shelter(room):
            summary.places += room
        case Ritual(heal, revive):
            hearts[:] = (
                each and min(each + heal, full) for each, full in zip(hearts, summary.full, strict=True)
            )
            if 0 in hearts:
                seat = hearts.index(0)
                hearts[seat] = min(revive, summary.full[seat])


def _without_baskets(summary: CampSummary) -> list[int]:
    return [seat for seat, hearts in enumerate(summary.hearts) if hearts and not summary.baskets[seat]]


def _eat(summary: CampSummary) -> None:
    """A heart at a time to the weakest. Wreckage is kept for someone in danger."""
    hearts, last_days = summary.hearts, summary.survival.nights_ahead < PAYBACK_NIGHTS
    while summary.food or summary.rations:
        least = min(filter(None, hearts))
        weakest = hearts.index(least)
        if least >= summary.full[weakest] or (least >= WELL_FED and not last_days):
            return
        if summary.food:
            summary.food -= 1
        elif least <= IN_DANGER or last_days:
            summary.rations -= 1
        else:
            return
        hearts[weakest] += 1

"""What each effect gives, or takes, in an ordinary round."""

from statistics import fmean

from game.ai.outlive.outlook import Outlook
from game.rules.outlive import effects as fx
from game.rules.outlive.resources import CAN, MEAT, SURVIVOR, WATER

# How often a power gets its chance in a round.
USUALLY, OFTEN, SOMETIMES, SELDOM = 0.8, 0.55, 0.35, 0.15
BROKEN_TILE = 0.45
SEARCH_TILE = 0.6
USUAL_WAVE = 2

_KNACKS: dict[type[fx.Effect], float] = {
    fx.Seal: 1.0,
    fx.Scrapping: 1.2,
    fx.Survey: 0.15,
    fx.Guard: 0.5,
    fx.Plunder: 0.1,
    fx.NoToll: 0.6,
    fx.Stride: 0.7,
    fx.Tracker: 0.4,
    fx.Roam: 0.3,
    fx.Milk: 0.3,
    fx.Bomb: 0.2,
    fx.Hardy: 0.4,
    fx.Foresight: 0.1,
    fx.Improvise: 0.5,
    fx.Reassign: 0.4,
}
"""Powers that are not counted in tokens."""
_NUISANCE = 0.3
"""An event that thins the board."""


def perk(outlook: Outlook, effect: fx.Effect | None) -> float:
    """The points that a room, an equipment or a leader brings in each round."""
    if effect is None:
        return 0.0
    return _KNACKS.get(type(effect)) or _by_day(outlook, effect) or _by_night(outlook, effect)


def _by_day(outlook: Outlook, effect: fx.Effect) -> float:
    price, weights = outlook.price, outlook.weights
    match effect:
        case fx.Extra(location, amount) if resource := outlook.content.location[location].resource:
            return SOMETIMES * amount * price[resource]
        case fx.Free(locations, gain, amount):
            ship = any(outlook.content.location[location].slots for location in locations)
            return (USUALLY if ship or len(locations) > 1 else OFTEN) * amount * price[gain]
        case fx.ExtraMeat(meat):
            return USUALLY * meat * price[MEAT]
        case fx.ExtraCans(cans) | fx.Climb(cans):
            return USUALLY * cans * price[CAN]
        case fx.ExtraSearch(tiles):
            return USUALLY * tiles * SEARCH_TILE
        case fx.Cupboards(gains):
            return SOMETIMES * sum(price[resource] * amount for resource, amount in gains.items())
        case fx.Weapon(strength, meat):
            return OFTEN * (strength * weights.action - meat * price[MEAT])
        case fx.Thief(meat):
            return USUALLY * meat * price[MEAT]
        case fx.Menace(pressure) if not outlook.solo:
            return SOMETIMES * pressure * weights.material
        case fx.Armour(pressure):
            return SOMETIMES * pressure * weights.material
    return 0.0


def _by_night(outlook: Outlook, effect: fx.Effect) -> float:
    price, material = outlook.price, outlook.weights.material
    match effect:
        case fx.BuildDiscount(materials):
            return min(USUALLY, outlook.unbuilt / (outlook.nights + 1)) * materials * material
        case fx.FixDiscount(materials, draws):
            return USUALLY * materials * material + draws * BROKEN_TILE
        case fx.EventDiscount(materials, ammunition, supplies):
            return OFTEN * fmean((materials, materials, ammunition, supplies)) * material
        case fx.Tap(water, radiation):
            return water * price[WATER] - radiation * outlook.gauge
        case fx.Filter(blocks):
            return OFTEN * blocks * outlook.gauge
    return output(outlook, effect)


def output(outlook: Outlook, effect: fx.Effect) -> float:
    """What working a room in the rooms step gives. On the last Night only points count."""
    later = bool(outlook.nights)
    match effect:
        case fx.Produce(resource, amount):
            return later * USUALLY * amount * outlook.price[resource]
        case fx.AnyMaterial():
            return later * outlook.weights.material
        case fx.Salvage(draws):
            return later * draws * BROKEN_TILE
        case fx.Cure(steps):
            return steps * outlook.gauge * (1 if outlook.irradiated else later * SOMETIMES)
        case fx.Nursery():
            return outlook.survivor
        case fx.Beacon():
            return outlook.price[SURVIVOR] if later else outlook.survivor
    return 0.0


def prize(outlook: Outlook, event: str) -> float:
    """What an event is worth to its solver: its points, keeping them from rivals, and an end to its harm."""
    card = outlook.content.event[event]
    relief = outlook.weights.relief * outlook.nights * _harm(outlook, card.effect)
    return card.points * (1 + outlook.spite) + relief


def _harm(outlook: Outlook, effect: fx.Effect) -> float:
    """The points that an unsolved event costs the tribe in each round."""
    if outlook.sealed:
        return 0.0
    match effect:
        case fx.Theft(takes):
            return outlook.price[MEAT] if takes == "supply" else outlook.weights.material
        case fx.Hunger(lost) | fx.Plague(lost):
            return lost * outlook.price[MEAT]
        case fx.Fallout(steps):
            return steps * outlook.gauge
        case fx.Blast(factor):
            return OFTEN * (factor - 1) * USUAL_WAVE * outlook.gauge
        case fx.Storm(actions):
            lost = sum(max(0, strength - actions) for strength in outlook.strengths)
            return OFTEN * lost * outlook.weights.action
    return _NUISANCE


def room_merit(outlook: Outlook, card: str) -> float:
    """What keeping this room full adds over the remaining rounds, for each survivor in it."""
    tile = outlook.content.room[card]
    power = outlook.weights.room_power * perk(outlook, tile.effect)
    return (power * outlook.nights - tile.upkeep * outlook.upkeep) / tile.slots

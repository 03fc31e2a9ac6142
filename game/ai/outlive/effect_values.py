"""What each effect gives, or takes, in an ordinary round."""

from statistics import fmean

from game.ai.outlive.point_values import PointValues
from game.rules.outlive import effects as fx
from game.rules.outlive.components.resources import CAN, MEAT, SURVIVOR, WATER
from game.rules.outlive.night.rooms import WORKED

# How often a power gets its chance in a round.
USUALLY, OFTEN, SOMETIMES, SELDOM = 0.8, 0.55, 0.35, 0.15
BROKEN_TILE = 0.65
SEARCH_TILE = 0.6
USUAL_WAVE = 2

_FIXED_VALUES: dict[type[fx.Effect], float] = {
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
_BOARD_EVENT_HARM = 0.3
"""An event that takes from the board."""


def effect_value(values: PointValues, effect: fx.Effect | None) -> float:
    """The points that a room, an equipment or a leader brings in each round."""
    if effect is None:
        return 0.0
    return _FIXED_VALUES.get(type(effect)) or _by_day(values, effect) or _by_night(values, effect)


def works_when_filled(effect: fx.Effect) -> bool:
    """Whether a room's power comes late enough in a Night to follow that Night's recruiting."""
    return isinstance(effect, (*WORKED, fx.FixDiscount, fx.BuildDiscount, fx.Scrapping))


def _by_day(values: PointValues, effect: fx.Effect) -> float:
    price, weights = values.price, values.weights
    match effect:
        case fx.Extra(location, amount) if resource := values.content.location[location].resource:
            return SOMETIMES * amount * price[resource]
        case fx.Free(locations, gain, amount):
            ship = any(values.content.location[location].slots for location in locations)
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
        case fx.Menace(pressure) if not values.solo:
            return SOMETIMES * pressure * weights.material
        case fx.Armour(pressure):
            return SOMETIMES * pressure * weights.material
    return 0.0


def _by_night(values: PointValues, effect: fx.Effect) -> float:
    price, material = values.price, values.weights.material
    match effect:
        case fx.BuildDiscount(materials):
            return USUALLY * materials * material
        case fx.FixDiscount(materials, draws):
            return USUALLY * materials * material + draws * BROKEN_TILE
        case fx.EventDiscount(materials, ammunition, supplies):
            return OFTEN * fmean((materials, materials, ammunition, supplies)) * material
        case fx.Tap(water, radiation):
            return water * price[WATER] - radiation * values.gauge
        case fx.Filter(blocks):
            return OFTEN * blocks * values.gauge
    return output(values, effect)


def output(values: PointValues, effect: fx.Effect) -> float:
    """What working a room gives. On the last Night only points count."""
    later = bool(values.nights)
    match effect:
        case fx.Produce(resource, amount):
            return later * USUALLY * amount * values.price[resource]
        case fx.AnyMaterial():
            return later * values.weights.material
        case fx.Salvage(draws) | fx.FixDiscount(draws=draws):
            return (1 if later else SOMETIMES) * draws * BROKEN_TILE
        case fx.Cure(steps):
            return steps * values.gauge
        case fx.Nursery():
            return values.survivor
        case fx.Beacon():
            return values.price[SURVIVOR] if later else values.survivor
    return 0.0


def event_value(values: PointValues, event: str) -> float:
    """What an event is worth to its solver: its points, keeping them from rivals, and an end to its harm."""
    card = values.content.event[event]
    relief = values.weights.relief * values.nights * _harm(values, card.effect)
    return values.event_points(event) + (card.points + values.goals.horde_event) * values.rival_loss + relief


def _harm(values: PointValues, effect: fx.Effect) -> float:
    """The points that an unsolved event costs the tribe in each round."""
    if values.sealed:
        return 0.0
    match effect:
        case fx.Theft(takes, amount):
            return amount * (values.price[MEAT] if takes == "supply" else values.weights.material)
        case fx.SickPrey(meat):
            return meat * values.price[MEAT]
        case fx.Hunger(lost) | fx.Plague(lost):
            return lost * values.price[MEAT]
        case fx.Fallout(steps):
            return steps * values.gauge
        case fx.Blast(factor):
            return OFTEN * (factor - 1) * USUAL_WAVE * values.gauge
        case fx.Storm(actions):
            lost = sum(max(0, strength - actions) for strength in values.content.setup.heroes)
            return OFTEN * lost * values.weights.action
    return _BOARD_EVENT_HARM


def room_merit(values: PointValues, card: str) -> float:
    """What keeping this room full adds in a round, for each survivor in it."""
    tile = values.content.room[card]
    power = values.weights.room_power * effect_value(values, tile.effect)
    return (power - tile.upkeep * values.weights.supply) / tile.slots

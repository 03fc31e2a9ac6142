"""A few words for what each room and equipment does, short enough to stand on its tile."""

from game.core.words import count
from game.rules.outlive import effects as fx
from game.rules.outlive.content import Content

_FIXED: dict[type[fx.Effect], str] = {
    fx.EventDiscount: "One event costs less",
    fx.AnyMaterial: "+1 material a Night",
    fx.Scrapping: "Scrap for materials",
    fx.Nursery: "+1 survivor here a Night",
    fx.Beacon: "+1 survivor a Night",
    fx.Seal: "Safe from events",
    fx.Cupboards: "Cupboards give goods",
    fx.Survey: "See a search pile",
    fx.Plunder: "Pressure: you pick the loot",
    fx.NoToll: "No toll",
    fx.Stride: "Walk any distance",
    fx.Bomb: "Kill any prey, once",
    fx.Tracker: "Pick your prey",
    fx.Roam: "Hunt from afar",
}
_SHORT_PLACES = {"Military Base": "Base", "Cargo Ship": "Cargo", "Fairground": "Fair"}


def summary(content: Content, card: str) -> str:
    if (effect := content.effects.get(card)) is None:
        return f"A relic: {content.equipment[card].points} SP"
    return _FIXED.get(type(effect)) or _of_room(effect, content) or _of_equipment(effect, content)


def _of_room(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.BuildDiscount(materials):
            return f"A room costs {materials} less"
        case fx.FixDiscount(materials, draws):
            return f"Draw {draws}, fix for {materials} less" if draws else f"A fix costs {materials} less"
        case fx.Produce(resource, amount):
            return f"+{_amount(content, resource, amount)} a Night"
        case fx.Tap(water, radiation):
            return f"{water} water, gauge +{radiation}" if radiation else f"{water} free water a round"
        case fx.Cure(steps):
            return f"Gauge −{steps} a Night"
        case fx.Filter(blocks):
            return f"Blocks {blocks} of the wave"
        case fx.Salvage(draws):
            return f"Draw {draws} equipment"
        case fx.ExtraMeat(meat):
            return f"Hunt: +{meat} meat"
        case fx.ExtraCans(cans, shares):
            return f"+{count(cans, 'can')}, taken slots too" if shares else f"Cargo: +{count(cans, 'can')}"
        case fx.ExtraSearch(tiles):
            return f"Search: +{count(tiles, 'tile')}"
        case fx.Guard(strength):
            return f"Stops a pressure on a {strength}"
    return None


def _of_equipment(effect: fx.Effect, content: Content) -> str:
    match effect:
        case fx.Extra(location, amount):
            resource = content.location[location].resource
            gain = _amount(content, resource, amount) if resource else amount
            return f"{_place(content, (location,))}: +{gain}"
        case fx.Free(locations, gain, amount):
            return f"{_place(content, locations)}: +{_amount(content, gain, amount)}"
        case fx.Climb(strength):
            return f"Cargo: +{strength} strength"
        case fx.Milk(water):
            return f"Seaweed: {water} water"
        case fx.Weapon(strength, meat):
            return f"Hunt: +{strength}, −{meat} meat" if meat else f"Hunt: +{strength} strength"
        case fx.Thief(meat):
            return f"Steal {meat} meat"
        case fx.Menace(pressure):
            return f"Your pressure +{pressure}"
        case fx.Armour(pressure):
            return f"Cancel {pressure} pressure"
    raise ValueError(f"{effect} has no summary")


def _amount(content: Content, token: str, number: int) -> str:
    return content.amount(token, number).replace("microchip", "chip").replace("ammunition", "ammo")


def _place(content: Content, locations: tuple[str, ...]) -> str:
    if set(locations) == set(content.cities):
        return "City"
    return ", ".join(_SHORT_PLACES.get(name, name) for name in map(content.name, locations))

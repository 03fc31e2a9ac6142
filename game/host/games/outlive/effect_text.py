"""Rules text, worded from effects so that it cannot disagree with them."""

from game.core.words import count, listed
from game.rules.outlive import effects as fx
from game.rules.outlive.content import Content
from game.rules.outlive.payments.questions import Group

_GROUP_NAMES: dict[Group, tuple[str, str]] = {
    "supply": ("supply", "supplies"),
    "material": ("material", "materials"),
    "material-or-ammunition": ("material or ammunition", "materials or ammunition"),
    "resource": ("resource", "resources"),
}


def rules_text(effect: fx.Effect, content: Content) -> str:
    for wording in (_of_night_rooms, _of_day_rooms, _of_tools, _of_arms, _of_events, _of_people):
        if text := wording(effect, content):
            return text
    raise ValueError(f"{effect} has no wording")


def group_amount(group: Group, number: int) -> str:
    """Such as "2 materials or ammunition"."""
    return count(number, *_GROUP_NAMES[group])


def _of_night_rooms(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.BuildDiscount(materials):
            return f"Build one room for {count(materials, 'material')} less."
        case fx.FixDiscount(materials, draws):
            fix = f"one equipment for {count(materials, 'material')} less."
            return f"Draw {draws} equipment, then fix {fix}" if draws else f"Fix {fix}"
        case fx.EventDiscount(materials, ammunition, supplies):
            goods = f"{count(materials, 'material')}, {ammunition} ammunition"
            return f"Solve one event for {goods} or {count(supplies, 'supply', 'supplies')} less."
        case fx.Produce(resource, amount):
            return f"Gain {content.amount(resource, amount)} each Night."
        case fx.AnyMaterial():
            return "Gain a material of your choice each Night."
        case fx.Tap(water, radiation):
            price = f", for +{radiation} on your gauge" if radiation else ""
            return f"Gives {water} water to spend each round{price}."
        case fx.Scrapping():
            return "Each Night, scrap an equipment for its materials."
        case fx.Cure(steps):
            return f"Lower your gauge by {steps} each Night."
        case fx.Filter(blocks):
            return f"Blocks {blocks} of each wave."
        case fx.Nursery(most):
            return f"Gains a survivor each Night, up to {most}."
        case fx.Beacon():
            return "A survivor joins your airlock each Night."
        case fx.Salvage(draws):
            return f"Draw {draws} broken equipment each Night."
    return None


def _of_day_rooms(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.ExtraMeat(meat):
            return f"One hunt a round gives {meat} more meat."
        case fx.ExtraCans(cans, shares):
            return f"Cargo Ship: {count(cans, 'more can')}{', even from a taken slot' if shares else ''}."
        case fx.Seal():
            return "Events spare your shelter and your heroes."
        case fx.ExtraSearch(tiles):
            return f"Your first search in each city draws {count(tiles, 'more tile')}."
        case fx.Cupboards(gains):
            found = listed(content.amount(resource, number) for resource, number in gains.items())
            return f"Once a city, an empty cupboard gives {found}."
        case fx.Survey():
            return "Look through one search pile each Day."
        case fx.Guard(strength):
            return f"Cancel one pressure a round on a hero of strength {strength}."
        case fx.Plunder():
            return "Once a round, choose what your pressure takes."
    return None


def _of_tools(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.Extra(location, amount):
            return f"{content.name(location)}: gathering takes {amount} more from the stock."
        case fx.Free(locations, gain, amount):
            places = " or ".join(map(content.name, locations))
            return f"{places}: gain {content.amount(gain, amount)} on arrival."
        case fx.NoToll():
            return "Pay no toll at the Dam."
        case fx.Climb(strength):
            return f"A hero counts as {strength} stronger for its Cargo slot."
        case fx.Stride():
            return "One hero a round walks any distance."
        case fx.Milk(water):
            return f"Once a round, seaweed or pills may become {water} water instead."
    return None


def _of_arms(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.Weapon(strength, meat):
            return f"+{strength} strength for one hunt a round{f', for {meat} meat less' if meat else ''}."
        case fx.Bomb(meat):
            return f"Discard it to kill the prey where your hero stands, for {meat} meat less."
        case fx.Tracker():
            return "Once a round, look through a prey pile and hunt any tile in it."
        case fx.Roam():
            return "Once a round, hunt any top prey from a location that has none."
        case fx.Thief(meat):
            return f"Steal {meat} meat from the first rival to hunt each round."
        case fx.Menace(pressure):
            return f"Add {pressure} to one pressure that you apply each round."
        case fx.Armour(pressure):
            return f"Take {pressure} off one pressure that you suffer each round."
    return None


def _of_events(effect: fx.Effect, content: Content) -> str | None:
    match effect:
        case fx.Shortage(location, amount):
            resource = content.location[location].resource
            loss = content.amount(resource, amount) if resource and amount else "half its stock"
            return f"The {content.name(location)} loses {loss}."
        case fx.Looting():
            return "Each search pile loses half its tiles."
        case fx.Scarcity(amount):
            return f"Each stock of wood, metal or microchips loses {amount}."
        case fx.Theft(takes, amount, or_survivor):
            otherwise = ", or else a survivor" if or_survivor else ""
            return f"Each shelter gives up {group_amount(takes, amount)}{otherwise}."
        case fx.SickPrey(meat):
            return f"Each hunt gives {meat} meat less."
        case fx.Fierce(strength):
            return f"Prey are {strength} stronger."
        case fx.Storm(actions):
            return f"Heroes have at most {count(actions, 'action')}."
        case fx.Fallout(steps):
            return f"Each gauge rises by {steps}."
        case fx.Hunger(supplies):
            return f"Each shelter eats {count(supplies, 'more supply', 'more supplies')}."
        case fx.Plague(survivors):
            return f"Each shelter loses {count(survivors, 'survivor')}."
        case fx.Blast(factor):
            return f"The wave is {factor} times as strong."
    return None


def _of_people(effect: fx.Effect, content: Content) -> str | None:
    """Leaders, and what a search turns up."""
    match effect:
        case fx.Hardy(divisor):
            return f"Your gauge is divided by {divisor} before it is scored."
        case fx.Foresight():
            return "You see the events to come."
        case fx.Improvise():
            return "Once a round, any material stands in for one that a fix or an event lacks."
        case fx.Reassign(survivors):
            return f"At nightfall, move up to {survivors} survivors from one room to another."
        case fx.Loot(resource):
            return f"Gain {content.amount(resource, 1)}."
        case fx.Pills():
            return "Lower your gauge by 1."
        case fx.Cupboard():
            return "Somebody got here first."
        case fx.Raider():
            return "Give up one resource."
        case fx.Refugee():
            return "A survivor joins you."
        case fx.Merchant():
            return "You may trade one material for another."
    return None

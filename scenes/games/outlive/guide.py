"""Outlive in the reference."""

from collections.abc import Iterable, Iterator, Mapping

from game.core.card_text import BROWN, GREEN, INDIGO, PURPLE, TEAL, CardText
from game.core.words import count, listed
from game.host.games.outlive.art import RADIATION
from game.host.games.outlive.card_text import location_text, twist_cards, wording
from game.rules.outlive.challenges.wording import briefing
from game.rules.outlive.components.resources import MATERIALS, SUPPLIES
from game.rules.outlive.content import Card, Content, HordeEntry, Location, RoomTile, SearchTile
from game.rules.outlive.view import View
from scenes.reference.guide import Entry, Guide, Passage

_TOKENS = {
    **dict.fromkeys(SUPPLIES, ("Supply", "Feeds and recruits survivors.")),
    **dict.fromkeys(MATERIALS, ("Material", "Builds rooms and fixes equipment.")),
    "ammunition": ("Resource", "Each adds 1 to a hunt, or cancels 1 point of pressure."),
    "survivor": ("Token", "Works a room or guards the airlock, eats, and scores."),
    "seaweed": ("Token", "Lowers your radioactivity gauge by 1."),
}
_GOALS = {
    "stock": "gathers from the stock",
    "hunt": "hunts",
    "cargo": "takes a Cargo slot",
    "equipment": "takes equipment",
    "search": "searches",
}
_PHASES = {"draft": "setup", "over": "score"}
_STEPS = {
    "events": "events",
    "feed": "night",
    "radiation": "night",
    **dict.fromkeys(("recruit", "rooms", "fix", "upkeep"), "building"),
}


def _entries(content: Content) -> Iterator[Entry]:
    for key, location in content.location.items():
        rules = location_text(location, content)
        text = CardText(location.name, "Location", rules, location.flavour, location.art, GREEN)
        yield Entry(f"location.{key}", "Locations", text, location.source, None, _stocking(location, content))
    decks: dict[str, tuple[str, Mapping[str, Card]]] = {
        "leader": ("Leaders", content.leader),
        "room": ("Rooms", content.room),
        "equipment": ("Equipment", content.equipment),
        "event": ("Events", content.event),
        "prey": ("Prey", content.prey),
        "search": ("Search tiles", content.search),
        "horde.card": ("Horde cards", content.horde.card),
    }
    for table, (group, cards) in decks.items():
        for key, card in cards.items():
            yield Entry(
                f"{table}.{key}", group, wording(key, card, content), card.source, card.copies, _use(card)
            )
    for key, entry in content.horde.entry.items():
        yield Entry(f"horde.entry.{key}", "Objectives", _objective(entry, content), entry.source)
    for key, token in content.resource.items():
        text = CardText(token.name, *_TOKENS.get(key, ("Token", "")), token.flavour, token.art, BROWN)
        yield Entry(f"resource.{key}", "Tokens", text, token.source)
    yield from _numbers(content)
    yield from _challenges(content)


def _challenges(content: Content) -> Iterator[Entry]:
    for (key, twist), text in zip(content.twist.items(), twist_cards(content), strict=True):
        yield Entry(f"twist.{key}", "Twists", text, twist.source)
    for key, scenario in content.scenario.items():
        brief = briefing(scenario, content)
        text = CardText(brief.name, "Scenario", " ".join(brief.goals), "", brief.art, INDIGO)
        passages = Passage("Story", (brief.story,)), Passage("Changes", brief.changes or ("None.",))
        yield Entry(f"scenario.{key}", "Scenarios", text, scenario.source, None, passages)


def _row(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _by_tribes(numbers: tuple[int, int, int]) -> str:
    return "{}, {} or {}, for two, three or four tribes".format(*numbers)


def _stocking(location: Location, content: Content) -> tuple[Passage, ...]:
    lines = (
        [f"{content.resource[location.resource].plural}: {_by_tribes(location.stock)}."]
        if location.resource
        else []
    )
    for slot in location.slots:
        reward = f"{content.amount('can', slot.cans)} and {count(slot.survivors, 'survivor')}"
        lines.append(f"A slot for strength {slot.strength}: {reward}.")
    if location.city:
        lines.append(f"Equipment on show: {content.setup.display}.")
        lines.append(f"Search tiles: {_by_tribes(content.setup.search_pile)}.")
    return (Passage("At each Dawn", tuple(lines)),) if lines else ()


def _use(card: Card) -> tuple[Passage, ...]:
    lines = (
        [f"Only with the Kickstarter extra “{card.expansion.replace('-', ' ')}”."] if card.expansion else []
    )
    if isinstance(card, RoomTile) and card.standard:
        lines.append("A standard room: every shelter has its own copies.")
    if not card.copies:
        lines.append("It is not in the deck, unless a scenario names it.")
    if isinstance(card, SearchTile):
        lines.append("Each city has its own copies.")
    return (Passage("In play", tuple(lines)),) if lines else ()


def _objective(entry: HordeEntry, content: Content) -> CardText:
    places = listed(map(content.name, entry.locations))
    second = f", and then {_GOALS[entry.secondary]}" if entry.secondary else ""
    where = f"It picks among {places}." if len(entry.locations) > 1 else ""
    rules = f"The Horde {_GOALS[entry.main]}{second}. {where}".strip()
    return CardText(entry.name, "Horde objective", rules, entry.flavour, entry.art, PURPLE)


def _numbers(content: Content) -> Iterator[Entry]:
    """The tables of the content that are on no card."""
    setup, shelter, hardship, horde = content.setup, content.shelter, content.hardship, content.horde
    sheets = {
        ("setup", "Set-up", "How a tribe begins.", "outlive/cover"): (
            f"Heroes: {_row(setup.heroes)}. Each walks up to {count(setup.reach, 'step')}.",
            f"Survivors: {setup.survivors}.",
            f"Leaders drawn: {setup.leaders_drawn}. Rooms: {setup.rooms_kept} kept of {setup.rooms_drawn}.",
        ),
        ("shelter", "Shelter", "What it holds, costs and scores.", "outlive/board/bunker-door"): (
            f"The airlock holds {shelter.airlock}. The gauge has {count(shelter.gauge, 'step')}, "
            f"and {shelter.gauge_bonus} below 0.",
            f"A room costs {count(shelter.room_cost, 'material')}. Water kept: {shelter.water_kept}.",
            f"SP for each survivor: {shelter.survivor_points}. For each pair: {shelter.pair_points}.",
            f"SP for full rooms, from none upward: {_row(shelter.room_points)}.",
        ),
        ("hardship", "Hardship", "The waves, the thirst and the prey.", RADIATION): (
            f"The wave, round by round: {_row(hardship.waves)}.",
            f"Water for the airlock, from empty upward: {_row(hardship.airlock_water)}.",
            f"Prey in each pile: {_by_tribes(hardship.prey_pile)}.",
        ),
        ("horde", "The Horde", "The solo game's rival.", "outlive/hero/horde-portrait"): (
            *(f"{level.capitalize()} heroes: {_row(heroes)}." for level, heroes in horde.heroes.items()),
            f"It starts with {_horde_outfit(content)}.",
            f"SP for each survivor: {horde.survivor_points}.",
        ),
    }
    for (key, title, rules, art), lines in sheets.items():
        text = CardText(title, "Numbers", rules, "", art, TEAL)
        yield Entry(key, "Numbers", text, getattr(content, key).source, None, (Passage("Values", lines),))


def _horde_outfit(content: Content) -> str:
    horde = content.horde
    stores = (content.amount(*each) for each in horde.resources.items())
    return listed((count(horde.survivors, "survivor"), *stores, f"{horde.equipment} broken equipment"))


def _facts(content: Content) -> dict[str, object]:
    slots = [slot for location in content.location.values() for slot in location.slots]
    return {
        **{table: getattr(content, table) for table in ("setup", "shelter", "hardship", "horde")},
        "rounds": len(content.hardship.waves),
        "standard_rooms": [room.name for room in content.room.values() if room.standard and room.copies],
        "grounds": [content.name(key) for key in content.grounds],
        "cities": [content.name(key) for key in content.cities],
        "search_pile": _by_tribes(content.setup.search_pile),
        "slots": [slot.strength for slot in slots],
        "slot_cans": [slot.cans for slot in slots],
        "airlock_water": content.hardship.airlock_water[1:],
        "room_points": content.shelter.room_points[1:],
        "horde_outfit": _horde_outfit(content),
        "horde_cards": sum(card.copies for card in content.horde.card.values()),
    }


def _chapter(view: View) -> str:
    if view.phase == "night":
        return _STEPS[view.step or "events"]
    if view.phase == "day" and view.horde is not None and view.turn == view.horde:
        return "horde"
    if view.phase == "day" and view.outing:
        return "actions"
    return _PHASES.get(view.phase, view.phase)


GUIDE = Guide(_entries, _facts, _chapter)

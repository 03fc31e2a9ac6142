"""What Outlive asks of its board, cards and numbers."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import islice

from game.core.content import load_content
from game.core.letters import length
from game.core.playability import ContentProblem, Playability, over_limit, shared_keys, unknown_keys
from game.core.words import listed
from game.rules.outlive import effects as fx
from game.rules.outlive.challenges.changes import YourHeroes
from game.rules.outlive.challenges.in_force import changed, played_content
from game.rules.outlive.challenges.references import known_keys, missing, repeated
from game.rules.outlive.components.decks import unpack
from game.rules.outlive.components.resources import RESOURCES, SURVIVOR
from game.rules.outlive.content import Content, HordeEntry, Location, Scenario, Twist
from game.rules.outlive.options import DIFFICULTIES, MOST_TWISTS, Options

_TOKENS = (*RESOURCES, SURVIVOR, "seaweed")
_DECKS = ("prey", "search", "room", "equipment", "leader", "event")
_MOST_KINDS, _MOST_CARDS = 80, 160
_MOST_LOCATIONS, _MOST_BERTHS, _MOST_HEROES, _MOST_ROUNDS = 8, 4, 5, 8
_MOST_STOCK, _MOST_STOCK_BESIDE_A_PILE = 18, 14
_MOST_ON_SHOW, _MOST_LEADERS, _MOST_ROOMS_DRAWN, _MOST_ROOMS, _MOST_SLOTS = 4, 2, 7, 9, 6
_MOST_COST, _MOST_NAMED, _MOST_ENTRIES = 8, 3, 8
_LONGEST_PLACE_NAME = 16
_MOST_SCENARIOS = 48
_MOST_GIVEN = 12
"""Of anything that is handed out a piece at a time."""


def challenge_refusal(content: Content, options: Options) -> str | None:
    """Why the chosen scenario and twists cannot be played with content that a pack has changed."""
    if options.escalation > len(content.twist):
        return f"escalation={options.escalation} takes that many twists, and there are {len(content.twist)}"
    entries: list[Twist | Scenario] = [*islice(content.twist.values(), options.escalation)]
    entries += [content.scenario[options.scenario]] if options.scenario else []
    for entry in entries:
        for reference in missing(entry, content):
            return f"{entry.name} needs the {reference.what} {reference.key!r}, which a pack has taken out"
    if entries and (problem := next(_changed_numbers(content, entries), None)):
        return f"{listed(entry.name for entry in entries)} cannot be played: {problem.cause}"
    return None


def shortage(content: Content, options: Options, seats: int) -> str | None:
    content = played_content(content, options)
    decks, setup = unpack(content, options, seats), content.setup
    for cards, needed, what, purpose in (
        (decks.leaders, seats * setup.leaders_drawn, "leaders", "the draft"),
        (decks.advanced_rooms, seats * setup.rooms_drawn, "rooms", "the draft"),
        (decks.events, len(content.hardship.waves), "events", "one a round"),
        (decks.horde, seats == 1, "Horde cards", "a solo game"),
        (decks.equipment, 1, "equipment tiles", "the cities"),
        (decks.prey, bool(content.grounds), "prey tiles", "hunting"),
        (decks.search, bool(content.cities), "search tiles", "the cities"),
        (decks.standard_rooms + decks.advanced_rooms[: setup.rooms_kept], 1, "rooms", "a shelter"),
    ):
        if len(cards) < needed:
            return f"too few {what} for {purpose}: it takes {needed:d}, and the box has {len(cards)}"
    return None


def _faults(content: Content) -> Iterator[ContentProblem]:
    decks = {name: getattr(content, name) for name in _DECKS} | {"horde.card": content.horde.card}
    yield from shared_keys(decks | {"location": content.location})
    yield from shared_keys({"resource": content.resource, "location": content.location})
    for name, cards in decks.items():
        yield from over_limit(name, len(cards), _MOST_KINDS, "kinds of card")
        yield from over_limit(name, sum(card.copies for card in cards.values()), _MOST_CARDS, "cards")
        if name != "search":  # A search tile is named for the token that it gives.
            yield from shared_keys({"resource": content.resource, name: cards})
        for key, card in cards.items():
            yield from _effect(f"{name}.{key}.effect", getattr(card, "effect", None), content)
            yield from _cost(f"{name}.{key}.cost", getattr(card, "cost", None))
    yield from (
        ContentProblem("resource", f"the rules need {key!r}")
        for key in _TOKENS
        if key not in content.resource
    )
    for key in content.resource:
        yield from unknown_keys(f"resource.{key}", [key], _TOKENS, "token")
    for check in (_numbers, _ring, _leaders, _horde, _challenges):
        yield from check(content)


def _numbers(content: Content) -> Iterator[ContentProblem]:
    setup, rooms = content.setup, content.room
    standard = sum(room.copies for room in rooms.values() if room.standard)
    yield from over_limit("setup.heroes", len(setup.heroes), _MOST_HEROES, "heroes")
    yield from over_limit("setup.leaders_drawn", setup.leaders_drawn, _MOST_LEADERS, "leaders in the draft")
    yield from over_limit("setup.rooms_drawn", setup.rooms_drawn, _MOST_ROOMS_DRAWN, "rooms in the draft")
    yield from over_limit("setup.rooms_kept", setup.rooms_kept + standard, _MOST_ROOMS, "rooms in a shelter")
    yield from over_limit("setup.display", setup.display, _MOST_ON_SHOW, "equipment tiles on show")
    yield from over_limit("setup.survivors", setup.survivors, content.shelter.airlock, "in the airlock")
    yield from over_limit("hardship.waves", len(content.hardship.waves), _MOST_ROUNDS, "rounds")
    if setup.rooms_kept > setup.rooms_drawn:
        yield ContentProblem(
            "setup.rooms_kept", f"only {setup.rooms_drawn} rooms are drawn, so no more can be kept"
        )
    for key, room in rooms.items():
        yield from over_limit(f"room.{key}.slots", room.slots, _MOST_SLOTS, "survivors in a room")
        yield from over_limit(f"room.{key}.upkeep", room.upkeep, _MOST_SLOTS, "supplies of upkeep")


def _ring(content: Content) -> Iterator[ContentProblem]:
    places = len(content.location)
    yield from over_limit("location", places, _MOST_LOCATIONS, "locations")
    if places <= max(map(len, (content.setup.heroes, *content.horde.heroes.values()))):
        yield ContentProblem("location", f"{places} locations leave a tribe's heroes nowhere to move")
    for key, location in content.location.items():
        yield from _location(f"location.{key}", location)


def _location(where: str, location: Location) -> Iterator[ContentProblem]:
    yield from over_limit(f"{where}.name", length(location.name), _LONGEST_PLACE_NAME, "characters")
    piles = location.hunting + location.city + location.seaweed
    yield from over_limit(where, piles, 1, "of hunting, city and seaweed")
    yield from over_limit(
        where,
        bool(location.resource) + location.city + bool(location.slots),
        1,
        "of resource, city and slots",
    )
    most = _MOST_STOCK_BESIDE_A_PILE if piles else _MOST_STOCK
    yield from over_limit(f"{where}.stock", max(location.stock), most, "tokens")
    yield from over_limit(f"{where}.slots", len(location.slots), _MOST_BERTHS - bool(piles), "slots")
    if any(location.stock) and not location.resource:
        yield ContentProblem(f"{where}.stock", "a stock needs a resource")
    for slot in location.slots:
        yield from over_limit(
            f"{where}.slots", max(slot.cans, slot.survivors), _MOST_GIVEN, "tokens in a slot"
        )


def _effect(where: str, effect: fx.Effect | None, content: Content) -> Iterator[ContentProblem]:
    match effect:
        case fx.Extra(location) | fx.Shortage(location):
            stocked = [key for key, place in content.location.items() if place.resource]
            yield from unknown_keys(f"{where}.location", [location], stocked, "location with a stock")
        case fx.Free(locations):
            yield from _places(f"{where}.locations", locations, content)
        case fx.Cupboards(gains):
            yield from over_limit(f"{where}.gains", len(gains), _MOST_NAMED, "resources on a card")
        case fx.FixDiscount(_, draws):
            yield from over_limit(f"{where}.draws", draws, _MOST_GIVEN, "draws")


def _cost(where: str, cost: dict[str, int] | None) -> Iterator[ContentProblem]:
    if cost is not None:
        yield from over_limit(where, len(cost), _MOST_NAMED, "resources in a cost")
        yield from over_limit(where, sum(cost.values()), _MOST_COST, "tokens in a cost")


def _places(where: str, locations: tuple[str, ...], content: Content) -> Iterator[ContentProblem]:
    yield from unknown_keys(where, locations, content.location, "location")
    yield from over_limit(where, len(locations), _MOST_NAMED, "locations on a card")
    if not locations:
        yield ContentProblem(where, "it needs a location")


def _leaders(content: Content) -> Iterator[ContentProblem]:
    heroes = len(content.setup.heroes)
    for key, leader in content.leader.items():
        where = f"leader.{key}"
        yield from unknown_keys(f"{where}.starts", leader.starts, content.location, "location")
        yield from unknown_keys(f"{where}.searches", leader.searches, content.cities, "city")
        yield from over_limit(f"{where}.spare_searches", leader.spare_searches, _MOST_NAMED, "spare tiles")
        yield from unknown_keys(f"{where}.equipment", [leader.equipment], content.equipment, "equipment")
        yield from over_limit(
            where, len(leader.resources) + len(leader.searches), _MOST_NAMED, "resources and searches"
        )
        yield from over_limit(f"{where}.survivors", leader.survivors, _MOST_GIVEN, "survivors")
        if not len(leader.starts) == len(set(leader.starts)) == heroes:
            yield ContentProblem(
                f"{where}.starts", f"it needs a different location for each of the {heroes} heroes"
            )


def _horde(content: Content) -> Iterator[ContentProblem]:
    horde = content.horde
    for level in DIFFICULTIES:
        if level not in horde.heroes:
            yield ContentProblem("horde.heroes", f"it needs all three difficulties, and lacks {level}")
        yield from over_limit(
            f"horde.heroes.{level}", len(horde.heroes.get(level, ())), _MOST_HEROES, "heroes"
        )
    yield from over_limit("horde.equipment", horde.equipment, _MOST_GIVEN, "equipment tiles")
    for key, entry in horde.entry.items():
        yield from _entry(f"horde.entry.{key}", entry, content)
    for key, card in horde.card.items():
        where = f"horde.card.{key}.entries"
        yield from unknown_keys(where, card.entries, horde.entry, "Horde entry")
        yield from over_limit(where, len(card.entries), _MOST_ENTRIES, "entries on a card")
        if not card.entries or len(set(card.entries)) < len(card.entries):
            yield ContentProblem(where, "a Horde card needs at least one entry, and none twice")


def _entry(where: str, entry: HordeEntry, content: Content) -> Iterator[ContentProblem]:
    yield from _places(f"{where}.locations", entry.locations, content)
    for key in filter(content.location.__contains__, entry.locations):
        place = content.location[key]
        offers = {"stock": place.resource, "hunt": place.hunting, "cargo": place.slots}
        for objective in filter(None, (entry.main, entry.secondary)):
            if not offers.get(objective, place.city):
                yield ContentProblem(where, f"its objective {objective!r} cannot be met at {key!r}")


@cache
def _shipped() -> Content:
    return load_content("outlive", Content)


def _challenges(content: Content) -> Iterator[ContentProblem]:
    """A pack is not refused for spoiling a twist or a scenario that ships. Set-up refuses that one."""
    yield from over_limit("twist", len(content.twist), MOST_TWISTS, "twists")
    yield from over_limit("scenario", len(content.scenario), _MOST_SCENARIOS, "scenarios")
    for table in ("twist", "scenario"):
        for key, entry in getattr(content, table).items():
            where, lacking = f"{table}.{key}", [*missing(entry, content)]
            for field, name, what in lacking:
                if name not in known_keys(_shipped(), what):
                    yield from unknown_keys(f"{where}.{field}", [name], known_keys(content, what), what)
            for field, name, _ in repeated(entry):
                yield ContentProblem(f"{where}.{field}", f"it names {name!r} twice")
            if not lacking and key not in getattr(_shipped(), table):
                yield from (ContentProblem(where, each.cause) for each in _changed_numbers(content, [entry]))


def _changed_numbers(content: Content, entries: Sequence[Twist | Scenario]) -> Iterator[ContentProblem]:
    """The limits that the content breaks once these entries have changed it."""
    changes = [change for entry in entries for change in entry.changes]
    played = reduce(changed, changes, content)
    for change in changes:
        if isinstance(change, YourHeroes):
            yield from over_limit("setup.heroes", len(change.strengths), len(content.setup.heroes), "heroes")
    for check in (_numbers, _ring, _horde):
        yield from check(played)


PLAYABILITY = Playability(
    _faults,
    longest={"name": 22, "plural": 22, "title": 18, "flavour": 70, "story": 280},
    variants=[{"expansions": ("all",)}],
)

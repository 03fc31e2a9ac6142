"""The cards and locations that twists and scenarios name, and whether the content has them."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.rules.outlive.challenges import changes as c
from game.rules.outlive.challenges.goals import Claim
from game.rules.outlive.content import Content, Scenario, Twist


class Reference(NamedTuple):
    field: str
    """Such as `changes.2`."""
    key: str
    what: str
    """The kind of thing that it must be, as `known_keys` takes it."""


def references(entry: Twist | Scenario) -> Iterator[Reference]:
    for number, change in enumerate(entry.changes, 1):
        keys, what = _named(change)
        yield from (Reference(f"changes.{number}", key, what) for key in keys)
    for number, goal in enumerate(entry.goals if isinstance(entry, Scenario) else (), 1):
        if isinstance(goal, Claim):
            yield Reference(f"goals.{number}", goal.card, "event, prey, equipment or room")


def _named(change: c.Change) -> tuple[tuple[str, ...], str]:
    match change:
        case c.YourLeader(leader):
            return (leader,), "leader"
        case c.YourRooms(rooms):
            return rooms, "advanced room"
        case c.EventOrder(events):
            return events, "event"
        case c.YouStart(fixed=items) | c.HordeStarts(fixed=items):
            return items, "equipment"
        case c.Stock(location):
            return (location,), "location with a stock"
    return (), ""


def known_keys(content: Content, what: str) -> Collection[str]:
    tables: dict[str, Collection[str]] = {
        "leader": content.leader,
        "advanced room": [key for key, room in content.room.items() if not room.standard],
        "event": content.event,
        "equipment": content.equipment,
        "location with a stock": [key for key, place in content.location.items() if place.resource],
    }
    return tables.get(what, [*content.event, *content.prey, *content.equipment, *content.room])


def missing(entry: Twist | Scenario, content: Content) -> Iterator[Reference]:
    return (each for each in references(entry) if each.key not in known_keys(content, each.what))


def repeated(entry: Twist | Scenario) -> Iterator[Reference]:
    """The cards that one change names more than once."""
    return (each for each, times in Counter(references(entry)).items() if times > 1)

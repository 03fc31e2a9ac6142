"""The Horde's reasons in words, for its card and the log."""

from collections.abc import Iterator, Sequence

from game.core.words import listed
from game.rules.outlive.content import Content, HordeEntry
from game.rules.outlive.horde.facts import HeroCriterion, Motive, Obstacle, ObstacleKind, PlaceCriterion

_OBSTACLES: dict[ObstacleKind, str] = {
    "occupied": "already occupied by the Horde",
    "occupant-must-move": "the Horde’s hero there may not stay",
    "too-far": "too far",
    "no-stock": "no {stock} left",
    "no-prey": "no prey left",
    "prey-too-strong": "the {prey} ({number}) is too strong",
    "no-slot": "no free slot for a hero in reach",
    "too-much-broken": "the Horde already has {number} broken equipment",
    "no-new-equipment": "no new equipment on show",
    "no-search-tiles": "no search tiles left",
}
_TASKS = {
    "stock": "collect {stock}",
    "hunt": "hunt",
    "cargo": "take a slot",
    "equipment": "take equipment",
    "search": "search",
}
_TIE_BREAKS: dict[HeroCriterion, str] = {
    "symbol": "this one reaches a symbol that the Horde has",
    "prey": "this one reaches the strongest prey",
    "player": "you picked this one",
}
_MERITS: dict[PlaceCriterion, tuple[str, str]] = {
    "symbol": ("shows a symbol that the Horde has",) * 2,
    "prey": ("has the strongest prey that it can kill",) * 2,
    "on-foot": ("needs no hunt from afar",) * 2,
    "distance": ("is the nearest place where it can", "is the nearest of those"),
    "clockwise": ("is as near as the other, and clockwise", "is clockwise in the tie"),
    "ring-order": ("comes first clockwise from {first}", "comes first of those clockwise from {first}"),
    "card-order": ("comes first on the card, in a tie", "comes first of those on the card"),
}
"""Each as the first criterion that counted, and as a later one."""


def obstacles_text(content: Content, entry: HordeEntry, obstacles: Sequence[Obstacle]) -> str:
    """Places that failed for the same reason are named together. An entry's only place is not named."""
    reasons: dict[str, list[str]] = {}
    for each in obstacles:
        prey = each.prey and content.name(each.prey)
        words = _OBSTACLES[each.kind].format(
            stock=_stock(content, each.location), prey=prey, number=each.number
        )
        reasons.setdefault(content.name(each.location), []).append(words)
    places: dict[str, list[str]] = {}
    for place, its_reasons in reasons.items():
        places.setdefault(listed(its_reasons), []).append(place)
    return " ".join(
        f"{why}." if names == [entry.name] else f"{listed(names)}: {why}." for why, names in places.items()
    )


def motive_text(content: Content, entry: HordeEntry, motive: Motive) -> str:
    return " ".join(each[0].upper() + each[1:] for each in _sentences(content, entry, motive))


def _sentences(content: Content, entry: HordeEntry, motive: Motive) -> Iterator[str]:
    if motive.obstacles:
        yield obstacles_text(content, entry, motive.obstacles)
    yield _hero(content, motive)
    if len(entry.locations) > 1:
        yield f"{content.name(motive.site)} {_place(content, motive)}."
    if motive.aids:
        yield f"It needs {listed(map(content.name, motive.aids))}."


def _hero(content: Content, motive: Motive) -> str:
    task = _TASKS[motive.objective].format(stock=_stock(content, motive.site))
    if ties := [_TIE_BREAKS[each] for each in motive.hero_by if each in _TIE_BREAKS]:
        return f"More than one hero {motive.strength} can {task}, and {listed(ties)}."
    return f"Hero {motive.strength} is the {'lowest' if motive.hero_by else 'only one'} that can {task}."


def _place(content: Content, motive: Motive) -> str:
    if not motive.place_by:
        several = motive.places_in_reach > 1
        return (
            "is the only place in its reach where it can"
            if several
            else "is the only free place in its reach"
        )
    merits = (_MERITS[each][index > 0] for index, each in enumerate(motive.place_by))
    return ", and ".join(merits).format(first=f"the {content.name(next(iter(content.location)))}")


def _stock(content: Content, location: str) -> str:
    resource = content.location[location].resource
    return content.resource[resource].plural.lower() if resource else "stock"

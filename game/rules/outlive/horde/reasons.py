"""The Horde's choices in a player's words, so that each can be checked against the box."""

from game.core.words import listed
from game.rules.outlive.content import HordeEntry, Objective
from game.rules.outlive.effects import Stride
from game.rules.outlive.horde.objectives import Errand, can_collect, horde_of
from game.rules.outlive.horde.orders import offers_match, viable
from game.rules.outlive.hunting import prey_strength
from game.rules.outlive.movement import moves
from game.rules.outlive.powers import ready
from game.rules.outlive.state import Valley


def why_skipped(valley: Valley, entry: HordeEntry) -> str:
    return " ".join(
        f"{valley.content.name(location)}: {_obstacle(valley, entry, location)}."
        for location in entry.locations
    )


def why_chosen(valley: Valley, entry: HordeEntry, errand: Errand) -> str:
    content = valley.content
    strength = valley.tribes[horde_of(valley)].heroes[errand.hero].strength
    main = can_collect(valley, entry.main, errand)
    sentences = [f"Hero {strength} is the lowest that can {_task(valley, entry, errand, main=main)}."]
    if not main:
        sentences.insert(0, f"{content.name(errand.site)}: {_lack(valley, entry.main, errand.site)}.")
    if len(entry.locations) > 1 and any(
        other.site != errand.site for other in viable(valley, entry, errand.aids)
    ):
        sentences.append(f"{content.name(errand.site)} {_merit(valley, entry, errand, main=main)}.")
    if errand.aids:
        sentences.append(f"It needs {listed(map(content.name, errand.aids))}.")
    return " ".join(sentences)


def _obstacle(valley: Valley, entry: HordeEntry, location: str) -> str:
    horde = horde_of(valley)
    tribe, striding = valley.tribes[horde], bool(ready(valley, horde, Stride))
    if any(hero.at == location for hero in tribe.heroes):
        return "already occupied by the Horde"
    if all(move.to != location for move in moves(valley, horde, striding=striding)):
        return "too far"
    return listed(
        _lack(valley, objective, location) for objective in (entry.main, entry.secondary) if objective
    )


def _lack(valley: Valley, objective: Objective, location: str) -> str:
    content, site, horde = valley.content, valley.sites[location], horde_of(valley)
    match objective:
        case "stock":
            return f"no {_stock(valley, location)} left"
        case "hunt" if site.prey:
            return f"the {content.name(site.prey)} ({prey_strength(valley, horde, site.prey)}) is too strong"
        case "hunt":
            return "no prey left"
        case "cargo":
            return "no free slot for a hero in reach"
        case "equipment" if len(valley.tribes[horde].broken) >= content.horde.most_broken:
            return f"the Horde already has {content.horde.most_broken} broken equipment"
        case "equipment":
            return "no new equipment on show"
    return "no search tiles left"


def _task(valley: Valley, entry: HordeEntry, errand: Errand, *, main: bool) -> str:
    match entry.main if main else entry.secondary:
        case "stock":
            return f"collect {_stock(valley, errand.site)}"
        case "hunt":
            return "hunt"
        case "cargo":
            return "take a slot"
        case "equipment":
            return "take equipment"
    return "search"


def _merit(valley: Valley, entry: HordeEntry, errand: Errand, *, main: bool) -> str:
    if main and entry.main == "hunt":
        return "has the strongest prey that it can kill"
    if offers_match(valley, entry, errand):
        return "shows a symbol that the Horde has"
    return "is the nearest place where it can, clockwise in a tie"


def _stock(valley: Valley, location: str) -> str:
    resource = valley.content.location[location].resource
    return valley.content.resource[resource].plural.lower() if resource else "stock"

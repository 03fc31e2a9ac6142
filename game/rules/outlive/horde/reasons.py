"""Works out which rules decided each of the Horde's choices, so that a player can check them."""

from collections.abc import Iterator, Sequence
from typing import get_args

from game.rules.outlive.components.powers import first_ready
from game.rules.outlive.content import HordeEntry, Objective
from game.rules.outlive.day.hunting import prey_strength
from game.rules.outlive.day.movement import steps, stride_needed
from game.rules.outlive.effects import Roam
from game.rules.outlive.horde.facts import Errand, HeroCriterion, Motive, Obstacle, PlaceCriterion
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.horde.orders import Rank, rank, routes, viable
from game.rules.outlive.state import PublicState, State

_HERO_CRITERIA, _PLACE_CRITERIA = get_args(HeroCriterion), get_args(PlaceCriterion)


def why_skipped(public: PublicState, entry: HordeEntry) -> tuple[Obstacle, ...]:
    objectives = [each for each in (entry.main, entry.secondary) if each]
    return tuple(_obstacles(public, entry, objectives))


def why_chosen(state: State, entry: HordeEntry, errand: Errand) -> Motive:
    ranks = {each: rank(state, entry, each) for each in viable(state, entry, errand.bomb)}
    chosen = ranks[errand]
    rivals = {each: its for each, its in ranks.items() if its.secondary == chosen.secondary}
    heroes = {
        _hero_criterion(
            state, errand, chosen, hero, min(rivals[each] for each in rivals if each.hero == hero)
        )
        for hero in {each.hero for each in rivals} - {errand.hero}
    }
    places = {
        _place_criterion(state, errand, chosen, each, its)
        for each, its in _first_to_each_site(rivals, errand.hero).items()
        if each.site != errand.site
    }
    in_reach = {each.site for each in routes(state, entry) if each.hero == errand.hero}
    return Motive(
        strength=chosen.strength,
        objective=entry.secondary if entry.secondary and chosen.secondary else entry.main,
        site=errand.site,
        obstacles=tuple(_obstacles(state, entry, [entry.main])) if chosen.secondary else (),
        hero_by=tuple(each for each in _HERO_CRITERIA if each in heroes),
        place_by=tuple(each for each in _PLACE_CRITERIA if each in places),
        places_in_reach=len(in_reach),
        aids=_aids(state, errand),
    )


def _first_to_each_site(ranks: dict[Errand, Rank], hero: int) -> dict[Errand, Rank]:
    """A ground can be hunted from afar at several locations, of which only the nearest is considered."""
    first = {each.site: each for each in reversed(ranks) if each.hero == hero}
    return {each: ranks[each] for each in first.values()}


def _hero_criterion(
    public: PublicState, errand: Errand, chosen: Rank, rival: int, best: Rank
) -> HeroCriterion:
    """What ruled out another hero, whose best errand has the rank `best`."""
    heroes = public.tribes[horde_of(public)].heroes
    if best.strength != chosen.strength or heroes[rival] == heroes[errand.hero]:
        return "strength"  # Equal heroes that are both off the board are interchangeable.
    if best.no_symbol != chosen.no_symbol:
        return "symbol"
    return "prey" if best != chosen else "player"


def _place_criterion(
    public: PublicState, errand: Errand, chosen: Rank, rival: Errand, its: Rank
) -> PlaceCriterion:
    """What ruled out another errand of the same hero."""
    horde = horde_of(public)
    if its != chosen:
        return "symbol" if its.no_symbol != chosen.no_symbol else "prey"
    if errand.site == errand.location and rival.site != rival.location:
        return "on-foot"
    if rival.location == errand.location:
        return "card-order"
    if public.tribes[horde].heroes[errand.hero].at is None:
        return "ring-order"
    near, far = (steps(public, horde, errand.hero, each.location) for each in (errand, rival))
    return "distance" if near < far else "clockwise"


def _aids(public: PublicState, errand: Errand) -> tuple[str, ...]:
    horde = horde_of(public)
    stride = stride_needed(public, horde, errand.hero, errand.location)
    roam = first_ready(public, horde, Roam) if errand.site != errand.location else None
    return tuple(filter(None, (stride, roam, errand.bomb)))


def _obstacles(public: PublicState, entry: HordeEntry, objectives: Sequence[Objective]) -> Iterator[Obstacle]:
    """For each location, given that no hero can collect any of `objectives` there."""
    ways = [*routes(public, entry)]
    for location in entry.locations:
        if any(way.location == location for way in ways if way.site == location):
            yield from (_lack(public, objective, location) for objective in objectives)
            continue
        from_afar = any(way.site == location for way in ways)
        if not from_afar or len(objectives) > 1:
            yield _out_of_reach(public, location)
        if from_afar:
            yield _lack(public, "hunt", location)


def _out_of_reach(public: PublicState, location: str) -> Obstacle:
    """A hero that has yet to move keeps the others out, and may itself leave on this very turn."""
    for hero in public.tribes[horde_of(public)].heroes:
        if hero.at == location:
            return Obstacle(location, "occupied" if hero.active else "occupant-must-move")
    return Obstacle(location, "too-far")


def _lack(public: PublicState, objective: Objective, location: str) -> Obstacle:
    horde, prey = horde_of(public), public.sites[location].prey
    broken = len(public.tribes[horde].broken)
    match objective:
        case "stock":
            return Obstacle(location, "no-stock")
        case "hunt" if prey:
            return Obstacle(location, "prey-too-strong", prey_strength(public, horde, prey), prey)
        case "hunt":
            return Obstacle(location, "no-prey")
        case "cargo":
            return Obstacle(location, "no-slot")
        case "equipment" if broken >= public.content.horde.most_broken:
            return Obstacle(location, "too-much-broken", broken)
        case "equipment":
            return Obstacle(location, "no-new-equipment")
    return Obstacle(location, "no-search-tiles")

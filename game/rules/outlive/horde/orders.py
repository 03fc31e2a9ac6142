"""Reading one entry of a Horde card: which hero goes where."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.outlive.components.powers import first_ready, ready
from game.rules.outlive.content import HordeEntry
from game.rules.outlive.day.movement import may_enter, moves_in_reach
from game.rules.outlive.effects import Bomb, Roam, Stride
from game.rules.outlive.horde.facts import Errand
from game.rules.outlive.horde.objectives import can_collect, horde_of, matches, new_equipment, target_prey
from game.rules.outlive.state import PublicState, State


class Rank(NamedTuple):
    """How good an errand is. The lowest is best, and earlier fields count first."""

    secondary: bool
    strength: int
    no_symbol: bool
    prey_weakness: int


def errands(state: State, entry: HordeEntry) -> list[Errand]:
    """The best way to serve the entry, once for each of the equal heroes. Empty if it must be skipped."""
    found = [*viable(state, entry)]
    if not found and (bomb := first_ready(state, horde_of(state), Bomb)):
        found = [*viable(state, entry, bomb)]
    if len(found) <= 1:
        return found
    ranks, heroes = [rank(state, entry, errand) for errand in found], state.tribes[horde_of(state)].heroes
    # Each hero's first route is its preferred one. Equal heroes that are both off the board are no choice.
    best, preferred = min(ranks), dict[str | None, Errand]()
    for errand, its_rank in zip(found, ranks, strict=True):
        if its_rank == best:
            preferred.setdefault(heroes[errand.hero].at, errand)
    return list(preferred.values())


def routes(public: PublicState, entry: HordeEntry, bomb: str | None = None) -> Iterator[Errand]:
    """Each way to reach one of the entry's locations, and then to hunt one from afar. Nearest first."""
    horde = horde_of(public)
    moves = [*moves_in_reach(public, horde, striding=bool(ready(public, horde, Stride)))]
    for move in moves:
        if move.to in entry.locations:
            yield Errand(move.hero, move.to, move.to, bomb)
    if entry.main == "hunt" and not bomb and ready(public, horde, Roam):
        for move in moves:
            if move.to not in public.content.grounds and may_enter(public, horde, move.hero, move.to):
                yield from (Errand(move.hero, move.to, ground) for ground in entry.locations)


def viable(state: State, entry: HordeEntry, bomb: str | None = None) -> Iterator[Errand]:
    """The routes that could collect an objective. From afar, only the main one can be had."""
    for errand in routes(state, entry, bomb):
        if can_collect(state, entry.main, errand) or (
            errand.site == errand.location and can_collect(state, entry.secondary, errand)
        ):
            yield errand


def rank(state: State, entry: HordeEntry, errand: Errand) -> Rank:
    prey = target_prey(state, errand) if entry.main == "hunt" else None
    on_show = new_equipment(state, errand.site) if entry.main == "equipment" else ()
    return Rank(
        secondary=not can_collect(state, entry.main, errand),
        strength=state.tribes[horde_of(state)].heroes[errand.hero].strength,
        no_symbol=not any(matches(state, item) for item in on_show),
        prey_weakness=-state.content.prey[prey].strength if prey else 0,
    )

"""Reading one entry of a Horde card: which hero goes where."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.rules.outlive.components.powers import ready
from game.rules.outlive.content import HordeEntry
from game.rules.outlive.day.movement import moves
from game.rules.outlive.effects import Bomb, Roam, Stride, Weapon
from game.rules.outlive.horde.objectives import Errand, can_collect, horde_of, matches, new_equipment
from game.rules.outlive.state import PublicState


class Rank(NamedTuple):
    """How good an errand is. The lowest is best, and earlier fields count first."""

    secondary: bool
    strength: int
    no_symbol: bool
    prey_weakness: int


def errands(public: PublicState, entry: HordeEntry) -> list[Errand]:
    """The best way to serve the entry, once for each of the equal heroes. Empty if it must be skipped."""
    for aids in _aid_choices(public):
        found = [*viable(public, entry, aids)]
        if len(found) == 1:
            return found
        if ranked := [(rank(public, entry, errand), errand) for errand in found]:
            best, heroes = min(its for its, _ in ranked), public.tribes[horde_of(public)].heroes
            # Each hero's nearest comes first. Equal heroes that are both off the board are no choice.
            nearest: dict[str | None, Errand] = {}
            for its, errand in ranked:
                if its == best:
                    nearest.setdefault(heroes[errand.hero].at, errand)
            return list(nearest.values())
    return []


def routes(public: PublicState, entry: HordeEntry, aids: tuple[str, ...]) -> Iterator[Errand]:
    """Every way to reach one of the entry's locations, or to hunt it from afar. Each hero's nearest first."""
    horde, content = horde_of(public), public.content
    kinds = [type(content.effects[card]) for card in aids]
    from_afar = Roam in kinds and entry.main == "hunt"
    for move in moves(public, horde, striding=Stride in kinds):
        if move.to in entry.locations:
            yield Errand(move.hero, move.to, move.to, aids)
        elif from_afar and not content.location[move.to].hunting:
            yield from (Errand(move.hero, move.to, ground, aids) for ground in entry.locations)


def viable(public: PublicState, entry: HordeEntry, aids: tuple[str, ...]) -> Iterator[Errand]:
    """The routes that could collect an objective. From afar, only the main one can be had."""
    for errand in routes(public, entry, aids):
        if can_collect(public, entry.main, errand) or (
            errand.site == errand.location and can_collect(public, entry.secondary, errand)
        ):
            yield errand


def ready_aids(public: PublicState) -> tuple[str, ...]:
    """The equipment that is used only to save an entry. What would be used up comes last."""
    horde = horde_of(public)
    weapons = (card for card, weapon in ready(public, horde, Weapon) if weapon.meat)
    return *weapons, *(card for kind in (Stride, Roam, Bomb) for card, _ in ready(public, horde, kind))


def _aid_choices(public: PublicState) -> Iterator[tuple[str, ...]]:
    """None at first, and then as few as will do."""
    yield ()
    aids = ready_aids(public)
    for number in range(1, len(aids) + 1):
        yield from combinations(aids, number)


def rank(public: PublicState, entry: HordeEntry, errand: Errand) -> Rank:
    main, prey = can_collect(public, entry.main, errand), public.sites[errand.site].prey
    on_show = new_equipment(public, errand.site) if entry.main == "equipment" else ()
    return Rank(
        secondary=not main,
        strength=public.tribes[horde_of(public)].heroes[errand.hero].strength,
        no_symbol=not any(matches(public, item) for item in on_show),
        prey_weakness=-public.content.prey[prey].strength if prey and main and entry.main == "hunt" else 0,
    )

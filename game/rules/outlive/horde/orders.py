"""Reading one entry of a Horde card: which hero goes where."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.rules.outlive.content import HordeEntry
from game.rules.outlive.effects import Bomb, Roam, Stride, Weapon
from game.rules.outlive.horde.objectives import Errand, can_collect, horde_of, matches, new_equipment
from game.rules.outlive.movement import moves
from game.rules.outlive.powers import ready
from game.rules.outlive.state import Valley


class Rank(NamedTuple):
    """How good an errand is. The lowest is best, and earlier fields count first."""

    secondary: bool
    strength: int
    no_symbol: bool
    prey_weakness: int


def errands(valley: Valley, entry: HordeEntry) -> list[Errand]:
    """The best way to serve the entry, once for each of the equal heroes. Empty if it must be skipped."""
    for aids in _aid_choices(valley):
        found = [*viable(valley, entry, aids)]
        if len(found) == 1:
            return found
        if ranked := [(rank(valley, entry, errand), errand) for errand in found]:
            best, heroes = min(its for its, _ in ranked), valley.tribes[horde_of(valley)].heroes
            # Each hero's nearest comes first. Equal heroes that are both off the board are no choice.
            nearest: dict[str | None, Errand] = {}
            for its, errand in ranked:
                if its == best:
                    nearest.setdefault(heroes[errand.hero].at, errand)
            return list(nearest.values())
    return []


def routes(valley: Valley, entry: HordeEntry, aids: tuple[str, ...]) -> Iterator[Errand]:
    """Every way to reach one of the entry's locations, or to hunt it from afar. Each hero's nearest first."""
    horde, content = horde_of(valley), valley.content
    kinds = [type(content.effects[card]) for card in aids]
    from_afar = Roam in kinds and entry.main == "hunt"
    for move in moves(valley, horde, striding=Stride in kinds):
        if move.to in entry.locations:
            yield Errand(move.hero, move.to, move.to, aids)
        elif from_afar and not content.location[move.to].hunting:
            yield from (Errand(move.hero, move.to, ground, aids) for ground in entry.locations)


def viable(valley: Valley, entry: HordeEntry, aids: tuple[str, ...]) -> Iterator[Errand]:
    """The routes that could collect an objective. From afar, only the main one can be had."""
    for errand in routes(valley, entry, aids):
        if can_collect(valley, entry.main, errand) or (
            errand.site == errand.location and can_collect(valley, entry.secondary, errand)
        ):
            yield errand


def ready_aids(valley: Valley) -> tuple[str, ...]:
    """The equipment that is used only to save an entry. What would be used up comes last."""
    horde = horde_of(valley)
    weapons = (card for card, weapon in ready(valley, horde, Weapon) if weapon.meat)
    return *weapons, *(card for kind in (Stride, Roam, Bomb) for card, _ in ready(valley, horde, kind))


def _aid_choices(valley: Valley) -> Iterator[tuple[str, ...]]:
    """None at first, and then as few as will do."""
    yield ()
    aids = ready_aids(valley)
    for number in range(1, len(aids) + 1):
        yield from combinations(aids, number)


def rank(valley: Valley, entry: HordeEntry, errand: Errand) -> Rank:
    main, prey = can_collect(valley, entry.main, errand), valley.sites[errand.site].prey
    on_show = new_equipment(valley, errand.site) if entry.main == "equipment" else ()
    return Rank(
        secondary=not main,
        strength=valley.tribes[horde_of(valley)].heroes[errand.hero].strength,
        no_symbol=not any(matches(valley, item) for item in on_show),
        prey_weakness=-valley.content.prey[prey].strength if prey and main and entry.main == "hunt" else 0,
    )

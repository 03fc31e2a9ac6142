"""Reading one entry of a Horde card: which hero goes where."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.outlive.content import HordeEntry
from game.rules.outlive.effects import Bomb, Roam, Stride, Weapon
from game.rules.outlive.horde.objectives import Errand, can_collect, horde_of, matches, new_equipment
from game.rules.outlive.movement import moves
from game.rules.outlive.powers import ready
from game.rules.outlive.state import Valley


def errands(valley: Valley, entry: HordeEntry) -> list[Errand]:
    """The best way to serve the entry, once for each of the equal heroes. Empty if it must be skipped."""
    for aids in _aid_choices(valley):
        found = [*viable(valley, entry, aids)]
        if len(found) == 1:
            return found
        if ranked := [(_rank(valley, entry, errand), errand) for errand in found]:
            best, heroes = min(rank for rank, _ in ranked), valley.tribes[horde_of(valley)].heroes
            # Each hero's nearest comes first. Equal heroes that are both off the board are no choice.
            nearest: dict[str | None, Errand] = {}
            for rank, errand in ranked:
                if rank == best:
                    nearest.setdefault(heroes[errand.hero].at, errand)
            return list(nearest.values())
    return []


def viable(valley: Valley, entry: HordeEntry, aids: tuple[str, ...]) -> Iterator[Errand]:
    """Every move that could collect either objective, each hero's nearest first."""
    horde, content = horde_of(valley), valley.content
    kinds = [type(content.effects[card]) for card in aids]
    from_afar = Roam in kinds and entry.main == "hunt"
    for move in moves(valley, horde, striding=Stride in kinds):
        if move.to in entry.locations:
            errand = Errand(move.hero, move.to, move.to, aids)
            if can_collect(valley, entry.main, errand) or can_collect(valley, entry.secondary, errand):
                yield errand
        elif from_afar and not content.location[move.to].hunting:
            hunts = (Errand(move.hero, move.to, ground, aids) for ground in entry.locations)
            yield from (errand for errand in hunts if can_collect(valley, entry.main, errand))


def _aid_choices(valley: Valley) -> Iterator[tuple[str, ...]]:
    """None at first, and then as few as will do. What would be used up comes last."""
    yield ()
    horde = horde_of(valley)
    aids = [card for card, weapon in ready(valley, horde, Weapon) if weapon.meat]
    aids += [card for kind in (Stride, Roam, Bomb) for card, _ in ready(valley, horde, kind)]
    for number in range(1, len(aids) + 1):
        yield from combinations(aids, number)


def offers_match(valley: Valley, entry: HordeEntry, errand: Errand) -> bool:
    return entry.main == "equipment" and any(
        matches(valley, item) for item in new_equipment(valley, errand.site)
    )


def _rank(valley: Valley, entry: HordeEntry, errand: Errand) -> tuple[int, ...]:
    """Lowest is best: the main objective, the weakest hero, a city with a matching symbol, the best prey."""
    main, prey = can_collect(valley, entry.main, errand), valley.sites[errand.site].prey
    return (
        not main,
        valley.tribes[horde_of(valley)].heroes[errand.hero].strength,
        not offers_match(valley, entry, errand),
        -valley.content.prey[prey].strength if prey and main and entry.main == "hunt" else 0,
    )

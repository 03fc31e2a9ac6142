"""Survival Points, at the end or as things stand."""

from math import prod

from game.core.outcome import Outcome, Score
from game.rules.outlive.effects import Hardy
from game.rules.outlive.equipment import pairs
from game.rules.outlive.powers import ready
from game.rules.outlive.state import Valley


def score(valley: Valley, tribe: int) -> Score:
    """The lines are the same for every tribe of a game, so that they make a sheet."""
    content, holder = valley.content, valley.tribes[tribe]
    shelter = content.shelter
    survivor = content.horde.survivor_points if tribe == valley.horde else shelter.survivor_points
    full = min(sum(map(valley.is_full, holder.rooms)), len(shelter.room_points) - 1)
    lines = [
        ("Events", sum(content.event[card].points for card in holder.solved)),
        ("Survivors", holder.survivors * survivor),
        ("Equipment", sum(content.equipment[item].points for item in holder.fixed)),
        ("Pairs", pairs(content, holder.fixed) * shelter.pair_points),
        ("Full rooms", shelter.room_points[full]),
        ("Radioactivity", -(holder.gauge // prod(each.divisor for _, each in ready(valley, tribe, Hardy)))),
    ]
    if any(tile.points and valley.options.includes(tile.expansion) for tile in content.prey.values()):
        lines.append(("Predators", sum(content.prey[prey].points for prey in holder.trophies)))
    return Score(tuple(lines))


def standings(valley: Valley) -> Outcome:
    """Ties go to the most survivors, and then are shared."""
    scores = tuple(score(valley, tribe) for tribe in range(len(valley.tribes)))
    ranks = [(each.total, tribe.survivors) for each, tribe in zip(scores, valley.tribes, strict=True)]
    winners = tuple(tribe for tribe, rank in enumerate(ranks) if rank == max(ranks))
    return Outcome(winners, scores, automata=() if valley.horde is None else ("horde",))

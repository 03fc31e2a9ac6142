"""Survival Points, at the end or as things stand."""

from math import prod

from game.core.outcome import Outcome, Score
from game.rules.outlive.components.decks import decks
from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import MATERIALS, SUPPLIES
from game.rules.outlive.effects import Hardy
from game.rules.outlive.night.equipment import pairs
from game.rules.outlive.state import PublicState


def score(public: PublicState, tribe: int) -> Score:
    """The lines are the same for every tribe of a game, so that they make a sheet."""
    content, holder = public.content, public.tribes[tribe]
    shelter = content.shelter
    survivor = content.horde.survivor_points if tribe == public.horde else shelter.survivor_points
    full = min(sum(map(public.is_full, holder.rooms)), len(shelter.room_points) - 1)
    lines = [
        ("Events", sum(content.event[card].points for card in holder.solved)),
        ("Survivors", holder.survivors * survivor),
        ("Equipment", sum(content.equipment[item].points for item in holder.fixed)),
        ("Pairs", pairs(content, holder.fixed) * shelter.pair_points),
        ("Full rooms", shelter.room_points[full]),
        ("Radioactivity", -_scored_gauge(public, tribe)),
    ]
    if any(tile.points and key in decks(public).whole for key, tile in content.prey.items()):
        lines.append(("Predators", sum(content.prey[prey].points for prey in holder.trophies)))
    return Score(tuple(lines))


def _scored_gauge(public: PublicState, tribe: int) -> int:
    """A leader who divides the gauge leaves its bonus steps whole."""
    gauge = public.tribes[tribe].gauge
    return min(gauge, gauge // prod(each.divisor for _, each in ready(public, tribe, Hardy)))


def standings(public: PublicState) -> Outcome:
    """Ties go to the most supplies, then to the most materials, and then are shared."""
    scores = tuple(score(public, tribe) for tribe in range(len(public.tribes)))
    ranks = [
        (each.total, *(sum(tribe.stores[kind] for kind in kinds) for kinds in (SUPPLIES, MATERIALS)))
        for each, tribe in zip(scores, public.tribes, strict=True)
    ]
    winners = tuple(tribe for tribe, rank in enumerate(ranks) if rank == max(ranks))
    return Outcome(winners, scores, automata=() if public.horde is None else ("horde",))

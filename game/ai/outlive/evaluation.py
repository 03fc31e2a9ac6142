"""By how many points a seat is likely to finish ahead, judged at nightfall."""

from statistics import fmean
from typing import NamedTuple

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.outlive.appraisal import Appraisal
from game.ai.outlive.day.hero_positions import position_value
from game.ai.outlive.levels import DEFAULT_WEIGHTS
from game.ai.outlive.point_values import point_values_of
from game.core.outcome import Outcome
from game.rules.outlive.components.resources import AMMUNITION, CAN, MATERIALS, SUPPLIES
from game.rules.outlive.horde.upkeep import horde_supplies_owed
from game.rules.outlive.night.equipment import pairs
from game.rules.outlive.night.event_cards import Solving
from game.rules.outlive.payments.prices import lacking
from game.rules.outlive.state import State
from game.rules.outlive.view import view_of


class Standing(NamedTuple):
    """A seat's features are its own less the mean of the other seats'."""

    appraisal: float
    solved_points: float
    last_appraisal: float = 0
    """On the last Night the appraisal is nearly exact. What follows corrects it on the others."""
    position_value: float = 0
    last_position_value: float = 0
    """For the last Day, when each supply is a recruit."""
    cans: float = 0
    materials: float = 0
    ammunition: float = 0
    housed: float = 0
    built: float = 0
    fixed: float = 0
    broken: float = 0
    gauge: float = 0
    slots: float = 0
    first_player: float = 0


class Opposition(NamedTuple):
    """The Horde as tonight will leave it. With no seat to compare with, the time left is a feature too."""

    horde_points: float = 0
    horde_survivors: float = 0
    """They count for less the more Nights they must still be fed."""
    horde_materials: float = 0
    solo: float = 0
    solo_nights: float = 0
    solo_eve: float = 0
    solo_last: float = 0


def features(state: State, seat: int) -> list[float]:
    own = _standing(state, seat)
    if state.horde is not None:
        return [*own, *_opposition(state, state.horde)]
    rivals = [_standing(state, rival) for rival in range(state.seats) if rival != seat]
    leads = [ours - sum(theirs) / len(theirs) for ours, *theirs in zip(own, *rivals, strict=True)]
    return [*leads, *Opposition()]


def _standing(state: State, seat: int) -> Standing:
    content, tribe, values = state.content, state.tribes[seat], point_values_of(state, seat, DEFAULT_WEIGHTS)
    worth = Appraisal(view_of(state, seat), seat, values).worth(tribe)
    solved = sum(content.event[card].points for card in tribe.solved)
    if not values.nights:
        return Standing(worth, solved, last_appraisal=worth)
    reach = position_value(values, tribe.heroes)
    return Standing(
        worth,
        solved,
        position_value=reach,
        last_position_value=reach * (values.nights == 1),
        cans=tribe.stores[CAN],
        materials=sum(tribe.stores[material] for material in MATERIALS),
        ammunition=tribe.stores[AMMUNITION],
        housed=tribe.survivors - tribe.airlock,
        built=len(tribe.rooms) - values.unbuilt,
        fixed=len(tribe.fixed),
        broken=len(tribe.broken),
        gauge=tribe.gauge,
        slots=sum(content.room[card].slots for card in values.rooms),
        first_player=seat == (state.first if state.first_aboard is None else state.first_aboard),
    )


def _opposition(state: State, horde: int) -> Opposition:
    content, tribe, nights = state.content, state.tribes[horde], state.rounds - state.round
    affordable = [card for card in state.crises if not lacking(tribe.stores, content.costs[card])]
    points = sum(content.event[card].points for card in tribe.solved)
    points += max((content.event[card].points for card in affordable), default=0)
    points += len(tribe.fixed) + pairs(content, tribe.fixed)
    spare = sum(tribe.stores[supply] for supply in SUPPLIES) - horde_supplies_owed(state)
    return Opposition(
        horde_points=points,
        horde_survivors=(tribe.survivors + min(spare, content.horde.most_recruits)) / 2**nights,
        horde_materials=sum(tribe.stores[material] for material in MATERIALS),
        solo=1,
        solo_nights=nights,
        solo_eve=nights == 1,
        solo_last=not nights,
    )


def _lead(outcome: Outcome, seat: int) -> float:
    totals = [score.total for score in outcome.scores]
    return totals.pop(seat) - fmean(totals)


EVALUATION = Evaluation[State](
    game="outlive",
    names=(*Standing._fields, *Opposition._fields),
    features=features,
    applies=lambda state: isinstance(state.pending[0], Solving),
    result=_lead,
    is_chance=False,
    self_play_tables=(
        SelfPlayTable("medium,medium"),
        SelfPlayTable("medium", ("horde=nightmare",)),
        SelfPlayTable("medium,medium", ("expansions=all",)),
        SelfPlayTable("medium", ("expansions=all",)),
        SelfPlayTable("medium,medium,medium"),
    ),
)

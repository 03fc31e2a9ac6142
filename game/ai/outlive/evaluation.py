"""By how many points a seat is likely to finish ahead, judged at nightfall."""

from statistics import fmean
from typing import NamedTuple

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.outlive.appraisal import Appraisal
from game.ai.outlive.day.hero_positions import meat_rates, position_value
from game.ai.outlive.day.rival_moves import event_odds, horde_supply
from game.ai.outlive.levels import DEFAULT_WEIGHTS
from game.ai.outlive.night.materials_plan import HARDWARE
from game.ai.outlive.point_values import PointValues, point_values_of
from game.core.outcome import Outcome
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.horde.upkeep import HordeNight
from game.rules.outlive.night.event_cards import EventRound, Solving
from game.rules.outlive.previews.trials import after_tasks
from game.rules.outlive.scoring import score
from game.rules.outlive.state import State

HORDE_MATERIAL, HORDE_EQUIPMENT = 0.3, 0.5
"""What each of the Horde's materials and fixed equipment will add to its score, if it has Days to come."""


class Standing(NamedTuple):
    """A seat's features are its own less the mean of the other seats'."""

    appraisal: float = 0
    """With how the heroes stand for tomorrow."""
    last_appraisal: float = 0
    """On the last Night the appraisal is nearly exact, so it has a weight of its own."""
    first_player: float = 0


class Opposition(NamedTuple):
    """The Horde as tonight will leave it. With no seat to compare with, the time left is a feature too."""

    horde: float = 0
    last_horde: float = 0
    solo: float = 0
    solo_nights: float = 0
    solo_eve: float = 0
    solo_last: float = 0


def features(state: State, seat: int) -> list[float]:
    if state.horde is not None:
        state, values = _after_hordes_events(state), _values(state, seat)
        return [*_standing(state, seat), *_opposition(values, _horde_points(state, values))]
    own = _standing(state, seat)
    rivals = [_standing(state, rival) for rival in range(state.seats) if rival != seat]
    leads = [ours - sum(theirs) / len(theirs) for ours, *theirs in zip(own, *rivals, strict=True)]
    return [*leads, *Opposition()]


def goal_points(state: State, seat: int) -> float:
    """What a scenario's goals add to a position at nightfall. The evaluation leaves them out."""
    if not state.options.scenario:
        return 0.0
    state = _after_hordes_events(state)
    with_goals, plain = (
        _appraised(state, seat, values) - _horde_points(state, values)
        for values in (point_values_of(state, seat, DEFAULT_WEIGHTS), _values(state, seat))
    )
    return with_goals - plain


def _values(state: State, seat: int) -> PointValues:
    return point_values_of(state, seat, DEFAULT_WEIGHTS, for_goals=False)


def _after_hordes_events(state: State) -> State:
    return after_tasks(state, EventRound((horde_of(state),)))


def _appraised(state: State, seat: int, values: PointValues) -> float:
    return Appraisal(state, seat, values, event_odds(state, seat)).worth(state.tribes[seat])


def _standing(state: State, seat: int) -> Standing:
    values = _values(state, seat)
    worth = _appraised(state, seat, values)
    if not values.nights:
        return Standing(last_appraisal=worth)
    worth += position_value(values, state.tribes[seat].heroes, meat_rates(state, seat))
    return Standing(worth, first_player=state.horde is None and seat == state.next_first)


def _horde_points(state: State, values: PointValues) -> float:
    """The share of its final score that the Horde will have made sure of by Dawn."""
    state, horde = after_tasks(state, HordeNight()), horde_of(state)
    tribe = state.tribes[horde]
    points = score(state, horde).total + len(tribe.solved) * values.goals.horde_event
    points += tribe.survivors * (horde_supply(values) - state.content.horde.survivor_points)
    if values.nights:
        points += horde_supply(values) * sum(tribe.stores[supply] for supply in SUPPLIES)
        points += HORDE_MATERIAL * sum(tribe.stores[kind] for kind in HARDWARE)
        points += HORDE_EQUIPMENT * len(tribe.fixed)
    return points


def _opposition(values: PointValues, horde_points: float) -> Opposition:
    last = not values.nights
    return Opposition(
        horde=horde_points * (not last),
        last_horde=horde_points * last,
        solo=1,
        solo_nights=values.nights,
        solo_eve=values.nights == 1,
        solo_last=last,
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
        SelfPlayTable("medium", ("horde=nightmare", "expansions=all")),
    ),
)

"""How well a party stands at dusk. `build/training/tune.py` fits the weights."""

from math import sqrt
from typing import Any

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.policy import Situation
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.forecast import Forecast
from game.ai.ravine.levels import MEDIUM
from game.ai.ravine.policy import play
from game.core.chance import Chance
from game.core.outcome import Outcome
from game.rules.ravine.actions import Ready
from game.rules.ravine.content import Basket, Effect, Fire, Ritual, Shelter
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import LENGTHS, State
from game.rules.ravine.view import view_of

VICTORY = 0.2
"""The part of a perfect result that is for winning at all. The rest is for the share of people rescued."""
FUEL_IN_HAND, MOST_FUEL = 2, 5
"""The first few fires' worth of fuel count apart from the rest, and a glut counts for nothing."""
SOON, LATER, FAR = 1.0, 3.0, 10.0
"""The nights over which supplies of each sort come into their own."""

NAMES = (
    *("best_lean", "mean_lean", "mean_lean_squared", "best_plenty", "mean_plenty"),
    *("living", "living_later", "later", "far", "hearts_later", "hearts_far"),
    *("cover", "cover_by_shelter", "food", "rations", "fuel", "spare_fuel"),
    *("toward_basket", "toward_shelter", "toward_ritual"),
    *("baskets_later", "baskets_far", "any_basket", "weapons", "lasting_weapons", "covers"),
)


def features(position: State | CampSummary, seat: int) -> list[float]:
    """The same from every seat. Supplies are scaled by the time that is left to use them."""
    summary = position if isinstance(position, CampSummary) else _summary_of(position)
    seats, living, hearts = len(summary.hearts), summary.living(), sum(summary.hearts)
    exposed = summary.exposed() / living
    tarped = 1.0 if summary.cave else min(1.0, summary.lasting_covers / living)
    lean, plenty = (
        [dry[each] + exposed * (wet[each] - dry[each]) for each in summary.hearts]
        for dry, wet in summary.survival.in_lean_and_good_times(warm=summary.fire)
    )
    nights = summary.survival.nights_ahead
    beyond = max(0.0, nights - 1)
    tomorrow = beyond / (beyond + SOON)
    later, far = beyond / (beyond + LATER), nights / FAR
    mean_lean, fires = sum(lean) / seats, _fires(summary)
    baskets = sum(map(bool, map(min, summary.baskets, summary.hearts)))
    return [
        *(max(lean), mean_lean, mean_lean**2, max(plenty), sum(plenty) / seats),
        *(living / seats, living / seats * later, later, far, hearts / seats * later, hearts / seats * far),
        (1 - exposed) * later,
        (1 - exposed - tarped) * later,
        (sqrt(summary.food + 1) - 1) * tomorrow,
        summary.rations * tomorrow,
        min(fires, FUEL_IN_HAND) * tomorrow,
        max(0, min(fires, MOST_FUEL) - FUEL_IN_HAND) * later,
        _gathered(summary, Basket) * (baskets < living) * later * far,
        _gathered(summary, Shelter) ** 2 * exposed * later,
        _gathered(summary, Ritual) ** 2 * tomorrow,
        *(baskets * later, baskets * far, bool(baskets) * later),
        (sqrt(summary.weapons + 1) - 1) * tomorrow,
        summary.lasting_weapons * later,
        summary.covers * exposed * tomorrow,
    ]


def evaluate(summary: CampSummary) -> float:
    """The result that the party can expect, from 0 for no survivors to 1 for all."""
    return EVALUATION(summary, 0) if any(summary.hearts) else 0.0


def _fires(summary: CampSummary) -> int:
    for _, recipe in summary.content.recipes_by_effect.get(Fire, ()):
        return min([summary.materials[card] // needed for card, needed in recipe], default=0)
    return 0


def _gathered(summary: CampSummary, kind: type[Effect]) -> float:
    """The share that the camp has of the materials for the first recipe of that kind."""
    have = whole = 0
    for _, recipe in summary.content.recipes_by_effect.get(kind, ())[:1]:
        for card, needed in recipe:
            held = summary.materials[card]
            have += held if held < needed else needed
            whole += needed
    return have / whole if whole else 0.0


def _summary_of(state: State) -> CampSummary:
    view = view_of(state, None)
    return CampSummary.of(view, Forecast(view, counted=True))


def _is_dusk(state: Any) -> bool:
    """Dusk asks for no decision, so this is the moment before it: the last player is about to be ready."""
    rules = Ravine(state.content)
    if not isinstance(state.pending[0], Prepare) or len(waiting := rules.to_act(state)) > 1:
        return False
    seat = waiting[0]
    situation = Situation(rules, rules.view(state, seat), seat, rules.actions(state, seat), Chance(0))
    return play(MEDIUM, situation).action == Ready()


def _result(outcome: Outcome, seat: int) -> float:
    rescued = outcome.scores[seat].total
    return VICTORY * bool(rescued) + (1 - VICTORY) * rescued / len(outcome.scores)


EVALUATION = Evaluation[State | CampSummary](
    "ravine",
    NAMES,
    features,
    _is_dusk,
    _result,
    is_chance=True,
    self_play_tables=[
        SelfPlayTable("medium,medium,medium,medium", (option,))
        for option in (
            f"nights={LENGTHS['Normal']}",
            f"nights={LENGTHS['Difficult']}",
            "scenario=empty-pockets",
        )
    ],
)

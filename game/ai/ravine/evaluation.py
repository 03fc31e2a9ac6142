"""How well a party stands at dusk. `build/training/tune.py` fits the weights."""

from math import sqrt
from typing import Any

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.policy import Situation
from game.ai.ravine.forecast import Forecast
from game.ai.ravine.levels import MEDIUM
from game.ai.ravine.outlook import Outlook
from game.ai.ravine.teammate import play
from game.core.chance import Chance
from game.core.outcome import Outcome
from game.rules.ravine.actions import Ready
from game.rules.ravine.content import Basket, Effect, Fire, Ritual, Shelter
from game.rules.ravine.prepare import Prepare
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


def features(position: State | Outlook, seat: int) -> list[float]:
    """The same from every seat. Supplies are scaled by the time that is left to use them."""
    camp = position if isinstance(position, Outlook) else _outlook(position)
    seats, living, hearts = len(camp.hearts), camp.living(), sum(camp.hearts)
    exposed = camp.exposed() / living
    tarped = 1.0 if camp.cave else min(1.0, camp.lasting_covers / living)
    lean, plenty = (
        [dry[each] + exposed * (wet[each] - dry[each]) for each in camp.hearts]
        for dry, wet in camp.survival.in_lean_and_good_times(warm=camp.fire)
    )
    nights = camp.survival.nights_ahead
    beyond = max(0.0, nights - 1)
    tomorrow = beyond / (beyond + SOON)
    later, far = beyond / (beyond + LATER), nights / FAR
    mean_lean, fires = sum(lean) / seats, _fires(camp)
    baskets = sum(map(bool, map(min, camp.baskets, camp.hearts)))
    return [
        *(max(lean), mean_lean, mean_lean**2, max(plenty), sum(plenty) / seats),
        *(living / seats, living / seats * later, later, far, hearts / seats * later, hearts / seats * far),
        (1 - exposed) * later,
        (1 - exposed - tarped) * later,
        (sqrt(camp.food + 1) - 1) * tomorrow,
        camp.rations * tomorrow,
        min(fires, FUEL_IN_HAND) * tomorrow,
        max(0, min(fires, MOST_FUEL) - FUEL_IN_HAND) * later,
        _gathered(camp, Basket) * (baskets < living) * later * far,
        _gathered(camp, Shelter) ** 2 * exposed * later,
        _gathered(camp, Ritual) ** 2 * tomorrow,
        *(baskets * later, baskets * far, bool(baskets) * later),
        (sqrt(camp.weapons + 1) - 1) * tomorrow,
        camp.lasting_weapons * later,
        camp.covers * exposed * tomorrow,
    ]


def judge(outlook: Outlook) -> float:
    """The result that the party can expect, from 0 for no survivors to 1 for all."""
    return EVALUATION(outlook, 0) if any(outlook.hearts) else 0.0


def _fires(camp: Outlook) -> int:
    for _, recipe in camp.content.recipes_by_effect.get(Fire, ()):
        return min([camp.materials[card] // needed for card, needed in recipe], default=0)
    return 0


def _gathered(camp: Outlook, kind: type[Effect]) -> float:
    """The share that the camp has of the materials for the first recipe of that kind."""
    have = whole = 0
    for _, recipe in camp.content.recipes_by_effect.get(kind, ())[:1]:
        for card, needed in recipe:
            held = camp.materials[card]
            have += held if held < needed else needed
            whole += needed
    return have / whole if whole else 0.0


def _outlook(state: State) -> Outlook:
    view = view_of(state, None)
    return Outlook.of(view, Forecast(view, counted=True))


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


EVALUATION = Evaluation[State | Outlook](
    "ravine",
    NAMES,
    features,
    _is_dusk,
    _result,
    is_chance=True,
    self_play_tables=[
        SelfPlayTable("medium,medium,medium,medium", (f"nights={LENGTHS[length]}",))
        for length in ("Normal", "Difficult")
    ],
)

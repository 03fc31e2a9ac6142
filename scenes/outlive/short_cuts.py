"""Runs of the Night's small actions that a player nearly always wants together, each as one move."""

from game.core.messages import Action
from game.rules.outlive import actions as a
from game.rules.outlive.effects import Filter, FixDiscount, Tap
from game.rules.outlive.equipment import Fixing
from game.rules.outlive.feeding import Feeding
from game.rules.outlive.night import Recruiting
from game.rules.outlive.radiation import BeforeWave
from game.rules.outlive.rations import tap_water
from game.rules.outlive.resources import CAN, MEAT, WATER
from game.rules.outlive.rules import Outlive
from game.rules.outlive.shelter import vacancies
from game.rules.outlive.state import State
from game.rules.outlive.stores import supplies_held
from scenes.outlive.asking import Asking

_WORTH_FILLING: dict[type, type] = {BeforeWave: Filter, Recruiting: Tap, Fixing: FixDiscount}
"""The steps that may be passed over, each with the kind of room that it would pay to fill in time for it."""


def filling(ask: Asking, room: int) -> int:
    """How many survivors would fill a room, or 0 if the airlock has too few."""
    needed = vacancies(ask.view, ask.seat, room)
    return needed if needed <= ask.tribe.airlock else 0


def leftovers(ask: Asking) -> tuple[str, ...]:
    """The supplies that are lost unless they recruit now. On the last Night that is all of them."""
    view, stores = ask.view, ask.tribe.stores
    water, cans = stores[WATER], stores[CAN]
    if view.round < view.rounds:
        water, cans = water - ask.content.shelter.water_kept, 0
    return *[MEAT] * stores[MEAT], *tap_water(view, ask.seat, tainted=False), *[WATER] * water, *[CAN] * cans


def idle_steps(ask: Asking, *actions: Action) -> tuple[Action, ...]:
    """What passes over the steps after `actions` that have nothing to offer but moving survivors in.

    Nothing is lost by it, since the rooms step is never passed over and they can move in then.
    """
    passes: tuple[Action, ...] = ()
    while _is_idle(_after(ask, *actions, *passes), ask.seat):
        passes += (a.Proceed(),)
    return passes


def suggested_meal(ask: Asking) -> Action | None:
    """The payment that would be suggested once the meal begins, if it leaves any choice."""
    state = _after(ask, a.Proceed())
    task = None if state.over else state.pending[0]
    return task.suggestion(state) if isinstance(task, Feeding) and task.seat == ask.seat else None


def _after(ask: Asking, *actions: Action) -> State:
    rules, state = Outlive(ask.content), ask.state.copy()
    for action in actions:
        rules.apply(state, ask.seat, action)
    return state


def _is_idle(state: State, seat: int) -> bool:
    legal = Outlive(state.content).actions(state, seat)
    if not legal or (vital := _WORTH_FILLING.get(type(state.pending[0]))) is None:
        return False
    if isinstance(state.pending[0], Recruiting) and supplies_held(state, seat):
        return False  # Moving in makes way for recruits.
    rooms, effects = state.tribes[seat].rooms, state.content.effects
    return all(
        isinstance(action, a.Proceed)
        or (isinstance(action, a.Assign) and not isinstance(effects[rooms[action.room].card], vital))
        for action in legal
    )

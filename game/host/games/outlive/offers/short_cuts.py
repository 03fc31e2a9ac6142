"""Short cuts for the Night: steps that are skipped, and actions that are taken together as one move."""

from game.core.messages import Action
from game.host.games.outlive.offers.context import OfferContext
from game.rules.outlive import actions as a
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.shelter import vacancies
from game.rules.outlive.components.stores import supplies_held
from game.rules.outlive.effects import EventDiscount, Filter, FixDiscount, Seal, Tap
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.event_cards import Solving
from game.rules.outlive.night.feeding import Feeding
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.rations import tap_water
from game.rules.outlive.night.steps import Recruiting, spoilage
from game.rules.outlive.rules import Outlive
from game.rules.outlive.state import PublicState, State
from game.rules.outlive.view import View

_ROOMS_WORTH_FILLING: dict[type, tuple[type, ...]] = {
    Solving: (EventDiscount, Tap),
    BeforeWave: (Filter, Seal),
    Recruiting: (Tap,),
    Fixing: (FixDiscount,),
}
"""The steps that may be passed over, each with the kinds of room that it would pay to fill in time for it."""


def filling(public: PublicState, seat: int, room: int) -> int:
    """How many survivors would fill a room, or 0 if the airlock has too few."""
    needed = vacancies(public, seat, room)
    return needed if needed <= public.tribes[seat].airlock else 0


def leftovers(public: PublicState, seat: int) -> tuple[str, ...]:
    """The supplies that are lost unless they recruit now. On the last Night that is all of them."""
    stores = public.tribes[seat].stores
    lost = spoilage(public, seat) if public.round < public.rounds else stores
    tokens = [supply for supply in SUPPLIES for _ in range(lost.get(supply, 0))]
    return *tap_water(public, seat, tainted=False), *tokens


def automatic_move(view: View, seat: int) -> Action | None:
    """Skips a step in which the only choice is to move survivors into rooms.

    Nothing is lost by it, since the rooms step is never passed over and they can move in then.
    """
    if (vital := _ROOMS_WORTH_FILLING.get(type(view.pending[0]))) is None:
        return None
    context = OfferContext(view, seat)
    if isinstance(context.task, Recruiting) and supplies_held(view, seat):
        return None  # Moving in makes way for recruits.
    last_chance = isinstance(context.task, Fixing) and view.round == view.rounds

    def matters(action: Action) -> bool:
        if not isinstance(action, a.Assign):
            return not isinstance(action, a.Proceed)
        effect = context.content.effects[context.tribe.rooms[action.room].card]
        return filling(view, seat, action.room) > 0 and (last_chance or isinstance(effect, vital))

    return None if any(map(matters, context.legal)) else a.Proceed()


def idle_steps(context: OfferContext, *actions: Action) -> tuple[Action, ...]:
    """The automatic moves that follow `actions`. They join that move, so that one Undo takes back all."""
    rules, state, passes = Outlive(context.content), _after(context, *actions), list[Action]()
    while context.seat in rules.to_act(state) and (
        action := automatic_move(rules.view(state, context.seat), context.seat)
    ):
        rules.apply(state, context.seat, action)
        passes.append(action)
    return tuple(passes)


def suggested_meal(context: OfferContext) -> Action | None:
    """The payment that would be suggested once the meal begins, if it leaves any choice."""
    state = _after(context, a.Proceed())
    task = None if state.over else state.pending[0]
    return task.suggestion(state) if isinstance(task, Feeding) and task.seat == context.seat else None


def _after(context: OfferContext, *actions: Action) -> State:
    rules, state = Outlive(context.content), context.state.copy()
    for action in actions:
        rules.apply(state, context.seat, action)
    return state

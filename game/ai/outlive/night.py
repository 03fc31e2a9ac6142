"""The decisions of the Night, and the small choices about the shelter that also come up by day."""

from typing import get_args

from game.ai.outlive import reasons, remarks
from game.ai.outlive.chief import Chief
from game.ai.outlive.outlook import EVENTS, FEED, RADIATION
from game.ai.outlive.perks import room_merit
from game.ai.outlive.trials import best, tried
from game.ai.policy import Choice
from game.core.messages import Action
from game.rules.outlive.actions import Build, Pay, Proceed, Work
from game.rules.outlive.events import Step
from game.rules.outlive.payment import suggestion
from game.rules.outlive.shelter import Casualty


def take_step(me: Chief) -> Choice:
    """Working a room is free. Anything else must beat going on to the next step."""
    if work := me.offered(Work):
        return Choice(work[0], reason=reasons.for_step(me, work[0]))
    step, worth = _step(me), me.appraisal.worth
    # The meal and the wave happen on proceeding, so they still lie ahead. Other steps are given up.
    worths: dict[Action, float] = {
        Proceed(): worth(me.tribe, step if step in (FEED, RADIATION) else step + 1)
    }
    worths |= tried(me, _business(me), lambda after: worth(after.tribes[me.seat], step))
    action = best(worths)
    return Choice(action, remarks.on_night(me, action), reasons.for_step(me, action))


def _business(me: Chief) -> list[Action]:
    """Of rooms that would stand empty for now, the best is built first."""
    builds = sorted(
        me.offered(Build), key=lambda build: -room_merit(me.outlook, me.tribe.rooms[build.room].card)
    )
    return [*(each for each in me.situation.actions if not isinstance(each, Proceed | Build)), *builds]


def weigh(me: Chief) -> Choice:
    """Any question whose answer changes the tribe at once."""
    step = _step(me)
    if me.view.phase == "night" and isinstance(me.view.pending[0], Casualty):
        step += 1  # The meal or the wave that took this survivor is over.
    action = best(
        tried(me, me.situation.actions, lambda after: me.appraisal.worth(after.tribes[me.seat], step))
    )
    return Choice(action, reason=reasons.for_choice(me, action))


def feed(me: Chief) -> Choice:
    """The suggested meal spends what will not keep, and lets full rooms go short last."""
    meal = suggestion(me.view)
    assert isinstance(meal, Pay)
    return Choice(meal, remarks.on_meal(me), reasons.for_meal(me, meal))


def confirm(me: Chief) -> Choice:
    return Choice(me.situation.actions[0], reason="There is nothing left to decide before Dawn.")


def _step(me: Chief) -> int:
    return EVENTS if me.view.step is None else get_args(Step).index(me.view.step)

"""The decisions of the Night, and the small choices about the shelter that also come up by day."""

from typing import get_args

from game.ai.outlive import reasons, remarks
from game.ai.outlive.agent import Agent
from game.ai.outlive.effect_values import room_merit
from game.ai.outlive.point_values import EVENTS, FEED, RADIATION
from game.ai.outlive.trials import action_worths, best
from game.ai.policy import Choice
from game.core.messages import Action
from game.rules.outlive.actions import Build, Pay, Proceed, Work
from game.rules.outlive.components.shelter import Casualty
from game.rules.outlive.events import Step
from game.rules.outlive.payments.questions import suggestion


def take_step(agent: Agent) -> Choice:
    """Working a room is free. Anything else must beat going on to the next step."""
    if work := agent.offered(Work):
        return Choice(work[0], reason=reasons.for_step(agent, work[0]))
    step, worth = _step(agent), agent.appraisal.worth
    # The meal and the wave happen on proceeding, so they still lie ahead. Other steps are given up.
    worths: dict[Action, float] = {
        Proceed(): worth(agent.tribe, step if step in (FEED, RADIATION) else step + 1)
    }
    worths |= action_worths(agent, _step_actions(agent), lambda after: worth(after.tribes[agent.seat], step))
    action = best(worths)
    return Choice(action, remarks.on_night(agent, action), reasons.for_step(agent, action))


def _step_actions(agent: Agent) -> list[Action]:
    """Of rooms that would stand empty for now, the best is built first."""
    builds = sorted(
        agent.offered(Build), key=lambda build: -room_merit(agent.values, agent.tribe.rooms[build.room].card)
    )
    return [*(each for each in agent.situation.actions if not isinstance(each, Proceed | Build)), *builds]


def weigh(agent: Agent) -> Choice:
    """Any question whose answer changes the tribe at once."""
    step = _step(agent)
    if agent.view.phase == "night" and isinstance(agent.view.pending[0], Casualty):
        step += 1  # The meal or the wave that took this survivor is over.
    action = best(
        action_worths(
            agent,
            agent.situation.actions,
            lambda after: agent.appraisal.worth(after.tribes[agent.seat], step),
        )
    )
    return Choice(action, reason=reasons.for_choice(agent, action))


def feed(agent: Agent) -> Choice:
    """The suggested meal spends what will not keep, and lets full rooms go short last."""
    meal = suggestion(agent.view)
    assert isinstance(meal, Pay)
    return Choice(meal, remarks.on_meal(agent), reasons.for_meal(agent, meal))


def confirm(agent: Agent) -> Choice:
    return Choice(agent.situation.actions[0], reason="There is nothing left to decide before Dawn.")


def _step(agent: Agent) -> int:
    return EVENTS if agent.view.step is None else get_args(Step).index(agent.view.step)

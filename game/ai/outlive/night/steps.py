"""The decisions of the Night, and the small choices about the shelter that also come up by day."""

from game.ai.outlive import reasons, remarks
from game.ai.outlive.agent import Agent
from game.ai.outlive.point_values import (
    EVENTS,
    FEED,
    FIX,
    RADIATION,
    RECRUIT,
    RECRUITING,
    REPAIRS,
    ROOMS,
    UPKEEP,
)
from game.ai.outlive.shelter_plan import next_room_worth
from game.ai.outlive.trials import action_worths, best
from game.ai.policy import Choice
from game.core.messages import Action
from game.rules.outlive.actions import Assign, Build, Pay, Proceed, Work
from game.rules.outlive.components.resources import WATER
from game.rules.outlive.components.shelter import Casualty
from game.rules.outlive.events import Step
from game.rules.outlive.night.steps import Recruiting
from game.rules.outlive.payments.questions import suggestion
from game.rules.outlive.state import PublicState

_STEPS: dict[Step | None, int] = {
    "feed": FEED,
    "radiation": RADIATION,
    "recruit": RECRUIT,
    "rooms": ROOMS,
    "fix": FIX,
    "upkeep": UPKEEP,
}
_AFTER_PROCEEDING = {EVENTS: FEED, RECRUIT: ROOMS, RECRUITING: ROOMS, ROOMS: REPAIRS, FIX: UPKEEP}
"""The meal and the wave happen on proceeding, so they still lie ahead. Other steps are given up."""


def take_step(agent: Agent) -> Choice:
    """Working a room is free. Anything else must beat going on to the next step."""
    if work := agent.offered(Work):
        return explained(agent, work[0])
    return explained(agent, best(step_worths(agent)))


def explained(agent: Agent, action: Action) -> Choice:
    return Choice(action, remarks.on_night(agent, action), reasons.for_step(agent, action))


def step_worths(agent: Agent) -> dict[Action, float]:
    """Of rooms that would stand empty for now, the one to be filled next comes first."""
    step, worth = _step(agent.view), agent.appraisal.worth
    builds = sorted(
        agent.offered(Build), key=lambda each: -next_room_worth(agent.values, agent.tribe, each.room)
    )
    others = [each for each in agent.situation.actions if not isinstance(each, Proceed | Build | Work)]
    if step < RECRUIT and not (step == FEED and is_short_of_water(agent)):
        others = [
            each for each in others if not isinstance(each, Assign)
        ]  # It can wait until after the wave.
    return {
        Proceed(): worth(agent.tribe, _AFTER_PROCEEDING.get(step, step)),
        **action_worths(
            agent, (*others, *builds), lambda after: worth(after.tribes[agent.seat], _step(after))
        ),
    }


def is_short_of_water(agent: Agent) -> bool:
    return agent.values.thirst(agent.tribe.airlock) > agent.tribe.stores[WATER]


def weigh(agent: Agent) -> Choice:
    """Any question whose answer changes the tribe at once."""
    step = _step(agent.view)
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


def _step(public: PublicState) -> int:
    task = public.pending[0]
    return RECRUITING if isinstance(task, Recruiting) and task.begun else _STEPS.get(public.step, EVENTS)

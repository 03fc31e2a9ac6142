"""Hard's search of the Night: each good option is played to Dawn by the rules, and judged there.

The estimate of a Night leaves out what only the rules show: a rival's reply among the events, a room that
is filled early for its discount, scrapping, a leader's swap, and the equipment that a room draws.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from game.ai.outlive.agent import Agent
from game.ai.outlive.appraisal import Appraisal
from game.ai.outlive.day.rival_moves import event_odds
from game.ai.outlive.effect_values import event_value
from game.ai.outlive.levels import Level
from game.ai.outlive.night import steps
from game.ai.outlive.point_values import UPKEEP
from game.ai.outlive.trials import Stop, best
from game.ai.policy import Choice, Situation
from game.ai.search import search
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.outlive.actions import Assign, Build, Work
from game.rules.outlive.components.shelter import vacancies
from game.rules.outlive.effects import EventDiscount, Seal, Tap
from game.rules.outlive.horde.upkeep import HordeNight
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.event_cards import Solving
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.steps import Recruiting, ShelterNight
from game.rules.outlive.rounds import Round
from game.rules.outlive.state import State
from game.rules.outlive.view import View

Play = Callable[[Level, Situation[View]], Choice]
Option = tuple[Action, ...]
TIE = 0.01
"""The option with the best estimate is kept unless another does this much better."""


def search_step(agent: Agent, play: Play) -> Choice:
    """`play` makes the later decisions of each trial."""
    effort = agent.level.search
    assert effort is not None
    if agent.offered(Work) or isinstance(agent.view.pending[0], BeforeWave | Recruiting):
        return steps.take_step(agent)  # The estimate of these steps is exact.
    worths = steps.step_worths(agent)
    first = best(worths)
    options = [(first,), *_alternatives(agent, worths, first)][: effort.night_options]
    if len(options) == 1:
        return steps.explained(agent, first)

    def trial(state: State, option: Option, chance: Chance) -> float:
        _play_to_dawn(agent, state, option, play, chance)
        return _worth_at_dawn(agent, state) + TIE * (option == options[0])

    return steps.explained(agent, search(agent.situation, options, trial, effort.night_budget)[0].option[0])


def _alternatives(agent: Agent, worths: dict[Action, float], first: Action) -> Iterator[Option]:
    """Filling a room before it is needed, and then the single actions that come close to the `first`."""
    assert agent.level.search is not None
    for assign in agent.offered(Assign):
        free = vacancies(agent.view, agent.seat, assign.room)
        if assign != first and free <= agent.tribe.airlock and _may_pay_early(agent, assign.room):
            yield (assign,) * free
    least = worths[first] - agent.level.search.night_margin
    close = [
        each for each in worths if each != first and worths[each] > least and not isinstance(each, Assign)
    ]
    if isinstance(first, Build):
        close = [each for each in close if not isinstance(each, Build)]
    builds = [each for each in close if isinstance(each, Build)]
    spare_builds = sorted(builds, key=worths.__getitem__, reverse=True)[1:]
    yield from (
        (each,) for each in sorted(close, key=worths.__getitem__, reverse=True) if each not in spare_builds
    )


def _may_pay_early(agent: Agent, room: int) -> bool:
    """Whether it could help to fill the room before the events or the meal."""
    task, effect = agent.view.pending[0], agent.content.room[agent.tribe.rooms[room].card].effect
    if isinstance(task, Solving):
        return isinstance(effect, EventDiscount | Tap)
    if isinstance(task, BeforeFeeding):
        return isinstance(effect, Tap | Seal) or steps.is_short_of_water(agent)
    return False


def _play_to_dawn(agent: Agent, state: State, option: Sequence[Action], play: Play, chance: Chance) -> None:
    """Rivals take part only in the events, since the rest of their Night does not touch this seat's."""
    rules, level, planned = agent.situation.rules, Level(weights=agent.level.weights), list(option)
    tonight = takewhile(lambda task: not isinstance(task, Round), state.pending)
    state.pending = (*(task for task in tonight if not _is_skipped(task, agent.seat)), Stop())
    while waiting := rules.to_act(state):
        seat, actions = waiting[0], rules.actions(state, waiting[0])
        action = planned.pop(0) if planned else None
        if action is None or seat != agent.seat or action not in actions:
            action = play(level, Situation(rules, rules.view(state, seat), seat, actions, chance)).action
        rules.apply(state, seat, action)


def _is_skipped(task: object, seat: int) -> bool:
    return isinstance(task, Confirm | HordeNight) or (isinstance(task, ShelterNight) and task.seat != seat)


def _worth_at_dawn(agent: Agent, state: State) -> float:
    """An event is worth more than its points, and the new appraisal knows that only of unsolved ones."""
    values, tribe = agent.values, state.tribes[agent.seat]
    appraisal = Appraisal(state, agent.seat, values, event_odds(state, agent.seat), agent.view.foreseen)
    worth = appraisal.worth(tribe, UPKEEP)
    for card in agent.view.crises:
        if card in tribe.solved:
            worth += event_value(values, card) - values.event_points(card)
    return worth

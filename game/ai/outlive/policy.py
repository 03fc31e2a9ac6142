"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable

from game.ai.outlive import setup
from game.ai.outlive.agent import Agent
from game.ai.outlive.day import turns
from game.ai.outlive.levels import Level
from game.ai.outlive.night import steps
from game.ai.outlive.night.search import search_step
from game.ai.policy import Choice, Situation
from game.rules.outlive.components.shelter import ShelterStep
from game.rules.outlive.day.hunting import Chase
from game.rules.outlive.day.pressure import Press, Resist
from game.rules.outlive.day.turns import Act, Turn
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.night.confirming import Confirm
from game.rules.outlive.night.feeding import Feeding
from game.rules.outlive.setup import Draft
from game.rules.outlive.starting_tribes import FirstRoom, MoveIn, PlaceHero, SortFinds
from game.rules.outlive.view import View

_ANSWERS: dict[type, Callable[[Agent], Choice]] = {
    Draft: setup.draft,
    SortFinds: setup.discard_find,
    FirstRoom: setup.build_first_room,
    MoveIn: setup.move_in,
    PlaceHero: setup.place_hero,
    Turn: turns.move_hero,
    Act: turns.act,
    Chase: turns.finish_hunt,
    Press: turns.press,
    Resist: turns.resist,
    PickHordeHero: turns.pick_horde_hero,
    Confirm: steps.confirm,
    Feeding: steps.feed,
    ShelterStep: steps.take_step,
}
"""A task takes the first answer that fits it."""


def play(level: Level, situation: Situation[View]) -> Choice:
    task = situation.view.pending[0]
    answer = next((answer for kind, answer in _ANSWERS.items() if isinstance(task, kind)), steps.weigh)
    agent = Agent(level, situation)
    if level.search and situation.view.phase == "night" and answer is steps.take_step:
        return search_step(agent, play)
    return answer(agent)

"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable

from game.ai.outlive import day, founding, night
from game.ai.outlive.chief import Chief
from game.ai.outlive.levels import Level
from game.ai.policy import Choice, Situation
from game.rules.outlive.confirming import Confirm
from game.rules.outlive.day import Act, Turn
from game.rules.outlive.draft import Draft
from game.rules.outlive.feeding import Feeding
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.hunting import Chase
from game.rules.outlive.pressure import Press, Resist
from game.rules.outlive.settling import FirstRoom, MoveIn, PlaceHero
from game.rules.outlive.shelter import ShelterStep
from game.rules.outlive.view import View

_ANSWERS: dict[type, Callable[[Chief], Choice]] = {
    Draft: founding.draft,
    FirstRoom: founding.build_first_room,
    MoveIn: founding.move_in,
    PlaceHero: founding.place_hero,
    Turn: day.move_hero,
    Act: day.act,
    Chase: day.finish_hunt,
    Press: day.press,
    Resist: day.resist,
    PickHordeHero: day.pick_horde_hero,
    Confirm: night.confirm,
    Feeding: night.feed,
    ShelterStep: night.take_step,
}
"""A task takes the first answer that fits it."""


def play(level: Level, situation: Situation[View]) -> Choice:
    task = situation.view.pending[0]
    answer = next((answer for kind, answer in _ANSWERS.items() if isinstance(task, kind)), night.weigh)
    return answer(Chief(level, situation))

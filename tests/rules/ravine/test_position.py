"""Saving in the middle of each question, including those that random play seldom reaches."""

from typing import get_args

import msgspec
import pytest

from game.core.task_stack import Question
from game.rules.ravine.actions import Ask, Choose, Craft, Eat, Say, Use
from game.rules.ravine.position import AnyTask, Position
from game.rules.ravine.rounds import Round
from tests.rules.ravine.builder import ANA, BO, RULES, Table

QUESTIONS = {
    "Defend": lambda: Table(hands={ANA: "taser spear"}).night("bear").play(ANA, Use("taser", ANA)),
    "ShareCover": lambda: Table(hands={ANA: "newspaper"}).night("rain").play(ANA, Use("newspaper", ANA)),
    "Bribe": lambda: Table(hands={ANA: "grub"}).night("raccoons"),
    "LoseCard": lambda: Table(hands={ANA: "grub wood"}).night("weasels"),
    "PickRival": lambda: Table((1, 4, 4)).health_check("showdown"),
    "PickVictim": lambda: Table((1, 4, 4)).health_check("hunger"),
    "Attack": lambda: Table((1, 4, 4), hands={BO: "spear"}).health_check("hunger").play(ANA, Choose(BO)),
    "LastHeart": lambda: Table((2, 4, 4)).forage({ANA: 2}, "grub trout"),
    "Leftovers": lambda: Table(hands={ANA: "trout"}).prepare().play(ANA, Eat("trout", ANA, 1)),
    "Request": lambda: Table(hands={BO: "wood"}).prepare().play(ANA, Ask("wood", BO)),
    "Pledge": lambda: Table(hands={BO: "wood"}).prepare().play(ANA, Craft("fire")),
    "Revive": lambda: Table((4, 0, 0), pile="bone-pile " * 4).prepare().play(ANA, Craft("bone-circle")),
    "Reply": lambda: Table().day().play(ANA, Say("build", item="shelter")),
    "TakePlace": lambda: Table((4,) * 4, shelters=1).dusk(),
}


def test_every_question_is_arranged():
    assert QUESTIONS.keys() == {task.__name__ for task in get_args(AnyTask) if issubclass(task, Question)}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_game_saved_at_a_question_is_restored_exactly(question):
    state = QUESTIONS[question]().state
    assert type(state.pending[0]).__name__ == question
    state.pending, state.events = (*state.pending[:-1], Round()), []  # The builder's pause is never saved.
    saved = msgspec.json.encode(RULES.position(state))
    assert RULES.restore(msgspec.json.decode(saved, type=Position), state.options) == state

"""Hard searches where the game is won: in stakes, meals and whom to protect. The rest is Medium's."""

from functools import partial

from game.ai.policy import Choice, Situation
from game.ai.ravine.defence import defend, share_cover
from game.ai.ravine.guarding import claim_to_gear
from game.ai.ravine.levels import HARD
from game.ai.ravine.rationing import ration_food, ration_leftovers
from game.ai.ravine.scouting import scout
from game.ai.ravine.teammate import ANSWERS, Answers, play, prepare
from game.rules.ravine.day import Foraging
from game.rules.ravine.defence import Defend, ShareCover
from game.rules.ravine.meals import Leftovers
from game.rules.ravine.prepare import Prepare
from game.rules.ravine.view import View

_ANSWERS: Answers = {
    **ANSWERS,
    Defend: partial(defend, claim=claim_to_gear),
    ShareCover: partial(share_cover, claim=claim_to_gear),
    Foraging: scout,
    Prepare: partial(prepare, serve=ration_food),
    Leftovers: ration_leftovers,
}


def play_hard(situation: Situation[View]) -> Choice:
    return play(HARD, situation, _ANSWERS)

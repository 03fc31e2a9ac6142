"""Hard's policy: searches for stakes, meals and whom to protect, and otherwise plays as Medium does."""

from functools import partial

from game.ai.policy import Choice, Situation
from game.ai.ravine.day.stake_search import search_stake
from game.ai.ravine.levels import HARD
from game.ai.ravine.night.defence import defend, share_cover
from game.ai.ravine.night.protection_search import claim_to_gear
from game.ai.ravine.policy import ANSWERS, Answers, play, prepare
from game.ai.ravine.prepare.meal_search import search_leftovers, search_meal
from game.rules.ravine.day import Foraging
from game.rules.ravine.night.defence import Defend, ShareCover
from game.rules.ravine.prepare.meals import Leftovers
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.view import View

_ANSWERS: Answers = {
    **ANSWERS,
    Defend: partial(defend, claim=claim_to_gear),
    ShareCover: partial(share_cover, claim=claim_to_gear),
    Foraging: search_stake,
    Prepare: partial(prepare, serve=search_meal),
    Leftovers: search_leftovers,
}


def play_hard(situation: Situation[View]) -> Choice:
    return play(HARD, situation, _ANSWERS)
